"""Simulations as background jobs: one deck or many, cut into chunks of games."""

import time
from collections.abc import Sequence
from functools import lru_cache
from uuid import UUID

import msgspec
from django.db import transaction
from msgspec import Struct

from decks.choosing import format_named
from decks.models import Deck
from decks.storage import list_of
from deckwright.accounts.models import User
from deckwright.errors import UserError
from deckwright.jobs.kinds import JobKind, Json
from deckwright.jobs.models import Job
from deckwright.jobs.queue import submit
from deckwright.progress import Progress
from simulator.engine import version
from simulator.engine.tally import Tally
from simulator.models import Run
from simulator.planning import Options, Prepared, fingerprint, prepare

MOST_GAMES_A_JOB = 100_000_000
MOST_DECKS_A_JOB = 200


class Order(Struct, frozen=True):
    """Chunks go round the decks, so that all of a batch's figures fill in together."""

    decks: tuple[Prepared, ...]
    chunk_games: int

    @property
    def chunks(self) -> int:
        return len(self.decks) * -(-self.decks[0].plan.games // self.chunk_games)


class Played(Struct, frozen=True):
    """One deck's games so far."""

    tally: Tally = Tally()
    seconds: float = 0


class SimulationJob(JobKind):
    name = "simulation"
    page = "simulation"

    def run(self, job: Job, index: int, progress: Progress) -> Json:
        order = order_of(job.id)
        turn, position = divmod(index, len(order.decks))
        simulation, plan = order.decks[position].simulation, order.decks[position].plan
        if not simulation.is_compiled():
            progress(f"Compiling the {simulation.game.name} simulator. This happens only once.")
        if job.total is None:
            simulation.play(plan, 0, 0)  # loading the kernels is not time spent playing
        first, started = turn * order.chunk_games, time.perf_counter()
        tally = simulation.play(plan, first, min(order.chunk_games, plan.games - first))
        return {str(position): msgspec.to_builtins(Played(tally, time.perf_counter() - started))}

    def add(self, total: Json, result: Json) -> Json:
        [position] = result
        before, more = _played(total, position), _played(result, position)
        both = Played(before.tally + more.tally, before.seconds + more.seconds)
        return total | {position: msgspec.to_builtins(both)}

    def conclude(self, job: Job, total: Json) -> Json:
        decks, reports = order_of(job.id).decks, reports_of(job.id, total)
        for position, (deck, report) in enumerate(zip(decks, reports, strict=True)):
            sections = msgspec.to_builtins(deck.simulation.sections(report))
            Run.objects.filter(job=job, position=position).update(sections=sections)
        return {"results": reports}


@lru_cache(maxsize=32)
def order_of(job_id: UUID) -> Order:
    """Refused for a job of another version of the engine, whose games would come out otherwise."""
    order = Job.objects.values_list("order", flat=True).get(id=job_id)
    if order["engine"] != version():
        raise UserError("Another version of the simulator made this job; simulate the deck again.")
    return msgspec.convert(order, Order)


def reports_of(job_id: UUID, total: Json) -> list[Json]:
    """Each deck's report on the games that have been played so far."""
    reports = []
    for position, deck in enumerate(order_of(job_id).decks):
        played = _played(total, str(position))
        reports.append(
            deck.with_warnings(deck.simulation.report(deck.plan, played.tally, played.seconds))
        )
    return reports


def simulate_decks(decks: Sequence[Deck], owner: User, options: Options) -> Job:
    """Start one job for stored decks, and enter it in each one's history."""
    prepared, prints = [], []
    for deck in decks:
        contents, deck_format = list_of(deck), format_named(deck.format, owner)
        try:
            prepared.append(prepare(contents, deck_format, owner, options))
        except UserError as error:
            raise UserError(f"{deck.name}: {error}" if len(decks) > 1 else str(error)) from error
        prints.append(fingerprint(contents, deck_format))
    with transaction.atomic():
        job = simulate_prepared(prepared, owner, options)
        for position, (deck, played_as) in enumerate(zip(decks, prints, strict=True)):
            job.runs.filter(position=position).update(deck=deck, fingerprint=played_as)
    return job


def simulate_prepared(decks: Sequence[Prepared], owner: User, options: Options) -> Job:
    if not 1 <= len(decks) <= MOST_DECKS_A_JOB:
        raise UserError(f"A job simulates from 1 to {MOST_DECKS_A_JOB} decks, not {len(decks)}.")
    if (games := options.games * len(decks)) > MOST_GAMES_A_JOB:
        raise UserError(f"A job plays {MOST_GAMES_A_JOB:,} games at most, not {games:,}.")
    order = Order(tuple(decks), min(deck.simulation.chunk_games for deck in decks))
    frozen = msgspec.to_builtins(order) | {"engine": version()}
    title = f"Simulation of {decks[0].plan.deck if len(decks) == 1 else f'{len(decks)} decks'}"
    with transaction.atomic():
        job = submit(SimulationJob, owner, title, frozen, chunks=order.chunks)
        Run.objects.bulk_create(
            Run(job=job, position=position, options=msgspec.to_builtins(options))
            for position in range(len(decks))
        )
    return job


def _played(total: Json, position: str) -> Played:
    return msgspec.convert(total.get(position, {}), Played, str_keys=True)
