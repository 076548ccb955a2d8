"""Stepping through one game on its board."""

from itertools import takewhile
from typing import Any

import msgspec
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from base.errors import NotReadyError, UserError
from simulator.engine.boards import Board, Cell, Place
from simulator.runs.jobs import order_of
from simulator.runs.replaying import replay_of
from simulator.web.views.reports import own_run


class ReplayForm(forms.Form):
    game = forms.IntegerField(min_value=0)


@require_safe
def replay(request: HttpRequest, run_id: int) -> HttpResponse:
    run, form = own_run(request, run_id), ReplayForm(request.GET or {"game": 0})
    context: dict[str, Any] = {"run": run, "form": form}
    if form.is_valid():
        try:
            game = replay_of(
                run,
                form.cleaned_data["game"],
                boards=True,
                by_deep=bool(request.GET.get("refined")),
            )
        except NotReadyError as error:
            context["wait"] = error
        except UserError as error:
            form.add_error("game", str(error))
        else:
            names = [seat.deck for seat in order_of(run.job_id).decks[run.position].plan.seats]
            context |= {"replay": game, "film": _film(game.boards) | {"names": names}}
            setting_up = takewhile(lambda turn: not turn.number, game.turns)
            context["opens_at"] = sum(len(turn.lines) for turn in setting_up) - 1
    if "HX-Request" in request.headers and "wait" not in context:
        return HttpResponse(headers={"HX-Refresh": "true"})  # the board needs its script
    return render(request, "simulator/replay.html", context)


def _film(boards: tuple[Board, ...]) -> dict[str, Any]:
    """The boards, with each zone and cell sent once: from step to step, most stay as they are."""
    parts: dict[Place | Cell, int] = {}

    def numbers(things: tuple[Place, ...] | tuple[Cell, ...]) -> list[int]:
        return [parts.setdefault(thing, len(parts)) for thing in things]

    steps = [
        {
            "sides": [{"figures": s.figures, "places": numbers(s.places)} for s in board.sides],
            "field": (grid := board.field)
            and {"width": grid.width, "height": grid.height, "cells": numbers(grid.cells)},
        }
        for board in boards
    ]
    return dict(msgspec.to_builtins({"steps": steps, "parts": list(parts)}))
