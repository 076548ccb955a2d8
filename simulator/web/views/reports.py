"""A simulation's report as it fills in."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from base.accounts.local import owner_of
from base.jobs.models import Job
from base.jobs.views import own_job
from base.words import _, later
from simulator.engine import trust, version
from simulator.engine.estimates import Json
from simulator.engine.sections import Section
from simulator.models import Run
from simulator.runs import refining
from simulator.runs.jobs import SimulationJob
from simulator.runs.outcomes import outcomes_of
from simulator.runs.sides import has_two_sides, other_side
from simulator.runs.tables import side_by_side

_EXAMPLES = {
    "won": later("Match won"),
    "fastest": later("Fastest, turn {turn}"),
    "typical": later("Typical, turn {turn}"),
    "slowest": later("Slowest, turn {turn}"),
    "unfinished": later("Unfinished"),
    "lost": later("Lost"),
    "drawn": later("Drawn"),
}


@require_safe
def simulation(request: HttpRequest, job_id: UUID) -> HttpResponse:
    """One deck's report, or a batch's table."""
    job = own_job(request, job_id, SimulationJob)
    if len(runs := job.runs.defer("sections")) == 1:
        return _report(request, job, runs[0])
    outcomes = outcomes_of(job, by_deep=bool(request.GET.get("refined")))
    reports = [outcome.report for outcome in outcomes]
    table = side_by_side(reports, untrusted=bool(request.GET.get("untrusted")))
    context = {
        "job": job,
        "reasons": trust.reasons(*reports),
        "refining": runs[0].options.get("refine"),
        "columns": table.columns,
        "rows": list(zip(outcomes, table.rows, strict=True)),
    }
    return render(request, "simulator/side_by_side.html", context)


@require_safe
def run_report(request: HttpRequest, run_id: int) -> HttpResponse:
    run = own_run(request, run_id)
    return _report(request, run.job, run)


def _report(request: HttpRequest, job: Job, run: Run) -> HttpResponse:
    outcomes = outcomes_of(job)
    sides = {str(seat.number): seat for seat in run.seats.all()}
    side = sides.get(request.GET.get("side", ""), sides["0"])
    deck = job.owner.decks.filter(seats=side).first()  # none if it is in the bin, or gone
    context: dict[str, Any] = {"job": job, "run": run, "deck": deck}
    if outcomes:
        outcome = outcomes[run.position]
        report, sections = outcome.report, outcome.sections
        deeper = refining.refined(report)
        # The rest of a report, its games to replay too, is told from the first deck's side.
        is_turned = side.number == 1 and has_two_sides(report)
        if is_turned:
            sections = [other_side(report), *filter(_is_about_cards, sections)]
            if deeper:
                sections = refining.side_by_side(other_side(deeper), sections, report)
        seats = [report, *report.get("against", ())]
        ignored = (card["name"] for seat in seats for card in seat["coverage"]["unmodelled"])
        context |= {
            "outcome": outcome,
            "title": outcome.title_from(int(is_turned)),
            "is_turned": is_turned,
            "sections": sections,
            "reasons": trust.reasons(report),
            "warnings": trust.other_warnings(report),
            "can_replay": job.version == version() and not is_turned,
            "unmodelled": list(dict.fromkeys(ignored)),
            "examples": _examples(report),
            "deep_examples": _examples(deeper) if deeper else [],
        }
    return render(request, "simulator/report.html", context)


def _examples(report: Json) -> list[tuple[str, int]]:
    return [
        (_(label).format(turn=example["turn"]), example["game"])
        for kind, label in _EXAMPLES.items()  # PostgreSQL does not keep the report's order
        if (example := report["examples"].get(kind))
    ]


def _is_about_cards(section: Section) -> bool:
    return section.key.startswith(("coverage", "rewritten", "irrelevant", "sideboarding"))


def own_run(request: HttpRequest, run_id: int) -> Run:
    return get_object_or_404(Run, id=run_id, job__owner=owner_of(request))
