"""What a simulation job has found, whether it has ended or not."""

from dataclasses import dataclass

import msgspec

from base.errors import UserError
from base.jobs.models import Job
from base.words import _
from simulator.engine.estimates import Json
from simulator.engine.players import played_by, players_of
from simulator.engine.sections import Section
from simulator.models import Run
from simulator.runs import refining
from simulator.runs.jobs import order_of, reports_of
from simulator.runs.sides import names_at


@dataclass(frozen=True)
class Outcome:
    run: Run
    report: Json

    @property
    def title(self) -> str:
        return self.title_from(0)

    @property
    def players(self) -> str:
        return played_by(*players_of(self.report))

    def title_from(self, seat: int) -> str:
        others = names_at(self.report)
        deck = others.pop(seat)
        title = _("{deck} against {others}") if others else "{deck}"
        return title.format(deck=deck, others=", ".join(others))

    @property
    def sections(self) -> list[Section]:
        """Drawn afresh, in the reader's language, unless another version played the games."""
        if not self.report["games"]:
            return []
        try:
            deck = order_of(self.run.job_id).decks[self.run.position]
        except UserError:
            return msgspec.convert(self.run.sections, list[Section])
        return refining.sections(deck.simulation, self.report)


def outcomes_of(job: Job, *, by_deep: bool = False) -> list[Outcome]:
    """Nothing before the first games are in, nor for an unfinished job of another version.

    `by_deep` asks for the reports that refine the job's own, where it has them.
    """
    if job.result:
        reports = job.result["results"]
    elif job.total is None:
        return []
    else:
        try:
            reports = reports_of(job.id, job.total)
        except UserError:
            return []
    if by_deep:
        reports = [report.get("refined", report) for report in reports]
    return [Outcome(run, reports[run.position]) for run in job.runs.all()]
