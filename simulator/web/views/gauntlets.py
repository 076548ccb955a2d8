"""A gauntlet's matrix of win rates, as it fills in."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from rest_framework.utils.urls import replace_query_param

from base.jobs.views import own_job
from base.words import _
from simulator.engine import trust
from simulator.engine.duels import win_rate
from simulator.engine.estimates import Json
from simulator.engine.sections import Figure
from simulator.models import Seat
from simulator.runs.gauntlets import pairs_of, standings
from simulator.runs.jobs import GauntletJob
from simulator.runs.outcomes import outcomes_of

_SHADES = (0.3, 0.45, 0.55, 0.7)  # the win rates at which a cell's colour changes


@dataclass(frozen=True)
class Square:
    rate: Figure
    draws: int
    trusted: bool
    link: str = ""  # to the pair's report, from the side of the row's deck

    @property
    def shade(self) -> int:
        return sum((0.5 if self.rate.value is None else self.rate.value) > s for s in _SHADES)


@require_safe
def gauntlet(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = own_job(request, job_id, GauntletJob)
    seats = {"": _("All games"), "first": _("Going first"), "second": _("Going second")}
    seat = asked if (asked := request.GET.get("seat", "")) in seats else ""
    context: dict[str, Any] = {"job": job, "seats": seats, "seat": seat}
    if outcomes := outcomes_of(job, by_deep=bool(request.GET.get("refined"))):
        reports = [outcome.report for outcome in outcomes]
        links = {}
        for (one, other), outcome in zip(pairs_of(reports), outcomes, strict=True):
            links[one, other] = _link(request, Seat(run=outcome.run, number=0))
            links[other, one] = _link(request, Seat(run=outcome.run, number=1))
        rows = standings(reports)

        def square(duel: Json, link: str = "") -> Square:
            part = duel[seat] if seat else duel
            return Square(win_rate("", part), part["draws"], duel["trusted"], link)

        context["refining"] = outcomes[0].run.options.get("refine")
        context["of_matches"] = "match" in reports[0]
        context["players"] = outcomes[0].players
        context["reasons"] = trust.reasons(*reports)
        context["warned"] = any(map(trust.other_warnings, reports))
        context["rows"] = [
            (
                row["deck"],
                [square(row["overall"])]
                + [
                    duel and square(duel, links[one, other])
                    for other, duel in enumerate(row["against"])
                ],
            )
            for one, row in enumerate(rows)
        ]
    return render(request, "simulator/gauntlet.html", context)


def _link(request: HttpRequest, seat: Seat) -> str:
    """A square that was shown on request opens a report that shows its rate too."""
    link = seat.get_absolute_url()
    return replace_query_param(link, "untrusted", 1) if request.GET.get("untrusted") else link
