import pytest

from simulator.engine.state import NO_CARD
from simulator.games.dm.policy import charging
from tests.simulator.games.dm.table import FIRE, GRUNT, WALL, WATER, Position, card, land, spell

THREE = card("Three", 3)


def charged(**zones):
    position = Position(**zones)
    row = charging.card_to_charge(position.me, position.foe)
    return None if row == NO_CARD else position.rows[row].face.name


def test_it_charges_what_a_goldfish_has_no_use_for():
    assert charged(hand=[GRUNT, THREE, WALL], mana=[FIRE]) == "Wall"


def test_it_charges_a_trick_sooner_than_an_attacker():
    trick = spell("Trick", 5, 'Each of your creatures gets "triple breaker" this turn.')
    assert charged(hand=[card("Five", 5), trick], mana=[FIRE]) == "Trick"


def test_it_charges_a_spell_that_needs_a_graveyard_sooner_than_a_dear_attacker():
    recall = spell("Recall", 2, "Return a creature from your graveyard to your hand.")
    assert charged(hand=[card("Five", 5), recall]) == "Recall"


def test_it_charges_an_evolution_that_breaks_no_more_than_its_base():
    evolution = card("Evolved", 3, "Evolution—Put on one of your creatures.", "Evolution Creature")
    assert charged(hand=[card("Five", 5), evolution], battle=[GRUNT]) == "Evolved"


def test_it_charges_the_civilization_that_this_turns_play_needs():
    assert charged(hand=[GRUNT, THREE, WATER], mana=[WATER]) == "Three"


def test_it_charges_a_multicoloured_card_when_the_mana_is_not_needed():
    steam = land("fire water")
    assert charged(hand=[GRUNT, steam, FIRE]) == "fire water"
    assert charged(hand=[GRUNT, steam, FIRE], mana=[FIRE]) == "fire"


def test_it_keeps_a_hand_that_it_can_already_pay_for():
    assert charged(hand=[GRUNT, GRUNT], mana=[FIRE] * 4) is None


def test_two_small_creatures_beat_one_larger():
    position = Position(hand=[THREE, GRUNT, GRUNT], mana=[FIRE] * 4).let_the_policy_play()
    assert position.in_play == ["Grunt", "Grunt"]


def test_it_takes_the_win_over_the_bigger_creature():
    hand = [card("Giant", 4, "Triple breaker"), card("Runner", 4, "Speed attacker")]
    position = Position(hand=hand, mana=[FIRE] * 4, battle=[GRUNT], foe_shields=1)
    position.let_the_policy_play().attack()
    assert position.foe.lost


def test_the_biggest_breaker_attacks_first():
    position = Position(battle=[GRUNT, card("Double", 5, "Double breaker")], foe_shields=2)
    position.attack()
    assert position.foe.lost


def test_it_does_not_cast_what_would_only_hurt_it():
    sweep = spell("Sweep", 1, "Destroy all creatures.")
    assert Position(hand=[sweep], mana=[FIRE], battle=[GRUNT]).let_the_policy_play().hand == [
        "Sweep"
    ]


@pytest.mark.parametrize("power", ["-5000", "0000+"])
def test_a_creature_with_no_power_of_its_own_is_only_mana(power):
    position = Position(hand=[card("Husk", 1, power=power)], mana=[FIRE]).let_the_policy_play()
    assert position.in_play == []
