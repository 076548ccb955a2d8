"""The squad page: pick cards of a deck, and follow the budget."""

from dataclasses import replace

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from base.web.pages import errors_on
from base.words import _
from cards.catalogue import StoredCatalogue
from cards.names import name_key
from decks.decklist import DeckList, Entry, Zone
from decks.entry_rows import list_of
from decks.squads import Terms, best_squad, check_squad, has_squads
from decks.user_formats import format_named
from decks.views.forms import own_deck


class SquadForm(forms.Form):
    question = forms.ChoiceField(
        label=gettext_lazy("The cards picked are"),
        choices={
            "check": gettext_lazy("My squad: check it"),
            "best": gettext_lazy("My deal: find its best squad"),
        },
        required=False,
    )
    seat = forms.ChoiceField(
        label=gettext_lazy("Seat"),
        choices={"first": gettext_lazy("First player"), "second": gettext_lazy("Second player")},
        required=False,
    )
    mulligans = forms.IntegerField(
        label=gettext_lazy("Mulligans"),
        min_value=0,
        required=False,
        widget=forms.NumberInput({"placeholder": 0}),
    )

    def __init__(self, request: HttpRequest, entries: tuple[Entry, ...]) -> None:
        super().__init__(request.GET)
        # By card, so that a kept address picks the same cards after the deck has changed.
        cards = DeckList().with_entries(replace(e, printing=None, finish="") for e in entries)
        self.entries = {_field_name(entry): entry for entry in cards.entries}
        for name, entry in self.entries.items():
            widget = forms.NumberInput({"placeholder": 0, "class": "pick"})
            self.fields[name] = forms.IntegerField(
                label=entry.name, min_value=0, max_value=entry.count, required=False, widget=widget
            )

    def clean(self) -> None:
        picked = (name for name, copies in self.data.items() if copies not in ("", "0"))
        if any(name.startswith("card") and name not in self.entries for name in picked):
            raise forms.ValidationError(_("A card that was picked is no longer in the deck."))

    def picks(self) -> list[tuple[Entry, forms.BoundField]]:
        return [(entry, self[name]) for name, entry in self.entries.items()]

    def picked(self) -> DeckList:
        return DeckList().with_entries(
            replace(entry, count=self.cleaned_data[name] or 0)
            for name, entry in self.entries.items()
        )


def _field_name(entry: Entry) -> str:
    return f"card-{entry.card.key if entry.card else name_key(entry.name)}"


@require_safe
def squad(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    deck_format = format_named(deck.format, deck.owner)
    if not has_squads(deck_format):
        raise Http404
    form, verdict = SquadForm(request, list_of(deck).within(Zone.MAIN)), None
    if form.is_valid() and (picked := form.picked()).entries:
        asked = form.cleaned_data
        answer = best_squad if asked["question"] == "best" else check_squad
        second, mulligans = asked["seat"] == "second", asked["mulligans"] or 0
        with errors_on(form):
            terms = Terms.of(deck_format, second, mulligans)
            verdict = answer(picked, terms, StoredCatalogue(deck_format.game))
    context = {"deck": deck, "format": deck_format, "form": form, "verdict": verdict}
    return render(request, "decks/squad.html", context)
