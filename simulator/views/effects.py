"""Giving cards effects that the simulator could not read from their text."""

from typing import cast

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from cards.games import GAMES, AnyCard
from cards.models import Card
from decks.views.forms import own_deck
from simulator.engine.coverage import Unplayed
from simulator.engine.plan import PlanCard
from simulator.games import simulation_of


class EffectsForm(forms.Form):
    text = forms.CharField(
        label="Play it as if it said",
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 7}),
        help_text="One ability a line. This replaces all of the card's text, in all of your decks.",
    )


@require_safe
def deck_effects(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    own = dict(deck.owner.effects.values_list("card", "text"))
    cards = Card.objects.filter(id__in=deck.entries.values("card")).order_by("folded_name")
    rows = [(card, own.get(card.id), _unplayed(card, own.get(card.id))) for card in cards]
    rows.sort(key=lambda row: (not row[2].ignored, row[1] is None))
    return render(request, "simulator/deck_effects.html", {"deck": deck, "rows": rows})


@require_http_methods(["GET", "HEAD", "POST"])
def card_effects(request: HttpRequest, deck_id: int, card_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    card = get_object_or_404(Card, id=card_id, game=deck.game)
    stored = deck.owner.effects.filter(card=card)
    own = stored.values_list("text", flat=True).first()
    form = EffectsForm(
        request.POST or None, initial={"text": card.facts.text if own is None else own}
    )
    if "reset" in request.POST:
        stored.delete()
        messages.success(request, f"{card.name} is played by its printed text again.")
        return redirect("deck-effects", deck.id)
    if form.is_valid():
        text = "\n".join(form.cleaned_data["text"].splitlines())
        deck.owner.effects.update_or_create(card=card, defaults={"text": text})
        if _unplayed(card, text).ignored:
            messages.warning(request, "Saved, but some of this text is still not understood.")
            return redirect(request.path)
        messages.success(request, f"{card.name} is now played by your effects.")
        return redirect("deck-effects", deck.id)
    context = {
        "deck": deck,
        "card": card,
        "form": form,
        "own": own,
        "unplayed": _unplayed(card, own),
        "phrases": simulation_of(GAMES[deck.game]).phrases,
    }
    return render(request, "simulator/card_effects.html", context)


def _unplayed(card: Card, text: str | None) -> Unplayed:
    line = PlanCard(cast(AnyCard, card.facts), count=1, as_text=text)
    return simulation_of(GAMES[card.game]).unplayed(line)
