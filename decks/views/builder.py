"""The builder: a search beside the deck, and the edits that its script sends."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from cards.catalogue import StoredCatalogue, has_only_practice_cards
from cards.search.finding import find_cards
from cards.search.syntax import QueryError
from decks import editing, edits
from decks.choosing import format_named, formats_for
from decks.lists import Zone
from decks.models import Deck
from decks.searching import allowed_in, deck_scope
from decks.squads import has_squads
from decks.storage import list_of
from decks.views.forms import own_deck
from decks.views.sheet import sheet
from deckwright.errors import UserError

_RESULTS_SHOWN = 40


class EditForm(forms.Form):
    """Every gesture's values; each action reads its own."""

    action = forms.CharField()
    card = forms.IntegerField(required=False)
    slot = forms.CharField(required=False, strip=False)
    copies = forms.IntegerField(required=False)
    zone = forms.TypedChoiceField(
        choices=[(zone.value, zone.label) for zone in Zone],
        coerce=Zone,
        empty_value=None,
        required=False,
    )
    value = forms.CharField(required=False)


@require_safe
def builder(request: HttpRequest, deck_id: int) -> HttpResponse:
    context = sheet(deck := own_deck(request, deck_id))
    game = context["format"].game
    context |= _found(deck, "", in_format=True) | {
        "game": game,
        "formats": formats_for(deck.owner, game),
        "has_squads": has_squads(context["format"]),
        "only_practice": has_only_practice_cards(game),
    }
    return render(request, "decks/builder.html", context)


@require_safe
def search(request: HttpRequest, deck_id: int) -> HttpResponse:
    query, in_format = request.GET.get("q", ""), "in_format" in request.GET
    context = _found(own_deck(request, deck_id), query, in_format=in_format)
    return render(request, "decks/builder/results.html", context)


@require_POST
def edit(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck, form = own_deck(request, deck_id), EditForm(request.POST)
    if not form.is_valid():
        raise UserError(f"This edit has no usable {', '.join(form.errors)}.")
    context = sheet(_edited(deck, **form.cleaned_data))
    response = render(request, "decks/builder/redraw.html", context)
    response["HX-Trigger"] = "deck-changed"
    if form.cleaned_data["action"] == "format":
        response["HX-Trigger"] += ", format-changed"
    return response


def _edited(
    deck: Deck,
    *,
    action: str,
    card: int | None,
    slot: str,
    copies: int | None,
    zone: Zone | None,
    value: str,
) -> Deck:
    match action:
        case "add" if card and copies:
            return editing.add_copies(deck, card, copies, zone)
        case "adjust" if copies:
            return editing.edit_deck(deck, lambda old: edits.adjust(old, slot, copies))
        case "remove":
            return editing.edit_deck(deck, lambda old: edits.remove(old, slot))
        case "move" if zone:
            return editing.edit_deck(deck, lambda old: edits.move(old, slot, zone, copies))
        case "tag":
            return editing.edit_deck(deck, lambda old: edits.tag(old, slot, value.split(",")))
        case "rename":
            return editing.edit_deck(deck, lambda old: replace(old, name=value))
        case "format":
            chosen = format_named(value, deck.owner)
            return editing.edit_deck(deck, lambda old: old, new_format=chosen)
        case "mend":
            return editing.mend_deck(deck, value)
        case "dismiss":
            return editing.note_remarks(deck, ())
    raise UserError(f"“{action}” is not an edit, or lacks one of its values.")


def _found(deck: Deck, query: str, *, in_format: bool) -> dict[str, Any]:
    deck_format, contents = format_named(deck.format, deck.owner), list_of(deck)
    scope = deck_scope(contents, deck_format.game, deck.owner)
    try:
        anywhere = find_cards(query, scope, with_practice=contents.has_practice_cards)
    except QueryError as error:
        return {"query": query, "query_error": error}
    # With no real cards yet, a real format's pool would leave nothing to build with.
    held = in_format and not has_only_practice_cards(deck_format.game)
    cards = anywhere.filter(allowed_in(deck_format, scope)) if held else anywhere
    count = cards.count()
    return {
        "query": query,
        "found": cards[:_RESULTS_SHOWN],
        "count": count,
        "outside_format": 0 if count else anywhere.count(),
        "likely": () if count else StoredCatalogue(scope.game).suggestions(query),
    }
