"""Giving cards effects that the simulator could not read from their text."""

from typing import NamedTuple, cast

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from base import limits
from base.accounts.models import User
from base.web.pages import errors_on
from base.web.revisions import RevisionForm, revision_of
from base.words import _
from cards.games import GAMES, AnyCard
from cards.models import Card
from decks.models import Deck
from decks.views.forms import own_deck
from simulator.engine.plan import PlanCard
from simulator.games import simulation_of


class Ignored(NamedTuple):
    """The lines of a card's text that are not played."""

    goldfish: tuple[str, ...]
    duel: tuple[str, ...]  # those that matter only against another deck


class EffectsForm(RevisionForm):
    text = forms.CharField(
        label=gettext_lazy("Play it as if it said"),
        required=False,
        max_length=limits.CARD_EFFECTS,
        widget=forms.Textarea({"rows": 7}),
        help_text=gettext_lazy(
            "One ability a line. This replaces the card's text in all your decks."
        ),
    )


class ScriptForm(EffectsForm):
    text = forms.CharField(
        label=gettext_lazy("Its script"),
        required=False,
        max_length=limits.CARD_EFFECTS,
        widget=forms.Textarea(
            {"rows": 9, "lang": "en", "spellcheck": "false", "autocapitalize": "off"}
        ),
        help_text=gettext_lazy(
            "One ability a line: English card text in quotation marks, or the words listed below. "
            "This replaces the card's text in all your decks."
        ),
    )


@require_safe
def deck_effects(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    own = dict(deck.owner.effects.values_list("card", "text"))
    cards = Card.objects.filter(id__in=deck.entries.values("card")).order_by("folded_name")
    rows = [(card, own.get(card.id), _ignored(card, own.get(card.id))) for card in cards]
    rows.sort(key=lambda row: (not row[2].goldfish, not row[2].duel, row[1] is None))
    return render(request, "simulator/deck_effects.html", {"deck": deck, "rows": rows})


@require_http_methods(["GET", "HEAD", "POST"])
def card_effects(request: HttpRequest, deck_id: int, card_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    card = get_object_or_404(Card, id=card_id, game=deck.game)
    own = _own_text(deck.owner, card)
    simulation = simulation_of(GAMES[deck.game])
    printed = simulation.own_text(card.facts)
    shown = {"text": printed if own is None else own, "revision": revision_of(own)}
    kind = ScriptForm if simulation.has_scripts else EffectsForm
    form = kind(request.POST or None, initial=shown)
    if is_reset := "reset" in request.POST:
        form.fields["text"].validators = []  # it is not kept, so it may be of any length
    if form.is_valid():
        text = None if is_reset else "\n".join(form.cleaned_data["text"].splitlines())
        with errors_on(form):
            simulation.check_own_text(_line(card, text))
            _save(form, deck.owner, card, text)
            return _after_saving(request, deck, card, text)
    context = {
        "deck": deck,
        "card": card,
        "form": form,
        "own": own,
        "ignored": _ignored(card, own),
        "phrases": simulation.phrases,
        "help": simulation.own_text_help(_line(card, own)),
    }
    return render(request, "simulator/card_effects.html", context, status=form.status)


def _own_text(owner: User, card: Card) -> str | None:
    return owner.effects.filter(card=card).values_list("text", flat=True).first()


@transaction.atomic
def _save(form: EffectsForm, owner: User, card: Card, text: str | None) -> None:
    """No text brings back the printed one."""
    # The owner is locked, since a card's first effects have no row yet.
    owner.lock()
    form.require_revision(revision_of(_own_text(owner, card)))
    if text is None:
        owner.effects.filter(card=card).delete()
    else:
        owner.effects.update_or_create(card=card, defaults={"text": text})


def _after_saving(request: HttpRequest, deck: Deck, card: Card, text: str | None) -> HttpResponse:
    if text is None:
        done = _("“{card}” is played by its printed text again.")
    elif any(_ignored(card, text)):
        messages.warning(request, _("Saved, but some of this text is still not understood."))
        return redirect(request.path)
    else:
        done = _("“{card}” is now played by your effects.")
    messages.success(request, done.format(card=card.name))
    return redirect("deck-effects", deck.id)


def _line(card: Card, text: str | None) -> PlanCard:
    return PlanCard(cast(AnyCard, card.facts), count=1, as_text=text)


def _ignored(card: Card, text: str | None) -> Ignored:
    simulation, line = simulation_of(GAMES[card.game]), _line(card, text)
    alone, in_duels = (simulation.unplayed(line, duel=duel).ignored for duel in (False, True))
    return Ignored(alone, tuple(each for each in in_duels if each not in alone))
