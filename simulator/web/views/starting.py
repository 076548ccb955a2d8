"""Starting simulations: a deck's settings and history, duels, batches and gauntlets."""

import msgspec
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from base.accounts.local import owner_of
from base.errors import UserError
from base.web.pages import errors_on
from base.words import _
from cards.games import GAMES, game_named
from cards.games.game import Game
from decks.models import Deck
from decks.user_formats import format_named
from decks.views.forms import own_deck
from simulator.engine import trust
from simulator.engine.simulation import POD_OPPONENTS
from simulator.games import simulation_of
from simulator.models import Run
from simulator.runs.history import past_runs, seats_of
from simulator.runs.jobs import simulate_decks, start_gauntlet
from simulator.runs.options import FOR_A_PAIR, FOR_A_POD, Options
from simulator.runs.planning import is_one_sided
from simulator.web.views.forms import GamesForm, GoldfishForm

_DUELS = 20_000
_REFINING = 200  # games of `deep`: under a minute on one core
_REFINING_MANY = 40  # for each of several tables, and for a pod


@require_http_methods(["GET", "HEAD", "POST"])
def simulations(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    form = GoldfishForm(request, GAMES[deck.game], _last_options(deck))
    if form.is_valid():
        with errors_on(form):
            return redirect(simulate_decks([deck], deck.owner, form.options()))
    page = Paginator(seats_of(deck), per_page=20).get_page(request.GET.get("page"))
    history = past_runs(page)
    context = {
        "deck": deck,
        "form": form,
        "page": page,
        "history": history,
        "reasons": trust.reasons(*(past.report for past in history if past.report)),
        "plays_alone": _plays_alone(deck),
    }
    return render(request, "simulator/simulations.html", context)


@require_POST
def simulate_again(request: HttpRequest, deck_id: int) -> HttpResponse:
    """The builder's button: the deck as it is now, with the settings that it was last given."""
    deck = own_deck(request, deck_id)
    if not _plays_alone(deck):
        return redirect("duel", deck.id)
    try:
        return redirect(simulate_decks([deck], deck.owner, _last_options(deck)))
    except UserError as error:
        messages.error(request, str(error))
        return redirect(deck)


@require_http_methods(["GET", "HEAD", "POST"])
def duel(request: HttpRequest, deck_id: int) -> HttpResponse:
    deck = own_deck(request, deck_id)
    table = format_named(deck.format, deck.owner)
    simulation = simulation_of(table.game)
    form = GamesForm(request, Options(games=_DUELS, refine=_REFINING))
    seats = simulation.most_opponents(table.base_id)
    label = _("Opposing decks, at one table: up to {most}") if seats > 1 else _("Opposing deck")
    if has_pods := simulation.has_pods(table.base_id):
        seats, label = (
            max(POD_OPPONENTS),
            _("Opposing decks: one for a duel, two or three for a pod"),
        )
        form.initial = {**form.initial, "games": FOR_A_POD.quick, "refine": _REFINING_MANY}
    form.add_decks(deck.owner, table.game, label.format(most=seats), seats)
    if not is_one_sided(table):
        form.add_matches()
    form.add_refining(table.game)
    form.add_settings(simulation.settings(table.base_id))
    if not is_one_sided(table):
        form.add_keep_rule(table.game)
    if form.is_valid():
        with errors_on(form):
            against = list(form.cleaned_data["decks"])
            options = msgspec.structs.replace(form.options(), pod=has_pods and len(against) > 1)
            return redirect(simulate_decks([deck], deck.owner, options, against))
    return render(request, "simulator/duel.html", {"deck": deck, "form": form})


@require_http_methods(["GET", "HEAD", "POST"])
def batch(request: HttpRequest) -> HttpResponse:
    owner, game = owner_of(request), _game(request)
    form = GoldfishForm(request, game, Options(refine=_REFINING_MANY))
    form.add_decks(owner, game, _("Decks"))
    if form.is_valid():
        with errors_on(form):
            return redirect(simulate_decks(list(form.cleaned_data["decks"]), owner, form.options()))
    return _many_decks(request, form, game, _("Simulate several decks"))


@require_http_methods(["GET", "HEAD", "POST"])
def gauntlet(request: HttpRequest) -> HttpResponse:
    owner, game = owner_of(request), _game(request)
    form = GamesForm(request, Options(games=FOR_A_PAIR.quick, refine=_REFINING_MANY))
    form.fields["games"].label = _("Games for each pair")
    form.add_matches()
    form.add_refining(game)
    form.add_decks(owner, game, _("Decks"))
    if form.is_valid():
        with errors_on(form):
            decks = list(form.cleaned_data["decks"])
            return redirect(start_gauntlet(decks, owner, form.options()))
    return _many_decks(request, form, game, _("Gauntlet: every deck against every other"))


def _game(request: HttpRequest) -> Game:
    return game_named(request.GET.get("game") or next(iter(GAMES)))


def _many_decks(request: HttpRequest, form: GamesForm, game: Game, title: str) -> HttpResponse:
    context = {"form": form, "game": game, "games": GAMES.values(), "title": title}
    return render(request, "simulator/batch.html", context)


def _plays_alone(deck: Deck) -> bool:
    return not is_one_sided(format_named(deck.format, deck.owner))


def _last_options(deck: Deck) -> Options:
    # Not through `deck.runs`, where the exclusion would apply to the deck's own seat only.
    runs = Run.objects.filter(id__in=deck.seats.values("run"))
    goldfish = runs.exclude(seats__number=1).order_by("-id")
    last = goldfish.values_list("options", flat=True).first() or {}
    refine = _REFINING if "deep" in simulation_of(GAMES[deck.game]).players else 0
    # The pages offer no choice of player, though the API does.
    usual = last if last.get("player", "quick") == "quick" else {}
    return msgspec.convert({"refine": refine} | usual, Options)
