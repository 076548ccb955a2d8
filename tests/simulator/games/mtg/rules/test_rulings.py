"""Fine points of the rule book, each in the position where it decides something."""

import pytest

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Standing, Step, Type
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.cards import creature, made_up, real_card
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEARS, GIANT = "Grizzly Bears", "Hill Giant"
NO, YES = 0, 1


def spell(effect):
    return made_up("Spell", w.spell(effect), types=Type.INSTANT)


def test_a_negative_x_is_zero_107_1b():
    game = Position(
        battlefield=["Wild Beastmaster", BEARS], hand=[spell(w.pump(w.power <= 1, -3, 0))]
    )
    game.play("Spell")
    game.attack("Wild Beastmaster")
    game.resolve()
    assert (game.size("Wild Beastmaster"), game.size(BEARS)) == ((-2, 1), (2, 2))


def test_lifelink_gains_once_for_all_that_a_source_damages_702_15e():
    burner = creature("Burner", 1, 1, w.lifelink, w.activated((), w.damage(w.opponents, 1)))
    game = Position(battlefield=[burner, "Ajani's Pridemate"], their_battlefield=[BEARS, GIANT])
    game.play("Burner")
    assert (game.life(), game.size("Ajani's Pridemate")) == (22, (3, 3))


@pytest.mark.parametrize(
    ("first", "second", "clues"), [((BEARS, GIANT), (), 1), ((BEARS,), (GIANT,), 2)]
)
def test_damage_to_a_player_triggers_for_each_player_603_2c(first, second, clues):
    game = Position(battlefield=["Ongoing Investigation", BEARS, GIANT], players=3)
    game.pass_priority()
    game.answer(*first, *((None, *second) if second else ()))
    game.finish_combat()
    assert game.names(Zone.BATTLEFIELD).count("Clue") == clues


def test_a_stolen_attacker_leaves_combat_at_once_506_4():
    game = Position(battlefield=[BEARS], their_hand=[spell(w.gain_control(w.creature))])
    game.attack(BEARS)
    game.answer(None, "Spell")
    game.resolve()
    assert game.game.now.phase == Step.DECLARE_ATTACKERS
    assert not game[BEARS].status & Standing.ATTACKING


@pytest.mark.parametrize(("creatures", "hand"), [([], ["Pacifism"]), ([BEARS], [])])
def test_an_aura_with_nothing_to_enchant_stays_where_it_is_303_4g(creatures, hand):
    putting = spell(w.put_onto_battlefield(w.cards(w.you, Zone.HAND)))
    game = Position(hand=[putting, "Pacifism"], battlefield=creatures)
    game.play("Spell")
    assert (game.names(Zone.HAND), game.names(Zone.GRAVEYARD)) == (hand, ["Spell"])


def test_an_aura_is_found_in_the_graveyard_once_its_bearer_has_died_400_7f():
    game = Position(hand=["Journey to Eternity", "Shock"], battlefield=[BEARS], mana=4)
    game.play("Journey to Eternity")
    game.play("Shock", BEARS)
    assert game.names(Zone.BATTLEFIELD) == [BEARS, "Atzal, Cave of Eternity"]


def sizes(game):
    traits = [game.game.objects[it].traits for it in game.things(Zone.BATTLEFIELD)]
    return [(each.power, each.toughness) for each in traits]


def test_a_copy_of_a_token_has_the_size_that_it_was_created_with_111_3():
    game = Position(hand=["Slime Molding", "Cackling Counterpart"], mana=7)
    game.play("Slime Molding", 3)
    game.play("Cackling Counterpart")
    assert sizes(game) == [(3, 3), (3, 3)]


def test_a_copy_of_a_copy_has_its_exceptions_707_9b():
    game = Position(hand=["Quicksilver Gargantuan", "Clone"], their_battlefield=[BEARS], mana=11)
    game.play("Quicksilver Gargantuan", YES)
    game.play("Clone", YES, (BEARS, 1))
    assert sizes(game) == [(7, 7), (7, 7)]


def test_a_star_counts_in_a_library_604_3():
    game = Position(
        hand=["Recruiter of the Guard"],
        library=["Tarmogoyf", BEARS],
        graveyard=["Shock", "Island"],
        mana=3,
    )
    game.answer("Recruiter of the Guard")
    game.pass_priority()
    game.answer(YES)
    assert {"Tarmogoyf", BEARS} & set(game.options) == {BEARS}


def test_what_doubles_the_counters_of_effects_does_not_double_a_cost_614_16():
    game = Position(battlefield=["Doubling Season"], hand=["Elspeth, Knight-Errant"], mana=4)
    game.play("Elspeth, Knight-Errant")
    game.play("Elspeth, Knight-Errant")
    assert game.counters("Elspeth, Knight-Errant", "loyalty") == 9
    assert game.names(Zone.BATTLEFIELD).count("Soldier") == 2


@pytest.mark.parametrize(("others", "damage"), [([], 0), (["Sunspine Lynx"], 2)])
def test_a_shield_counter_prevents_only_what_can_be_122_1c(others, damage):
    shielded = creature("Shielded", 3, 3, w.enters_with("shield"))
    game = Position(hand=[shielded, "Shock"], battlefield=others, mana=1)
    game.play("Shielded")
    game.play("Shock", "Shielded")
    assert (game["Shielded"].damage, game.counters("Shielded", "shield")) == (damage, 0)


def test_a_land_that_is_animated_again_and_again_has_each_trigger():
    game = Position(battlefield=["Raging Ravine"], mana=40)
    for _ in range(10):
        game.play("Raging Ravine")
    game.attack("Raging Ravine")
    game.resolve()
    assert game.size("Raging Ravine") == (13, 13)


def test_for_as_long_as_you_control_does_not_resume_611_2b():
    lending = spell(w.gain_control(w.named("Master Thief"), w.end_of_turn))
    game = Position(
        hand=["Master Thief"], their_hand=[lending], their_battlefield=["Ornithopter"], mana=4
    )
    game.play("Master Thief")
    game.answer(None, "Spell")
    game.resolve()
    game.pass_until(Step.UPKEEP, THEM)
    assert game.names(Zone.BATTLEFIELD) == ["Master Thief"]


def test_what_a_spell_targets_twice_becomes_its_target_once_115_3():
    game = Position(hand=["Seeds of Strength"], battlefield=["Bonecrusher Giant"], mana=2)
    game.play("Seeds of Strength")
    assert game.life() == 18


def test_an_effect_ends_when_the_turn_of_a_departed_player_would_begin_800_4m():
    parting = spell(w.do(w.affect(w.creature, w.gets(-1, 0), w.next_turn), w.lose_game))
    game = Position(battlefield=[BEARS], their_hand=[parting], players=3)
    game.answer(None, "Spell")
    game.resolve()
    before = game.size(BEARS)
    game.pass_until(Step.UPKEEP, 3)
    assert (before, game.size(BEARS)) == ((1, 2), (2, 2))


@pytest.mark.parametrize("is_discarded", [False, True])
def test_mayhem_needs_a_discard_702_187(is_discarded):
    hand = w.cards(w.you, Zone.HAND)
    binning = w.discard_these(hand) if is_discarded else w.put(hand, Zone.GRAVEYARD)
    game = Position(hand=[spell(binning), creature("Punk", 1, 1, w.mayhem(w.mana("{0}")))])
    game.play("Spell")
    assert ("Punk" in game.options) == is_discarded


def test_cumulative_upkeep_is_not_paid_in_part_702_24a():
    game = Position(battlefield=["Elephant Grass"], mana=2)
    for answers in ([YES], []):
        game.pass_until(Step.UPKEEP, THEM)
        game.pass_until(Step.UPKEEP, ME)
        game.resolve(*answers)
    assert (game.names(Zone.BATTLEFIELD), game.mana()) == ([], 1)


def test_no_mana_cost_is_not_a_cost_of_zero_202_1b():
    library = ["Great Furnace", "Lotus Bloom", "Ornithopter", "Mox Opal"]
    free = w.cards(w.you, Zone.LIBRARY, w.costs_exactly("{0}"))
    game = Position(hand=[spell(w.put(free, Zone.HAND))], library=library)
    game.play("Spell")
    assert sorted(game.names(Zone.HAND)) == ["Mox Opal", "Ornithopter"]


def test_two_copies_of_a_card_are_both_spliced_702_47b():
    game = Position(hand=["Desperate Ritual"] * 3, mana=6)
    game.play("Desperate Ritual", YES, YES)
    assert game.mana() == 9


@pytest.mark.parametrize(
    "name", ["Emrakul, the Promised End", "Deceit", "Phantom Nishoba", "Dracogenesis"]
)
def test_a_line_that_is_played_only_roughly_is_named(name):
    read = read_card(real_card(name))
    assert read.gaps
    assert not read.left_out


@pytest.mark.parametrize("name", ["Heartfire Hero", "Omniscience", "Elephant Grass"])
def test_a_like_wording_that_is_played_exactly_is_not_named(name):
    assert not read_card(real_card(name)).gaps
