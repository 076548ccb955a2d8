"""A deck's sideboard guide, to read and print, and the form for one opponent's plan."""

from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from base.web.pages import errors_on
from base.web.revisions import RevisionForm
from base.words import _
from decks.decklist import Zone
from decks.models import Deck
from decks.views.forms import own_deck
from simulator.runs import guides
from simulator.runs.guides import Moves
from simulator.web.views.forms import seatable_decks


class Row(NamedTuple):
    opponent: Deck
    coming: list[tuple[str, int]]
    leaving: list[tuple[str, int]]
    fault: str


class PlanForm(RevisionForm):
    """A box for each card of the sideboard, and for each of the main deck."""

    def __init__(self, request: HttpRequest, deck: Deck, opponent: Deck) -> None:
        shown = {"revision": guides.revision_against(deck, opponent)}
        super().__init__(request.POST or None, initial=shown)
        seat, moves = guides.seat_of(deck), guides.moves_against(deck, opponent) or {}
        self.fault = guides.fault_of(moves, seat)
        self.boxes: dict[str, tuple[str, int]] = {}  # each one's card, and the sign of its copies
        for way, lines, sign in (("in", seat.sideboard, 1), ("out", seat.within(Zone.MAIN), -1)):
            for line in sorted(lines, key=lambda line: line.card.name):
                name, box = line.card.name, f"{way}-{line.card.key}"
                self.boxes[box] = name, sign
                self.fields[box] = forms.IntegerField(
                    label=f"{line.count} × {name}",
                    required=False,
                    min_value=0,
                    max_value=line.count,
                    initial=max(0, sign * moves.get(name, 0)) or None,
                )

    def columns(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (title, [self[box] for box, (card, sign) in self.boxes.items() if sign == way])
            for title, way in ((_("Bring in"), 1), (_("Take out"), -1))
        ]

    def moves(self) -> Moves:
        moves: Moves = {}
        for box, (card, sign) in self.boxes.items():
            moves[card] = moves.get(card, 0) + sign * (self.cleaned_data[box] or 0)
        return moves


@require_safe
def guide(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    seat, rows, unplanned = guides.seat_of(deck), [], []
    for opponent in seatable_decks(deck.owner, seat.table_format.game):
        if (moves := guides.moves_against(deck, opponent)) is None:
            unplanned.append(opponent)
            continue
        coming = sorted((card, copies) for card, copies in moves.items() if copies > 0)
        leaving = sorted((card, -copies) for card, copies in moves.items() if copies < 0)
        rows.append(Row(opponent, coming, leaving, guides.fault_of(moves, seat)))
    context = {"deck": deck, "rows": rows, "unplanned": unplanned, "sideboard": seat.sideboard}
    return render(request, "simulator/guide.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def plan(request: HttpRequest, deck_id: int, opponent_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    opponent = get_object_or_404(deck.owner.decks, id=opponent_id, game=deck.game)
    form = PlanForm(request, deck, opponent)
    if form.is_valid():
        with errors_on(form):
            form.require_revision(guides.revision_against(deck, opponent))
            moves = None if "drop" in request.POST else form.moves()
            guides.keep_plan(deck, opponent, moves, form.cleaned_data["revision"])
            said = _("The plan is dropped.") if moves is None else _("The plan is saved.")
            messages.success(request, said)
            return redirect("guide", deck.id)
    is_kept = guides.moves_against(deck, opponent) is not None
    context = {"deck": deck, "opponent": opponent, "form": form, "is_kept": is_kept}
    return render(request, "simulator/guide_plan.html", context, status=form.status)
