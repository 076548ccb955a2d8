"""A simulation's report as it fills in, and replays of its games."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from deckwright.accounts.local import owner_of
from deckwright.jobs.models import Job
from deckwright.jobs.views import own_job
from deckwright.pages import errors_on
from simulator.jobs import SimulationJob
from simulator.models import Run
from simulator.outcomes import outcomes_of, replay_of
from simulator.tables import side_by_side


class ReplayForm(forms.Form):
    game = forms.IntegerField(label="Game number", min_value=0)


@require_safe
def simulation(request: HttpRequest, job_id: UUID) -> HttpResponse:
    """One deck's report, or a batch's table."""
    job = own_job(request, job_id, SimulationJob)
    if len(runs := job.runs.defer("sections")) == 1:
        return _report(request, job, runs[0])
    outcomes = outcomes_of(job)
    table = side_by_side([outcome.report for outcome in outcomes])
    context = {
        "job": job,
        "columns": table.columns,
        "rows": list(zip(outcomes, table.rows, strict=True)),
    }
    return render(request, "simulator/side_by_side.html", context)


@require_safe
def run_report(request: HttpRequest, run_id: int) -> HttpResponse:
    run = _own_run(request, run_id)
    return _report(request, run.job, run)


@require_safe
def replay(request: HttpRequest, run_id: int) -> HttpResponse:
    run, form = _own_run(request, run_id), ReplayForm(request.GET or {"game": 0})
    context: dict[str, Any] = {"run": run, "form": form}
    if form.is_valid():
        with errors_on(form, "game"):
            context["replay"] = replay_of(run, form.cleaned_data["game"])
    return render(request, "simulator/replay.html", context)


def _report(request: HttpRequest, job: Job, run: Run) -> HttpResponse:
    outcomes = outcomes_of(job)
    context = {"job": job, "run": run, "outcome": outcomes[run.position] if outcomes else None}
    return render(request, "simulator/report.html", context)


def _own_run(request: HttpRequest, run_id: int) -> Run:
    return get_object_or_404(Run, id=run_id, job__owner=owner_of(request))
