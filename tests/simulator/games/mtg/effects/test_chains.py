from dataclasses import replace

import pytest

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step, Type
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR, OGRE, ELF = creature("Bear", 2, 2), creature("Ogre", 3, 3), creature("Elf", 1, 1)

GROWTH = made_up("Growth", w.spell(w.pump(w.target(w.creature), 3, 3)), types=Type.INSTANT)


def test_its_power_and_its_controller_are_last_known_information():
    game = Position(hand=["Swords to Plowshares", GROWTH], mana=1, their_battlefield=[BEAR])
    game.play("Growth")
    game.play("Swords to Plowshares")
    assert (game.life(), game.life(THEM)) == (20, 25)


def test_you_choose_from_the_target_players_hand():
    game = Position(hand=["Thoughtseize"], mana=1, their_hand=["Forest", BEAR, OGRE])
    game.answer("Thoughtseize", "them", None, None)
    assert (game.game.now.asked, game.options) == (ME, ["Bear", "Ogre"])
    game.resolve("Ogre")
    assert (game.names(Zone.GRAVEYARD, THEM), game.life(), game.life(THEM)) == (["Ogre"], 18, 20)


@pytest.mark.parametrize(("revolt", "left"), [(False, ["Ogre"]), (True, [])])
def test_instead_replaces_an_effect_and_its_own_condition(revolt, left):
    ogre = replace(OGRE, cost=4)
    game = Position(
        hand=["Fatal Push"], mana=1, battlefield=["Polluted Delta"], their_battlefield=[ogre]
    )
    if revolt:
        game.play("Polluted Delta")
    game.play("Fatal Push")
    assert game.names(Zone.BATTLEFIELD, THEM) == left


def test_what_cannot_be_done_is_not_offered_and_if_you_do_fails():
    game = Position(hand=["Abandon Attachments"], mana=2)
    game.play("Abandon Attachments")
    assert game.names(Zone.HAND) == []
    game = Position(hand=["Abandon Attachments", BEAR], mana=2)
    game.play("Abandon Attachments", 1)
    assert game.names(Zone.HAND) == ["Filler", "Filler"]


def test_if_you_do_after_a_mandatory_step_asks_whether_it_was_done():
    game = Position(hand=["Victimize"], mana=3, graveyard=[BEAR, OGRE])
    game.play("Victimize", "Bear")
    assert game.names(Zone.BATTLEFIELD) == []
    game = Position(hand=["Victimize"], mana=3, graveyard=[BEAR, OGRE], battlefield=[ELF])
    game.play("Victimize", "Bear")
    assert game.names(Zone.BATTLEFIELD) == ["Bear", "Ogre"]


def test_that_player_goes_on_though_they_had_nothing_to_sacrifice():
    game = Position(hand=["Archon of Cruelty"], mana=8, their_hand=[BEAR])
    game.play("Archon of Cruelty")
    assert (game.life(), game.life(THEM), game.names(Zone.GRAVEYARD, THEM)) == (23, 17, ["Bear"])


def test_all_players_choose_before_anything_is_put_onto_the_battlefield():
    game = Position(hand=["Show and Tell", BEAR, ELF], mana=3, their_hand=[OGRE])
    game.answer("Show and Tell", None, None, 1, "Elf")
    assert (game.game.now.asked, game.names(Zone.BATTLEFIELD)) == (THEM, [])
    game.resolve(1)
    assert (game.names(Zone.BATTLEFIELD), game.names(Zone.BATTLEFIELD, THEM)) == (["Elf"], ["Ogre"])


def test_what_each_player_sacrifices_dies_at_once():
    artist = creature("Artist", 0, 1, w.when(w.dies(w.creature), w.gain_life(1)), colors=1)
    game = Position(
        hand=["All Is Dust"], mana=7, battlefield=[artist], their_battlefield=[artist, BEAR]
    )
    game.play("All Is Dust")
    assert (game.life(), game.life(THEM), game.names(Zone.BATTLEFIELD, THEM)) == (22, 22, ["Bear"])


def test_you_draw_for_each_opponent_who_cannot_discard():
    game = Position(hand=["Refurbished Familiar"], mana=4, players=3, their_hand=[BEAR])
    game.play("Refurbished Familiar")
    assert (game.names(Zone.HAND), game.names(Zone.GRAVEYARD, THEM)) == (["Filler"], ["Bear"])


def test_life_lost_this_way_is_that_of_all_opponents():
    game = Position(hand=["Exsanguinate"], mana=5, players=3)
    game.play("Exsanguinate", 3)
    assert [game.life(each) for each in (1, 2, 3)] == [26, 17, 17]


def test_this_way_is_not_taken_over_by_a_draw_in_between():
    game = Position(hand=["Seasoned Pyromancer", "Forest", BEAR], mana=3)
    game.play("Seasoned Pyromancer", "Forest")
    assert game.names(Zone.BATTLEFIELD) == ["Seasoned Pyromancer", "Elemental"]


def test_a_reflexive_trigger_chooses_its_target_once_the_cost_is_paid():
    game = Position(battlefield=["Inti, Seneschal of the Sun", BEAR], hand=[ELF])
    game.attack("Inti, Seneschal of the Sun", "Bear")
    game.answer(None, None, 1)
    assert game.names(Zone.GRAVEYARD) == ["Elf"]
    game.resolve("Bear")
    assert game.size("Bear") == (3, 3)


def test_any_amount_of_energy_is_what_is_paid_and_not_x():
    cheap, dear = "Mogg Fanatic", "Goblin Ringleader"
    game = Position(hand=["Wrath of the Skies"], mana=6, their_battlefield=[cheap, dear])
    game.play("Wrath of the Skies", 4, 1)
    assert game.names(Zone.BATTLEFIELD, THEM) == [dear]


def test_a_mode_that_was_chosen_this_turn_is_not_offered_again():
    binning = made_up("Binning", w.spell(w.discard(2)))
    game = Position(battlefield=["Monument to Endurance"], hand=[binning, BEAR, ELF])
    game.answer("Binning", None, None, "Bear", 3)
    assert game.options == [1, 2]
    game.resolve(2)
    assert (game.life(THEM), game.names(Zone.BATTLEFIELD)[-1]) == (17, "Treasure")


def test_each_target_is_given_at_least_one_of_what_is_divided():
    shares = w.divide("shares", w.those("them"), 4)
    targets = w.target(w.creature, "them", 1, 4)
    giving = w.put_counters(targets, "+1/+1", w.share("shares"))
    spell = made_up("Gift", w.spell(w.do(w.targeting(targets), w.announcing(shares), giving)))
    game = Position(hand=[spell], battlefield=[BEAR, ELF])
    game.answer("Gift", "Bear", "Elf")
    assert game.options == [1, 2, 3]
    game.resolve(3)
    assert (game.size("Bear"), game.size("Elf")) == ((5, 5), (2, 2))


def test_a_number_that_each_opponent_loses_is_counted_for_you():
    game = Position(hand=["Gray Merchant of Asphodel"], mana=5, players=3)
    game.play("Gray Merchant of Asphodel")
    assert [game.life(each) for each in (1, 2, 3)] == [24, 18, 18]


def test_a_second_verb_has_the_subject_of_the_first():
    game = Position(hand=["Oildeep Gearhulk"], mana=4, their_hand=[BEAR])
    game.play("Oildeep Gearhulk", "them", "Bear")
    assert (game.names(Zone.HAND), game.names(Zone.HAND, THEM)) == ([], ["Filler"])


def test_x_that_is_paid_on_resolution_is_at_most_what_can_be_afforded():
    game = Position(hand=["Decree of Justice"], mana=5)
    game.answer(("Decree of Justice", 1), None, None, 1)
    assert game.options == [0, 1, 2]
    game.resolve(2)
    assert game.names(Zone.BATTLEFIELD) == ["Soldier", "Soldier"]


@pytest.mark.parametrize(("top", "size"), [("Opt", (3, 5)), ("Forest", (2, 4))])
def test_a_clash_is_won_only_with_a_higher_mana_value(top, size):
    game = Position(hand=["Oaken Brawler"], mana=4, library=[top])
    game.play("Oaken Brawler", 0, 0)
    assert game.size("Oaken Brawler") == size


def test_the_price_that_another_must_pay_counts_your_graveyard():
    game = Position(
        hand=["Opt"], mana=3, their_hand=["Circular Logic"], their_mana=3, their_graveyard=[ELF] * 3
    )
    game.answer("Opt", None, "Circular Logic")
    game.resolve()
    assert (game.names(Zone.GRAVEYARD), game.names(Zone.HAND)) == (["Opt"], [])


@pytest.mark.parametrize("paid", [0, 1, 3])
def test_one_or_more_energy_is_as_much_as_the_player_likes(paid):
    game = Position(battlefield=["Rampaging Aetherhood"])
    game.pass_until(Step.UPKEEP)
    game.resolve(paid)
    assert game.counters("Rampaging Aetherhood", "+1/+1") == paid


@pytest.mark.parametrize("paid", [0, 2])
def test_for_each_energy_paid_counts_the_energy(paid):
    game = Position(hand=[BEAR, "Aether Spike"], mana=7)
    game.answer("Bear", "Aether Spike")
    game.resolve(paid, 1)
    assert (game.names(Zone.BATTLEFIELD), game.mana()) == (["Bear"], 5 - paid)
