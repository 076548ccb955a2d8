"""A stored deck as text: editing its list and its notes, and exporting it."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.games import GAMES
from decks import editing, history, notes
from decks.files import writers_for
from decks.storage import write_stored
from decks.views.forms import ListForm, own_deck
from deckwright import limits
from deckwright.errors import ConflictError, UserError
from deckwright.pages import errors_on
from deckwright.words import _


class EditListForm(ListForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)


class NotesForm(forms.Form):
    notes = forms.CharField(
        label=gettext_lazy("Notes"),
        required=False,
        widget=forms.Textarea({"rows": 20}),
        help_text=gettext_lazy("Markdown: # Heading, **bold**, - list, [link](address), tables."),
    )
    revision = forms.IntegerField(widget=forms.HiddenInput)

    def clean_notes(self) -> str:
        return str(self.cleaned_data["notes"]).replace("\r\n", "\n")


@require_http_methods(["GET", "HEAD", "POST"])
def edit_list(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    text = write_stored(deck, "text").data.decode() if deck.entries.exists() else ""
    initial = {"text": text, "revision": deck.revision}
    form = EditListForm(request.POST.dict() or None, request.FILES or None, initial=initial)
    missed = []
    if form.is_valid():
        file, seen = form.deck_file(), form.cleaned_data["revision"]
        try:
            if file:
                return redirect(editing.replace_cards(deck, file, seen))
            return redirect(
                editing.edit_deck(deck, lambda old: replace(old, entries=()), seen=seen)
            )
        except ConflictError:
            missed = history.changes_since(deck, seen)
            form.data = {**form.data, "revision": deck.revision}
            message = _("The deck was changed elsewhere. Save again to replace it with this list.")
            form.add_error(None, message)
        except UserError as error:
            form.add_error(None, str(error))
    return render(request, "decks/edit_list.html", {"deck": deck, "form": form, "missed": missed})


@require_http_methods(["GET", "HEAD", "POST"])
def edit_notes(request: HttpRequest, deck_id: int) -> HttpResponse:
    """Changes to the cards meanwhile are no conflict; only those to the notes are."""
    deck = own_deck(request, deck_id)
    initial = {"notes": deck.notes, "revision": deck.revision}
    form = NotesForm(request.POST.dict() or None, initial=initial)
    if form.is_valid():
        typed, seen = form.cleaned_data["notes"], form.cleaned_data["revision"]
        if any("notes" in each.also for each in history.changes_since(deck, seen)):
            form.data = {**form.data, "revision": deck.revision}
            message = _(
                "The notes were changed elsewhere, as shown here. Save again to replace them."
            )
            form.add_error(None, message)
        else:
            with errors_on(form):
                editing.edit_deck(deck, lambda old: replace(old, notes=typed), seen=deck.revision)
                return redirect(f"{deck.get_absolute_url()}#notes")
    context = {"deck": deck, "form": form, "notes": notes.rendered(deck.notes)}
    return render(request, "decks/notes.html", context)


@require_POST
def preview_notes(request: HttpRequest) -> HttpResponse:
    return HttpResponse(notes.rendered(request.POST.get("notes", "")[: limits.DECK_CHARACTERS]))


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
