"""Text that reaches across the table. Line numbers are those of the full rules text."""

import pytest

from simulator.games.dm import codes, creatures
from tests.simulator.games.dm.table import (
    FIRE,
    GRUNT,
    NATURE,
    WATER,
    Position,
    card,
    creature,
    spell,
)

SMALL, MIDDLING, BIG = creature(1000), creature(3000), creature(5000)
GUARD = creature(1000, "Blocker", "Guard")
MANA = [FIRE] * 6
ENTERS = "When you put this creature into the battle zone, "


def cast(text, theirs, **mine):
    trick = spell("Trick", 1, text)
    return Position(hand=[trick], mana=MANA, against=theirs, **mine).play(trick)


@pytest.mark.parametrize(
    ("text", "destroyed"),
    [
        ("Destroy 1 of your opponent's creatures.", ["5000"]),
        ("Destroy 1 of your opponent's creatures that has power 4000 or less.", ["3000"]),
        ("Destroy one of your opponent's untapped creatures.", ["Guard"]),
        ('Destroy one of your opponent\'s creatures that has "blocker."', ["Guard"]),
        ("Destroy up to 2 of your opponent's creatures.", ["3000", "5000"]),
        ("Destroy all your opponent's creatures that have power 2000 or less.", ["1000", "Guard"]),
        ("Your opponent chooses 1 of his creatures and destroys it.", ["1000"]),
        ("One of your opponent's creatures gets -3000 power until the end of the turn.", ["3000"]),
        ("Destroy one of your opponent's water creatures.", []),  # line 88: as much as it can
    ],
)
def test_removal_takes_the_best_creature_that_it_may(text, destroyed):
    position = cast(text, {"battle": [SMALL, GUARD], "tapped": [MIDDLING, BIG]})
    assert (position.them.graveyard, position.graveyard) == (destroyed, ["Trick"])


def test_a_sweep_goes_by_power_as_it_is_on_both_sides():
    lord = creature(3000, "Each of your other Humans in the battle zone gets +2000 power.", "Lord")
    text = "Destroy all creatures that have power 2000 or less."
    position = cast(text, {"battle": [SMALL, lord]}, battle=[SMALL])
    assert (position.in_play, position.them.in_play) == ([], ["1000", "Lord"])


def test_a_bounced_evolution_takes_its_base_along():  # line 80
    chief = card("Chief", 2, "Evolution—Put on one of your Humans.", "Evolution Creature")
    ebb = spell("Ebb", 1, "Choose a creature in the battle zone and return it to its owner's hand.")
    position = Position(
        hand=[chief], mana=MANA, battle=[GRUNT], against={"hand": [ebb], "mana": MANA}
    )
    position.play(chief).pass_the_turn().play(ebb)
    assert (position.hand, position.in_play) == (["Chief", "Grunt"], [])


def test_a_creature_is_sent_to_the_mana_zone_or_the_top_of_the_deck():
    whom = "Choose one of your opponent's creatures in the battle zone and put it "
    assert cast(whom + "into his mana zone.", {"battle": [BIG]}).them.mana == ["5000"]
    them = cast(whom + "on top of his deck.", {"battle": [BIG]}).them
    assert (them.me.deck.cards[20], them.me.deck.on_top) == (them.row(BIG), 21)


def test_tapping_opens_a_creature_to_attack():
    text = "Choose 1 of your opponent's creatures in the battle zone and tap it."
    assert cast(text, {"battle": [SMALL]}, battle=[BIG]).targets(BIG) == ["player", "1000"]


def test_a_creature_can_be_attacked_as_though_it_were_tapped():
    text = (
        "Choose 1 of your opponent's untapped creatures in the battle zone. Your creatures can "
        "attack it this turn as though it were tapped."
    )
    position = cast(text, {"battle": [SMALL]}, battle=[BIG])
    assert position.targets(BIG) == ["player", "1000"]
    assert position.next_turn().targets(BIG) == ["player"]


def test_a_discard_goes_to_the_graveyard():  # line 38
    hand = {"hand": [BIG, WATER]}
    assert cast("Your opponent chooses and discards a card from his hand.", hand).them.hand == [
        "5000"
    ]
    assert cast("Your opponent discards all cards from his hand.", hand).them.hand == []
    peek = "Look at your opponent's hand and choose a card from it. Your opponent discards it."
    assert cast(peek, hand).them.graveyard == ["5000"]


def test_a_random_discard_takes_each_copy_as_often():
    trick = spell("Trick", 1, "Your opponent discards a card at random from his hand.")
    taken = 0
    for key in range(120):
        position = Position(hand=[trick], mana=[FIRE], against={"hand": [BIG, WATER, WATER]})
        position.foe.dice.key = key
        taken += position.play(trick).them.graveyard == ["5000"]
    assert 25 <= taken <= 55


def test_mana_destruction_takes_a_lone_civilization():
    text = "Choose a card in your opponent's mana zone and put it into his graveyard."
    assert cast(text, {"mana": [FIRE, FIRE, NATURE]}).them.mana == ["fire", "fire"]


def test_each_player_means_both():
    text = "Each player chooses a card in his mana zone and puts it into his graveyard."
    position = cast(text, {"mana": [WATER]})
    assert (len(position.mana), position.them.mana) == (5, [])


def test_a_shield_is_put_into_the_graveyard_in_a_duel_and_in_a_goldfish():
    text = "Choose one of your opponent's shields and put it into his graveyard."
    assert cast(text, {}).them.graveyard == ["fire"]
    assert cast(text, None).foe.shields.count == 4


def test_for_each_counts_as_it_resolves():
    text = "Your opponent discards a card at random from his hand for each Human you have in the "
    position = cast(text + "battle zone.", {"hand": [WATER] * 3}, battle=[GRUNT] * 2)
    assert position.them.hand == ["water"]


@pytest.mark.parametrize(
    ("text", "power"),
    [
        ("This creature gets +1000 power for each shield you have.", 6000),
        ("This creature gets +1000 power for each other fire creature in the battle zone.", 4000),
        ("This creature gets +1000 power for each other fire creature you have.", 2000),
        ("This creature gets +1000 power for each fire creature your opponent has.", 3000),
        ("While attacking, this creature gets +1000 power for each shield you have.", 1000),
        ("While you have a Human in the battle zone, this creature gets +2000 power.", 3000),
        ("While this creature is tapped, this creature gets +2000 power.", 1000),
        ("Survivor: This creature gets +1000 power.", 2000),
    ],
)
def test_standing_power(text, power):
    own = creature(1000, text, race="Survivor")
    assert Position(battle=[own, GRUNT], against={"battle": [BIG, BIG]}).power(own) == power


def test_a_lord_of_a_civilization_serves_both_players():
    lord = creature(1000, "Each other fire creature in the battle zone gets +2000 power.")
    position = Position(battle=[lord], against={"battle": [SMALL]})
    assert (position.power(lord), position.them.power(SMALL)) == (1000, 3000)


def test_a_tax_and_a_watcher_reach_the_other_side():
    tax = "Each fire creature costs 1 more to summon, and each fire spell costs 1 more to cast."
    watcher = creature(1000, "Whenever another creature is put into the battle zone, draw a card.")
    theirs = {"battle": [creature(1000, tax), watcher]}
    position = Position(hand=[GRUNT], mana=[FIRE] * 3, against=theirs).play(GRUNT)
    assert (position.untapped, position.them.hand) == ([], ["fire"])


def test_what_cannot_be_chosen_still_falls_to_a_sweep():
    text = "Whenever your opponent would choose a creature, he can't choose this one."
    theirs = {"battle": [creature(9000, text, "Elusive")]}
    assert cast("Destroy one of your opponent's creatures.", theirs).them.graveyard == []
    assert cast("Destroy all creatures.", theirs).them.graveyard == ["Elusive"]


def test_an_effect_can_start_a_battle():
    text = (
        "you may choose one of your opponent's creatures. This creature and that creature battle."
    )
    bully = creature(4000, ENTERS + text)
    position = Position(hand=[bully], mana=MANA, against={"battle": [BIG, MIDDLING]}).play(bully)
    assert (position.them.graveyard, position.graveyard) == (["3000"], [])


def test_a_grant_until_your_next_turn_covers_the_opponents():
    text = 'Until the start of your next turn, each of your creatures gets "Blocker."'
    position = cast(text, {"battle": [SMALL]}, battle=[BIG])
    position.pass_the_turn()
    assert creatures.traits_of(position.me, position.foe, 0) == codes.BLOCKER
    position.them.next_turn()
    assert creatures.traits_of(position.me, position.foe, 0) == 0


def test_an_empty_deck_loses_on_the_other_players_turn_too():  # line 61
    forced = creature(1000, "Whenever an opponent's creature attacks, draw a card.")
    position = Position(battle=[SMALL], against={"battle": [forced], "deck": [FIRE]})
    assert (position.attack_with(SMALL).foe.lost, position.them.shields) == (True, 5)
