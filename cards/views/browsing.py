"""Searching for cards, and looking at one."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from cards.catalogue import StoredCatalogue, has_only_practice_cards
from cards.games import GAMES, game_named
from cards.models import Card
from cards.search.finding import find_cards
from cards.search.keywords import Scope
from cards.search.syntax import QueryError
from deckwright.accounts.local import owner_of


@require_safe
def card_search(request: HttpRequest) -> HttpResponse:
    game = game_named(request.GET.get("game") or next(iter(GAMES)))
    query = request.GET.get("q", "")
    context: dict[str, Any] = {
        "games": GAMES.values(),
        "game": game,
        "query": query,
        "only_practice": has_only_practice_cards(game),
    }
    try:
        cards = find_cards(query, Scope(game, owner_of(request)))
        context["page"] = Paginator(cards, per_page=40).get_page(request.GET.get("page"))
    except QueryError as error:
        context["query_error"] = error
    return render(request, "cards/search.html", context)


@require_safe
def card_page(request: HttpRequest, card_id: int) -> HttpResponse:
    card = get_object_or_404(Card, id=card_id)
    game = GAMES[card.game]
    context = {"card": card, "game": game, "printings": StoredCatalogue(game).printings(card.facts)}
    return render(request, "cards/card.html", context)


@require_safe
def card_preview(request: HttpRequest, card_id: int) -> HttpResponse:
    return render(request, "cards/preview.html", {"card": get_object_or_404(Card, id=card_id)})
