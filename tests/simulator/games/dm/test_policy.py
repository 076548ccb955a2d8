import random

from simulator.engine.records import clone
from simulator.engine.state import NO_CARD
from simulator.games.dm import board, game, policy, rules
from simulator.games.dm.layout import goldfish_table
from tests.simulator.games.dm.real import players_plans
from tests.simulator.games.dm.table import FIRE, GRUNT, WALL, WATER, Position, card, land, spell

THREE = card("Three", 3)


def charged(**zones):
    position = Position(**zones)
    row = policy.card_to_charge(position.me)
    return None if row == NO_CARD else position.rows[row].face.name


def test_it_charges_what_a_goldfish_has_no_use_for():
    assert charged(hand=[GRUNT, THREE, WALL], mana=[FIRE]) == "Wall"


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


def choices(table):
    """The charge and first play of a turn; after those, a card may have shown something new."""
    me, foe = table.seats
    rules.untap(me)
    mana = policy.card_to_charge(me)
    rules.charge(table.log, me, mana)
    play = policy.face_to_play(me, foe, board.playable(me, foe, me.hand.cards))
    if play != NO_CARD:
        rules.pay(me, board.price_of(me, foe, play), me.faces[play].civs)
    return mana, play, int(me.mana.untapped)


def test_its_choices_do_not_depend_on_hidden_cards():
    chance, plays = random.Random(1), 0
    for plan in players_plans()[::3]:
        table = goldfish_table(plan)
        for seat in range(2):
            rules.set_up(table.log, table.seats[seat], 1, 0, seat)
        for turn in range(1, 5):
            game.take_turn(table, 0, turn)
            other = clone(table)
            deck, shields = other.seats[0].deck, other.seats[0].shields
            hidden = [*deck.cards[: deck.count], *shields.cards[: shields.count]]
            chance.shuffle(hidden)
            deck.cards[: deck.count] = hidden[: deck.count]
            shields.cards[: shields.count] = hidden[deck.count :]
            deck.stream.key = chance.getrandbits(62)
            seen = choices(clone(table))
            assert choices(other) == seen
            plays += seen[1] != NO_CARD
    assert plays > 30
