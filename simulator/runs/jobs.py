"""Simulations as background jobs: one deck or many, cut into chunks of games."""

import time
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from uuid import UUID

import msgspec
from django.db import transaction
from msgspec import Struct

from base import limits
from base.accounts.models import User
from base.errors import UserError
from base.jobs.kinds import JobKind, Json
from base.jobs.models import Job
from base.jobs.queue import submit
from base.progress import Progress
from base.stored_sentences import retold, stored
from base.words import _, later, ngettext, remembering
from decks.models import Deck
from simulator.engine import version
from simulator.engine.tally import Tally
from simulator.models import Run, Seat
from simulator.runs import gauntlets, refining
from simulator.runs.compiling import require_compiled
from simulator.runs.fingerprints import fingerprint
from simulator.runs.options import Options
from simulator.runs.planning import Prepared, prepare_each, seat_each

# Each chunk costs two commits, so a long job has longer ones: still well under a second each.
_FEWEST_LONG_CHUNKS = 30
_MOST_STRETCH = 3
_DEEP = "deep "  # before a table's place in a total, for the games that refine its report
_GAMES_FOR_ONE_OF_DEEP = 1_000  # of a job's limit

# For each table, the stored deck in each seat; None for a list that came with the request.
Seating = Sequence[Sequence[Deck | None]]


class Order(Struct, frozen=True):
    """Chunks go round the decks, so that all of a batch's figures fill in together."""

    decks: tuple[Prepared, ...]
    chunk_games: int
    refine: int = 0  # games that `deep` plays at each table, after all the others

    @property
    def by_deep(self) -> "Order":
        decks = tuple(refining.for_deep(deck, self.refine) for deck in self.decks)
        return Order(decks, min(deck.simulation.chunk_size(deck.plan) for deck in decks))

    @property
    def own_chunks(self) -> int:
        return len(self.decks) * -(-self.decks[0].plan.games // self.chunk_games)

    @property
    def chunks(self) -> int:
        return self.own_chunks + self.by_deep.own_chunks


class Played(Struct, frozen=True):
    """One deck's games so far."""

    tally: Tally = Tally()
    seconds: float = 0


class SimulationJob(JobKind):
    name = "simulation"
    label = later("Simulation")
    page = "simulation"

    def prepare(self, job: Job) -> None:
        for deck in order_of(job.id).decks:
            require_compiled(deck.simulation, deck.plan)

    def run(self, job: Job, index: int, progress: Progress) -> Json:
        order, stage = order_of(job.id), ""
        if index >= order.own_chunks:
            order, stage, index = order.by_deep, _DEEP, index - order.own_chunks
        turn, position = divmod(index, len(order.decks))
        simulation, plan = order.decks[position].simulation, order.decks[position].plan
        if job.total is None:
            simulation.get_ready(plan, progress)
        first, started = turn * order.chunk_games, time.perf_counter()
        tally = simulation.play(plan, first, min(order.chunk_games, plan.games - first))
        return {
            f"{stage}{position}": msgspec.to_builtins(Played(tally, time.perf_counter() - started))
        }

    def add(self, total: Json, result: Json) -> Json:
        [position] = result
        before, more = _played(total, position), _played(result, position)
        both = Played(before.tally + more.tally, before.seconds + more.seconds)
        return total | {position: msgspec.to_builtins(both)}

    def conclude(self, job: Job, total: Json) -> Json:
        decks, reports = order_of(job.id).decks, reports_of(job.id, total)
        for position, (deck, report) in enumerate(zip(decks, reports, strict=True)):
            sections = msgspec.to_builtins(refining.sections(deck.simulation, report))
            Run.objects.filter(job=job, position=position).update(sections=sections)
        return self.answer(reports)

    def answer(self, reports: list[Json]) -> Json:
        return {"results": reports}


class GauntletJob(SimulationJob):
    """Its "decks" are the pairings."""

    name = "gauntlet"
    label = later("Gauntlet")
    page = "gauntlet"

    def answer(self, reports: list[Json]) -> Json:
        return {"standings": gauntlets.standings(reports), "results": reports}


KINDS = (SimulationJob, GauntletJob)


@lru_cache(maxsize=32)
def order_of(job_id: UUID) -> Order:
    """Refused for a job of another version of the engine, whose games would come out otherwise."""
    order = Job.objects.values_list("order", flat=True).get(id=job_id)
    if order["engine"] != version():
        raise UserError(_("Another version of the simulator made this job; run it again."))
    return msgspec.convert(order, Order)


def reports_of(job_id: UUID, total: Json) -> list[Json]:
    """Each deck's report on the games that have been played so far."""
    order = order_of(job_id)
    reports = _reports(order, total)
    if not order.refine:
        return reports
    both = zip(reports, _reports(order.by_deep, total, _DEEP), strict=True)
    return [report | {"refined": deeper} for report, deeper in both]


def _reports(order: Order, total: Json, stage: str = "") -> list[Json]:
    reports = []
    for position, deck in enumerate(order.decks):
        played = _played(total, f"{stage}{position}")
        report = deck.with_warnings(deck.simulation.report(deck.plan, played.tally, played.seconds))
        reports.append(report | {"warnings": retold(report["warnings"])})
    return reports


def games_played(run: Run) -> int:
    return _played(run.job.total or {}, str(run.position)).tally.games


@remembering()
def simulate_decks(
    decks: Sequence[Deck], owner: User, options: Options, against: Sequence[Deck] = ()
) -> Job:
    """Start one job for stored decks, and enter it in the history of each, opponents too."""
    _check_size(len(decks), options)
    others = prepare_each(against, Options())
    seated = seat_each(prepare_each(decks, options), others)
    return simulate_seated(seated, owner, options, [(deck, *against) for deck in decks])


@remembering()
def simulate_seated(
    decks: Sequence[Prepared], owner: User, options: Options, seated: Seating
) -> Job:
    _check_size(len(decks), options)
    plan = decks[0].plan
    if len(decks) > 1:
        title = ngettext("Simulation of {count} deck", "Simulation of {count} decks", len(decks))
    else:
        title = _("{deck} against {others}") if plan.against else _("Simulation of {deck}")
    others = ", ".join(seat.deck for seat in plan.against)
    title = title.format(count=len(decks), deck=plan.deck, others=others)
    return _submit(SimulationJob, decks, seated, owner, options, title)


@remembering()
def start_gauntlet(decks: Sequence[Deck], owner: User, options: Options) -> Job:
    """`options.games` are played by each pair."""
    title = ngettext("Gauntlet of {count} deck", "Gauntlet of {count} decks", len(decks))
    pairs = gauntlets.pairings(prepare_each(decks, options))
    _check_size(len(pairs), options)
    seated = list(combinations(decks, 2))
    return _submit(GauntletJob, pairs, seated, owner, options, title.format(count=len(decks)))


def _check_size(tables: int, options: Options) -> None:
    if not 1 <= tables <= limits.DECKS_A_JOB:
        message = _("A job simulates from 1 to {most} decks, not {given}.")
        raise UserError(message.format(most=limits.DECKS_A_JOB, given=tables))
    if options.refine and {options.player, options.opponent_player or "quick"} != {"quick"}:
        raise UserError(_("Only the games of “quick” are refined."))
    for games, is_deep in ((options.games, options.looks_ahead), (options.refine, True)):
        most = limits.GAMES_A_JOB // (_GAMES_FOR_ONE_OF_DEEP if is_deep else 1)
        if games * tables > most:
            message = _("A job plays {most:,} games at most, not {given:,}.")
            raise UserError(message.format(most=most, given=games * tables))


def _submit(
    kind: type[SimulationJob],
    decks: Sequence[Prepared],
    seated: Seating,
    owner: User,
    options: Options,
    title: str,
) -> Job:
    usual = min(deck.simulation.chunk_size(deck.plan) for deck in decks)
    stretch = max(1, min(options.games // (usual * _FEWEST_LONG_CHUNKS), _MOST_STRETCH))
    order = Order(tuple(decks), usual * stretch, options.refine)
    if options.refine:
        decks[0].simulation.check(order.by_deep.decks[0].plan)
    frozen = msgspec.to_builtins(order) | {"engine": version()}
    for deck in frozen["decks"]:
        deck["warnings"] = stored(deck["warnings"])
    prints = [[(seat.deck, fingerprint(seat)) for seat in deck.plan.seats] for deck in decks]
    with transaction.atomic():
        job = submit(kind, owner, title, frozen, chunks=order.chunks)
        runs = Run.objects.bulk_create(
            Run(job=job, position=position, options=msgspec.to_builtins(options))
            for position in range(len(decks))
        )
        Seat.objects.bulk_create(
            Seat(run=run, number=number, name=name, deck=deck, fingerprint=played_as)
            for run, table, theirs in zip(runs, prints, seated, strict=True)
            for number, ((name, played_as), deck) in enumerate(zip(table, theirs, strict=True))
        )
    return job


def _played(total: Json, position: str) -> Played:
    return msgspec.convert(total.get(position, {}), Played, str_keys=True)
