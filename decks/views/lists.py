"""A stored deck's list: editing it as text, and exporting it."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from cards.games import GAMES
from decks import editing
from decks.files import writers_for
from decks.storage import write_stored
from decks.views.forms import ListForm, own_deck
from deckwright.errors import ConflictError, UserError


class EditListForm(ListForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)


@require_http_methods(["GET", "HEAD", "POST"])
def edit_list(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    text = write_stored(deck, "text").data.decode() if deck.entries.exists() else ""
    initial = {"text": text, "revision": deck.revision}
    form = EditListForm(request.POST.dict() or None, request.FILES or None, initial=initial)
    if form.is_valid():
        file, seen = form.deck_file(), form.cleaned_data["revision"]
        try:
            if file:
                return redirect(editing.replace_cards(deck, file, seen))
            return redirect(
                editing.edit_deck(deck, lambda old: replace(old, entries=()), seen=seen)
            )
        except ConflictError as error:
            form.data = {**form.data, "revision": deck.revision}
            form.add_error(None, f"{error} Save again to replace it with this list.")
        except UserError as error:
            form.add_error(None, str(error))
    return render(request, "decks/edit_list.html", {"deck": deck, "form": form})


@require_safe
def export(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck, to = own_deck(request, deck_id), request.GET.get("to", "text")
    context: dict[str, Any] = {"deck": deck, "writers": writers_for(GAMES[deck.game]), "to": to}
    try:
        written = write_stored(deck, to)
        context |= {"written": written, "text": written.data.decode()}
    except UserError as error:
        context["refusal"] = error
    return render(request, "decks/export.html", context)
