"""What a simulation job has found, whether it has ended or not."""

from dataclasses import dataclass

import msgspec

from deckwright.errors import UserError
from deckwright.jobs.models import Job
from simulator.engine.estimates import Json
from simulator.engine.replays import Replay
from simulator.engine.sections import Section
from simulator.jobs import order_of, reports_of
from simulator.models import Run


@dataclass(frozen=True)
class Outcome:
    run: Run
    report: Json

    @property
    def sections(self) -> list[Section]:
        if self.run.sections is not None:
            return msgspec.convert(self.run.sections, list[Section])
        if not self.report["games"]:
            return []
        return order_of(self.run.job_id).decks[self.run.position].simulation.sections(self.report)


def outcomes_of(job: Job) -> list[Outcome]:
    """Nothing before the first games are in, nor for an unfinished job of another version."""
    if job.result:
        reports = job.result["results"]
    elif job.total is None:
        return []
    else:
        try:
            reports = reports_of(job.id, job.total)
        except UserError:
            return []
    return [Outcome(run, reports[run.position]) for run in job.runs.select_related("deck")]


def replay_of(run: Run, number: int) -> Replay:
    deck = order_of(run.job_id).decks[run.position]
    if not 0 <= number < deck.plan.games:
        raise UserError(f"This simulation's games are numbered 0 to {deck.plan.games - 1}.")
    return deck.simulation.replay(deck.plan, number)
