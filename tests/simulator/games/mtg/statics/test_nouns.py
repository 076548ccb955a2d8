"""Zones, controllers, last known information and the turn's history, on real cards."""

import pytest

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.cards import creature, made_up, unscripted
from tests.simulator.games.mtg.positions import THEM, Position

BEAR, OX = creature("Bear", 2, 2), creature("Ox", 3, 3, cost="{4}")


def test_your_graveyard_is_not_theirs():
    game = Position(graveyard=[BEAR, "Forest"], their_graveyard=[OX], hand=["Raise Dead"], mana=1)
    game.play("Raise Dead")
    assert game.names(Zone.HAND) == ["Bear"]


def test_its_power_is_the_last_known():
    game = Position(
        their_battlefield=[BEAR, "Glorious Anthem"], hand=["Swords to Plowshares"], mana=1
    )
    game.play("Swords to Plowshares")
    assert game.life(THEM) == 23


@pytest.mark.parametrize(("waits", "dead"), [(False, ["Hill Giant"]), (True, [])])
def test_what_left_the_battlefield_counts_on_that_turn_only(waits, dead):
    game = Position(
        battlefield=[BEAR], their_battlefield=["Hill Giant"], hand=["Shock", "Fatal Push"], mana=2
    )
    game.play("Shock", "Bear")
    if waits:
        game.pass_until(Step.UPKEEP)
    game.play("Fatal Push")
    assert game.names(Zone.GRAVEYARD, THEM) == dead


@pytest.mark.parametrize(("lands", "tapped"), [(2, False), (3, True)])
def test_a_land_that_enters_counts_only_your_others(lands, tapped):
    game = Position(
        battlefield=["Forest"] * lands, their_battlefield=["Forest"], hand=["Spirebluff Canal"]
    )
    game.play("Spirebluff Canal")
    assert game.is_tapped("Spirebluff Canal") == tapped


def test_devotion_counts_each_hybrid_symbol_once():
    game = Position(
        battlefield=["Ashenmoor Gouger", "Grizzly Bears"],
        their_battlefield=["Ashenmoor Gouger"],
        hand=["Gray Merchant of Asphodel"],
        mana=5,
    )
    game.play("Gray Merchant of Asphodel")
    assert game.life(THEM) == 15


def test_cards_of_a_name_are_counted_in_all_graveyards():
    knowledge = ["Accumulated Knowledge"]
    game = Position(graveyard=knowledge, their_graveyard=knowledge, hand=knowledge, mana=2)
    game.play("Accumulated Knowledge")
    assert len(game.names(Zone.HAND)) == 3


@pytest.mark.parametrize("name", ["Autumn's Veil", "Wardscale Dragon", "Wind Zendikon"])
def test_a_misparsed_continuous_effect_is_not_played(name):
    assert read_card(unscripted(name)).gaps


@pytest.mark.parametrize(("x", "options"), [(1, ["Spell Snare", None]), (2, [None])])
def test_x_counts_in_the_mana_value_of_a_spell(x, options):
    game = Position(hand=["Blaze"], their_hand=["Spell Snare"], mana=3, their_mana=1)
    game.answer("Blaze", x, "them", None)
    assert game.options == options


@pytest.mark.parametrize(
    ("roles", "size"), [(["Cleric Rogue Wizard"], 1), (["Cleric Rogue", "Cleric", "Cleric"], 2)]
)
def test_each_creature_fills_one_role_in_a_party(roles, size):
    members = [creature(each, 1, 1, subtypes=tuple(each.split())) for each in roles]
    count = made_up("Count", w.spell(w.gain_life(w.party_among(w.creature))))
    game = Position(battlefield=members, hand=[count])
    game.play("Count")
    assert game.life() == 20 + size


def test_a_creature_is_modified_only_by_its_controllers_auras():
    game = Position(
        battlefield=["Upriser Renegade", BEAR],
        their_hand=["Weakness"],
        hand=["Holy Strength"],
        mana=1,
        their_mana=1,
    )
    game.pass_until(Step.FIRST_MAIN, THEM)
    game.play("Weakness", "Bear")
    game.pass_until(Step.FIRST_MAIN)
    assert game.size("Upriser Renegade") == (1, 3)
    game.play("Holy Strength", "Bear")
    assert game.size("Upriser Renegade") == (3, 3)


@pytest.mark.parametrize(("before", "size"), [([], (2, 2)), (["Raging Goblin"], (4, 4))])
def test_another_spell_is_not_the_one_that_a_permanent_was(before, size):
    game = Position(hand=[*before, "Hotheaded Giant"], mana=5)
    for name in (*before, "Hotheaded Giant"):
        game.play(name)
    assert game.size("Hotheaded Giant") == size


def test_in_an_aura_it_is_the_enchanted_permanent():
    game = Position(battlefield=["Sol Ring"], hand=["Animate Artifact"], mana=4)
    game.play("Animate Artifact")
    assert game.size("Sol Ring") == (1, 1)
