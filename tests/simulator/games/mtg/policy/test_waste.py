"""Plays that would throw a card, a turn or life away, each beside the one that is worth making."""

import pytest

from simulator.core.codes import Zone
from simulator.games.mtg.codes import Step
from tests.simulator.games.mtg.policy.seats import BEAR, GIANT, OGRE, Quick
from tests.simulator.games.mtg.positions import ME, THEM


@pytest.mark.parametrize(("lands", "left"), [(5, ["Tolarian Terror"]), (7, [])])
def test_a_kicker_is_paid_only_with_mana_left_for_the_ward(lands, left):
    game = Quick(
        hand=["Firebending Lesson"],
        battlefield=["Mountain"] * lands + [BEAR],
        their_battlefield=["Tolarian Terror"],
    )
    game.think_until()
    assert "Bear" in game.names(Zone.BATTLEFIELD)
    assert game.names(Zone.BATTLEFIELD, THEM) == left


@pytest.mark.parametrize("theirs", [[], [BEAR]])
def test_a_permanent_that_only_removes_waits_for_a_target(theirs):
    game = Quick(hand=["Journey to Nowhere"], mana=2, their_battlefield=theirs)
    assert game.think_until() == ["Journey to Nowhere"] * len(theirs)


def test_converge_is_not_cast_with_too_few_colours():
    game = Quick(hand=["Prismatic Ending"], battlefield=["Plains"] * 6, their_battlefield=[OGRE])
    assert game.think_until() == []


def test_converge_aims_at_what_its_colours_reach_and_pays_no_more():
    lands = ["Plains"] * 4 + ["Island", "Swamp"]
    game = Quick(hand=["Prismatic Ending"], battlefield=lands, their_battlefield=[GIANT, BEAR])
    game.think_until()
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Giant"]
    assert not game.is_tapped("Island") or not game.is_tapped("Swamp")


@pytest.mark.parametrize(("second", "played"), [("Swamp", []), ("Island", ["Deceit"])])
def test_a_creature_is_evoked_only_with_the_mana_that_its_trigger_asks_for(second, played):
    game = Quick(hand=["Deceit"], battlefield=["Island", second], their_battlefield=[GIANT])
    assert game.think_until() == played


@pytest.mark.parametrize(("lands", "found"), [(2, "Flash of Insight"), (4, "Filler")])
def test_no_card_is_expected_from_among_none(lands, found):
    game = Quick(hand=["Flash of Insight"], battlefield=["Island"] * lands)
    game.think_until(Step.UPKEEP)
    assert game.names(Zone.HAND) == [found]


@pytest.mark.parametrize("mine", [[], [BEAR]])
def test_a_helpful_aura_waits_for_a_creature_of_ones_own(mine):
    game = Quick(hand=["Armadillo Cloak"], mana=3, battlefield=mine, their_battlefield=[OGRE])
    assert game.think_until() == ["Armadillo Cloak"] * len(mine)
    assert game.size("Ogre") == (3, 3)


def test_a_permanent_copies_another_and_not_itself():
    game = Quick(battlefield=["Thespian's Stage", "Forest", "Forest"])
    game.think_until()
    assert game.names(Zone.BATTLEFIELD) == ["Forest"] * 3


@pytest.mark.parametrize(("theirs", "played"), [(OGRE, ["Galvanic Discharge"]), (GIANT, [])])
def test_the_energy_that_a_spell_gives_is_counted_on(theirs, played):
    game = Quick(hand=["Galvanic Discharge"], mana=1, their_battlefield=[theirs])
    assert game.think_until() == played
    assert len(game.names(Zone.GRAVEYARD, THEM)) == len(played)


@pytest.mark.parametrize(("life", "left"), [(20, 12), (12, 12)])
def test_life_buys_cards_only_while_there_is_plenty(life, left):
    game = Quick(life=life, battlefield=["Sylvan Library"], fillers=20, library=[BEAR] * 3)
    game.think_until(Step.UPKEEP, THEM)
    game.think_until(Step.FIRST_MAIN, ME)
    assert game.life() == left


@pytest.mark.parametrize(("fourth", "played"), [("Swamp", []), ("Mountain", ["Raging Ravine"])])
def test_a_land_is_not_animated_with_its_own_mana(fourth, played):
    game = Quick(battlefield=["Raging Ravine", "Forest", "Forest", "Swamp", fourth])
    assert game.think_until() == played


@pytest.mark.parametrize("out", [["Urza's Mine"], ["Urza's Mine", "Urza's Power Plant"]])
def test_lands_that_make_more_together_are_assembled(out):
    game = Quick(battlefield=out, hand=["Swamp", "Urza's Mine", "Urza's Tower"])
    assert game.think_until() == ["Urza's Tower"]


def test_a_land_whose_mana_may_not_pay_for_the_spell_waits():
    game = Quick(hand=["Great Hall of the Biblioplex", "Island", "Delver of Secrets"])
    assert game.think_until() == ["Island", "Delver of Secrets"]
