"""Line numbers are those of rules/texts/duel-masters.ru.txt."""

import pytest

from tests.simulator.games.dm.table import FIRE, GRUNT, WALL, WATER, Position, card, spell

DOUBLE = card("Double", 5, "Double breaker")
CHIEF = card(
    "Chief", 2, "Evolution—Put on one of your Humans.\nDouble breaker", "Evolution Creature"
)
NEO = card("Neo", 2, "Neo evolution: You may put it on one of your fire creatures.", "Neo Creature")
MANA = [FIRE] * 6


def test_a_creature_waits_a_turn_unless_it_is_a_speed_attacker():  # lines 8 and 78
    runner = card("Runner", 2, "Speed attacker")
    position = Position(hand=[GRUNT, runner], mana=MANA).play(GRUNT, runner)
    assert position.attack() == 1
    assert position.next_turn().attack() == 2


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("", 1),
        ("Double breaker", 2),
        ("Triple breaker", 3),
        ("Quattro breaker", 4),
        ("World breaker", 5),
        ("Double breaker\nThis creature breaks one more shield.", 3),
        ("This creature can't attack.", 0),
        ("This creature can't attack players.", 0),
    ],
)
def test_shields_broken(text, broken):  # line 59
    assert Position(battle=[card("Attacker", 2, text)]).attack() == broken


def test_breaking_the_last_shield_does_not_win():  # line 60
    position = Position(battle=[DOUBLE], foe_shields=1)
    assert (position.attack(), position.foe.lost) == (1, False)
    position.next_turn().attack()
    assert position.foe.lost


def test_an_evolution_needs_a_base_of_its_race_and_attacks_at_once():  # line 80
    assert not Position(hand=[CHIEF], mana=MANA, battle=[card("Eel", 2, race="Fish")]).can_play(
        CHIEF
    )
    position = Position(hand=[GRUNT, CHIEF], mana=MANA).play(GRUNT, CHIEF)
    assert (position.in_play, position.attack()) == (["Chief"], 2)


def test_an_evolution_leaves_with_its_base():  # line 80
    ebb = spell("Ebb", 2, "Choose a creature in the battle zone and return it to its owner's hand.")
    position = Position(hand=[CHIEF, ebb], mana=MANA, battle=[GRUNT]).play(CHIEF, ebb)
    assert (position.in_play, position.hand) == ([], ["Chief", "Grunt"])


def test_a_neo_creature_enters_either_way():  # line 86
    alone = Position(hand=[NEO], mana=MANA).play(NEO)
    assert (alone.in_play, alone.attack()) == (["Neo"], 0)
    evolved = Position(hand=[NEO], mana=MANA, battle=[WALL]).play(NEO)
    assert (evolved.in_play, evolved.attack()) == (["Neo"], 1)


def test_a_granted_breaker_lasts_one_turn():
    text = 'One of your creatures gets "double breaker" until the end of the turn.'
    position = Position(hand=[spell("Magma", 3, text)], mana=MANA, battle=[WALL, GRUNT])
    assert position.play("Magma").attack() == 2
    assert position.next_turn().attack() == 1


def test_unleashed_walls_and_newcomers_attack():
    text = "This turn, ignore any effects that would prevent your creatures from attacking "
    text += "your opponent."
    position = Position(hand=[GRUNT, spell("Cutter", 4, text)], mana=MANA, battle=[WALL] * 3)
    assert position.play(GRUNT, "Cutter").attack() == 4
    assert position.next_turn().attack() == 1


def test_a_standing_condition_is_asked_at_each_attack():
    timid = card("Timid", 3, "While your opponent has no shields, this creature can't attack.")
    position = Position(battle=[timid, timid], foe_shields=1)
    assert (position.attack(), position.foe.lost) == (1, False)
    mixed = Position(battle=[GRUNT, timid], foe_shields=1)
    assert (mixed.attack(), mixed.foe.lost) == (1, True)


def test_a_one_colour_bonus_needs_every_mana_card():
    text = (
        'While all the cards in your mana zone are fire cards, this creature has "double breaker."'
    )
    assert Position(battle=[card("Pure", 4, text)], mana=[FIRE, FIRE]).attack() == 2
    assert Position(battle=[card("Pure", 4, text)], mana=[FIRE, WATER]).attack() == 1


def test_survivors_share_their_abilities():
    text = "Survivor: Whenever this creature attacks, you may draw a card."
    survivors = [card("Seer", 4, text, race="Survivor"), card("Kin", 2, race="Survivor")]
    position = Position(battle=[*survivors, GRUNT])
    assert (position.attack(), len(position.hand)) == (3, 2)


def test_a_creature_destroyed_after_its_attack_breaks_first():
    text = "When this creature attacks a player, destroy it after the attack."
    position = Position(battle=[card("Bomb", 1, text)])
    assert (position.attack(), position.graveyard) == (1, ["Bomb"])


def test_a_tap_ability_takes_the_place_of_an_attack():
    text = "This creature can't attack players.\nTap: Draw 2 cards."
    position = Position(battle=[card("Sage", 3, text)])
    assert (position.attack(), len(position.hand)) == (0, 2)


def test_a_tap_ability_waits_out_summoning_sickness():
    sage = card("Sage", 3, "This creature can't attack players.\nTap: Draw 2 cards.")
    position = Position(hand=[sage], mana=MANA).play(sage)
    assert (position.attack(), position.hand) == (0, [])
