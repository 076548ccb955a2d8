"""Starting simulations: a deck's settings and history, and batches of decks."""

from typing import Any

import msgspec
from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from cards.games import GAMES, game_named
from cards.games.game import Game
from decks.choosing import format_named
from decks.models import Deck
from decks.storage import list_of
from decks.views.forms import own_deck
from deckwright.accounts.local import owner_of
from deckwright.errors import UserError
from deckwright.pages import LinesField, errors_on
from simulator.games import simulation_of
from simulator.jobs import MOST_GAMES_A_JOB, simulate_decks
from simulator.planning import Options, fingerprint


class OptionsForm(forms.Form):
    games = forms.IntegerField(min_value=1, max_value=MOST_GAMES_A_JOB)
    seed = forms.IntegerField(min_value=0, help_text="The same seed deals the same games.")
    draw = forms.BooleanField(label="Go second", required=False)

    def __init__(self, request: HttpRequest, game: Game, last: Options) -> None:
        super().__init__(request.POST or None, initial=msgspec.structs.asdict(last))
        if advice := simulation_of(game).keep_rule:
            self.fields["keep"] = LinesField(
                label="Keep an opening hand if it has",
                required=False,
                widget=forms.Textarea({"rows": 3, "placeholder": "\n".join(advice.example)}),
                help_text=f"One query and count a line; all must hold. If empty: {advice.default}",
            )

    def options(self) -> Options:
        return msgspec.convert(self.cleaned_data, Options)


@require_http_methods(["GET", "HEAD", "POST"])
def simulations(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    form = OptionsForm(request, GAMES[deck.game], _last_options(deck))
    if form.is_valid():
        with errors_on(form):
            return redirect(simulate_decks([deck], deck.owner, form.options()))
    runs = deck.runs.select_related("job").defer("sections", "job__order", "job__total")
    page = Paginator(runs.order_by("-id"), per_page=20).get_page(request.GET.get("page"))
    context = {
        "deck": deck,
        "form": form,
        "page": page,
        "history": [
            (run, run.job.result and run.job.result["results"][run.position]) for run in page
        ],
        "fingerprint": fingerprint(list_of(deck), format_named(deck.format, deck.owner)),
    }
    return render(request, "simulator/simulations.html", context)


@require_POST
def simulate_again(request: HttpRequest, deck_id: int) -> HttpResponse:
    """The builder's button: the deck as it is now, with the settings that it was last given."""
    deck = own_deck(request, deck_id)
    try:
        return redirect(simulate_decks([deck], deck.owner, _last_options(deck)))
    except UserError as error:
        messages.error(request, str(error))
        return redirect(deck)


@require_http_methods(["GET", "HEAD", "POST"])
def batch(request: HttpRequest) -> HttpResponse:
    owner, game = owner_of(request), game_named(request.GET.get("game") or next(iter(GAMES)))
    form = OptionsForm(request, game, Options())
    form.fields["decks"] = forms.ModelMultipleChoiceField(
        owner.decks.filter(game=game.id).order_by("name"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one deck."},
    )
    if form.is_valid():
        with errors_on(form):
            return redirect(simulate_decks(list(form.cleaned_data["decks"]), owner, form.options()))
    context: dict[str, Any] = {"form": form, "game": game, "games": GAMES.values()}
    return render(request, "simulator/batch.html", context)


def _last_options(deck: Deck) -> Options:
    last = deck.runs.order_by("-id").values_list("options", flat=True).first()
    return msgspec.convert(last or {}, Options)
