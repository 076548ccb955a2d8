"""The builder's live figures, mostly on the Duel Masters simulator."""

import pytest
from django.utils import translation

from base.errors import NotReadyError
from base.jobs import errands
from base.jobs.errands import send
from base.jobs.models import Job
from decks.formats import FORMATS
from decks.samples import give_samples
from decks.stored.editing import import_deck, replace_cards
from decks.user_files import DeckFile
from simulator.games import SIMULATIONS
from simulator.models import Run
from simulator.runs.live import playing
from simulator.runs.live.figures import Reading, readings, run_of
from simulator.runs.live.for_decks import live_figures
from simulator.runs.options import Options
from simulator.runs.planning import prepare_stored

LIST = "16 Burrwood Cub\n16 Belfry Warden\n8 Cinderstep Scout"


@pytest.fixture
def deck(owner, practice_cards):
    return import_deck(owner, FORMATS["dm-casual"], DeckFile.typed(LIST))


@pytest.fixture
def live(api, deck):
    """Makes a list the deck's, and gives its figures."""

    def after(text, **asked):
        replace_cards(deck, DeckFile.typed(text), None)
        answer = api.get(f"/api/decks/{deck.id}/live/", asked).json()
        return answer | {each["key"]: each for each in answer.get("figures", ())}

    return after


def test_an_attacker_for_a_blocker_wins_sooner_and_leaves_no_job(live):
    before = live(LIST)["win_turn"]
    after = live("16 Burrwood Cub\n15 Belfry Warden\n9 Cinderstep Scout")["win_turn"]
    assert (before["change"], after["trend"]) == (None, "better")
    assert after["change"] == pytest.approx(after["value"] - before["value"], abs=0.05)
    assert (Job.objects.count(), Run.objects.count()) == (0, 0)


def test_the_same_cards_in_another_order_meet_the_same_shuffles(live):
    answer = live("\n".join(reversed(LIST.splitlines())), since=1)["win_turn"]
    assert (answer["change"], answer["margin"], answer["trend"]) == (0, 0, "unclear")


def test_a_card_swapped_for_its_twin_meets_the_very_same_games(live, add_cards):
    """By name, the twins are on either side of the blocker, which the swap would shift."""
    sheet = """
        name,type,cost,colors,power,text
        Ant,Creature,2,fire,1000,
        Wall,Creature,2,fire,1000,This creature can't attack.
        Yak,Creature,2,fire,1000,
    """
    add_cards("dm", sheet)
    live("20 Ant\n20 Wall")
    answer = live("20 Wall\n20 Yak")["win_turn"]
    assert (answer["change"], answer["margin"]) == (0, 0)


def test_an_edit_to_the_maybeboard_leaves_the_last_real_change_on_show(live):
    live(more := f"{LIST}\n1 Kettlehelm Raider")
    assert live(f"{more}\n\nMaybeboard\n1 Tidepool Lookout")["since"] == 1


def test_a_deck_that_cannot_be_played_is_told_why(live):
    assert "has 20 cards" in live("19 Burrwood Cub")["detail"]
    assert "“No Such Card”" in live(f"{LIST}\n1 No Such Card")["detail"]
    assert live(LIST)["since"] is None


def test_a_heroes_deck_is_told_how_many_cards_its_mulligan_puts_back(owner, add_cards):
    sheet = """
        name,type,cost,attack,health
        Chief,Hero,,,25
        Pup,Creature,1,1,1
        Ogre,Creature,6,6,6
    """
    add_cards("heroes", sheet)
    deck = import_deck(owner, FORMATS["heroes"], DeckFile.typed("1 Chief\n30 Pup\n10 Ogre"))
    figures = {each.key: each.value for each in live_figures(deck).figures}
    assert figures["put_back"] == pytest.approx(4 * 10 / 40, abs=0.03)


@pytest.mark.parametrize("game", SIMULATIONS)
def test_every_game_has_a_figure_for_its_curve(owner, practice_cards, game):
    give_samples(owner)
    plan = prepare_stored(owner.decks.filter(game=game).earliest("id"), Options()).facing([]).plan
    shown = {each.key for each in readings(run_of(SIMULATIONS[game], plan), None)}
    assert {"win_turn", "crystals" if game == "berserk" else "on_curve"} <= shown


def test_a_compile_shows_how_far_it_is_and_is_asked_about_again(client, deck, monkeypatch):
    def compiling(simulation, plan):
        raise NotReadyError("Compiling", 0.25)

    monkeypatch.setattr(playing, "require_compiled", compiling)
    panel = client.get(f"/decks/{deck.id}/live/").text
    assert "data-ask-again" in panel
    assert 'value="0.2500"' in panel
    answer = client.get(f"/api/decks/{deck.id}/live/").json()
    assert (answer["state"], answer["doing"], answer["share"]) == ("compiling", "Compiling", 0.25)


def test_with_no_worker_the_panel_says_how_to_start_one(client, deck, monkeypatch):
    monkeypatch.setattr(errands, "send", send)
    panel = client.get(f"/decks/{deck.id}/live/").text
    assert "deckwright worker" in panel
    assert "data-ask-again" in panel
    assert client.get(f"/api/decks/{deck.id}/live/").json()["state"] == "loading"


def test_a_remembered_run_is_not_shown_in_another_readers_language(owner, add_cards):
    add_cards("dm", "name,type,cost,colors,power\nMoth,Evolution Creature,2,fire,1000")
    deck = import_deck(owner, FORMATS["dm-casual"], DeckFile.typed("40 Moth"))
    plan = prepare_stored(deck, Options()).plan

    def left_out(language):
        with translation.override(language):
            return run_of(SIMULATIONS["dm"], plan).report["coverage"]["unmodelled"][0]["text"]

    assert left_out("ru") != left_out("en") == "Its text does not say what it evolves from."


def test_a_change_has_the_same_decimal_mark_as_its_figure():
    reading = Reading("win_turn", "", "number", 5.25, change=-0.5, margin=0.125)
    with translation.override("ru"):
        assert (reading.text, reading.change_text, reading.margin_text) == ("5,25", "−0,50", "0,12")
