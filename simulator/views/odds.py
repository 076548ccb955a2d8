"""The builder's panel of exact odds."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from decks.choosing import format_named
from decks.storage import list_of
from decks.views.forms import own_deck
from deckwright.errors import UserError
from simulator.engine.sections import Figure
from simulator.odds import odds_of

_TURNS_SHOWN = 8


@require_safe
def odds_panel(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    rows = zip(
        *(request.GET.getlist(name) for name in ("query", "operator", "count")), strict=False
    )
    wants = [f"{query} {operator}{count or 0}" for query, operator, count in rows if query.strip()]
    contents, deck_format = list_of(deck), format_named(deck.format, deck.owner)
    context: dict[str, Any] = {}
    try:
        odds = odds_of(
            contents, deck_format, deck.owner, wants, _TURNS_SHOWN, "draw" in request.GET
        )
    except UserError as error:
        context["refusal"] = error
    else:
        # Where no more cards are seen as turns pass, as in Berserk, one row says it all.
        turns = odds.by_turn if odds.cards_seen > odds.by_turn[0].cards_seen else odds.by_turn[:1]
        context["odds"] = odds
        context["turns"] = [(each, Figure("", each.probability, "share")) for each in turns]
    return render(request, "simulator/odds.html", context)
