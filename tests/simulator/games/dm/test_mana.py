"""Line numbers are those of rules/texts/duel-masters.ru.txt, or name its digest."""

from simulator.games.dm import rules
from tests.simulator.games.dm.table import (
    FIRE,
    GRUNT,
    NATURE,
    WATER,
    Position,
    card,
    face,
    land,
    spell,
    two_faced,
)

STEAM = land("fire water")
HYBRID = card("Hybrid", 2, civs="fire water")


def can_play(wanted, **zones):
    return Position(hand=[wanted], **zones).can_play(wanted)


def test_a_card_needs_its_cost_and_its_civilization():  # lines 78 and 88
    assert can_play(GRUNT, mana=[FIRE, WATER])
    assert not can_play(GRUNT, mana=[FIRE])
    assert not can_play(GRUNT, mana=[WATER, WATER])


def test_one_multicoloured_mana_supplies_one_civilization():  # the digest, “A game”
    assert not can_play(HYBRID, mana=[STEAM, NATURE])
    assert can_play(HYBRID, mana=[STEAM, FIRE])
    assert can_play(HYBRID, mana=[STEAM, STEAM])


def test_payment_gives_each_civilization_a_card_of_its_own():
    position = Position(hand=[HYBRID], mana=[STEAM, WATER, NATURE]).play(HYBRID)
    assert position.untapped == ["nature"]


def test_one_fire_mana_pays_for_one_fire_card_only():
    position = Position(hand=[GRUNT, GRUNT], mana=[FIRE, WATER, WATER, WATER]).play(GRUNT)
    assert position.untapped == ["water", "water"]
    assert not position.can_play(GRUNT)


def test_payment_spares_the_civilizations_of_the_next_plays():
    position = Position(hand=[GRUNT] * 3, mana=[FIRE] * 3 + [WATER] * 3).let_the_policy_play()
    assert position.in_play == ["Grunt"] * 3


def test_a_multicoloured_card_is_charged_tapped():  # the digest, “A game”
    position = Position(hand=[STEAM, FIRE])
    for each in (STEAM, FIRE):
        rules.charge(position.log, position.me, position.row(each))
    assert position.untapped == ["fire"]
    assert position.next_turn().untapped == ["fire", "fire water"]


def test_boosted_mana_can_be_spent_at_once():
    boost = spell("Boost", 2, "Put the top 2 cards of your deck into your mana zone.")
    position = Position(hand=[boost, GRUNT], mana=[FIRE] * 2).play(boost, GRUNT)
    assert (len(position.mana), position.graveyard, position.me.deck.count) == (4, ["Boost"], 18)


def test_a_charger_becomes_mana():
    charger = spell("Charger", 1, "Charger")
    position = Position(hand=[charger], mana=[FIRE]).play(charger)
    assert (position.untapped, position.graveyard) == (["Charger"], [])


def test_a_twinpact_is_played_as_either_half_and_is_mana_of_both():  # line 10
    twin = two_faced(
        "twinpact", face("Body", 5), face("Trick", 1, "Draw a card.", "Spell", civs="water")
    )
    position = Position(hand=[twin], mana=[WATER], deck=[NATURE] * 9).play("Trick")
    assert (position.hand, position.graveyard) == (["nature"], ["Body"])
    assert Position(hand=[twin], mana=[FIRE] * 5).play("Body").in_play == ["Body"]
    assert can_play(HYBRID, mana=[twin, twin])


def test_discounts_add_up_to_their_floor():
    text = "Your Dragons each cost 2 less to summon. They can't cost less than 2."
    bird, dragon = card("Bird", 3, text), card("Dragon", 5, race="Armored Dragon")
    lizard = card("Lizard", 5, race="Dragonoid")
    assert can_play(dragon, battle=[bird], mana=[FIRE] * 3)
    assert not can_play(lizard, battle=[bird], mana=[FIRE] * 3)
    assert can_play(dragon, battle=[bird, bird], mana=[FIRE] * 2)
    assert not can_play(dragon, battle=[bird, bird], mana=[FIRE])


def test_a_tax_falls_on_its_owner_too():
    tax = "Each fire creature costs 1 more to summon, and each fire spell costs 1 more to cast."
    assert not can_play(GRUNT, battle=[card("Taxman", 4, tax)], mana=[FIRE] * 2)
    assert can_play(GRUNT, battle=[card("Taxman", 4, tax)], mana=[FIRE] * 3)


def test_sympathy_takes_one_off_for_each_creature():
    leader = card("Leader", 5, "Sympathy: Humans")
    assert can_play(leader, battle=[GRUNT] * 3, mana=[FIRE] * 2)
    assert not can_play(leader, battle=[GRUNT] * 2, mana=[FIRE] * 2)


def test_gravity_zero_needs_no_mana_at_all():
    text = (
        "Gravity Zero—If you have 2 or more Humans in the battle zone, "
        "you may summon this creature for no cost."
    )
    assert can_play(card("Zero", 7, text), battle=[GRUNT] * 2)
    assert not can_play(card("Zero", 7, text), battle=[GRUNT])


def test_a_ban_on_spells_binds_its_owner():
    lord = card("Lord", 6, "Players can't cast spells other than light spells.")
    assert not can_play(spell("Burn", 1), battle=[lord], mana=[FIRE])
    assert can_play(spell("Ray", 1, civs="light"), battle=[lord], mana=[land("light")])
