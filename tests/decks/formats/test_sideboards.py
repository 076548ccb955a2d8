"""The sideboards of Berserk and Heroes."""

import pytest

from decks.decklist import Zone
from decks.formats import FORMATS
from decks.squads import Terms, check_squad
from tests.decks.formats.judging import berserk, codes, deck_of, heroes, judge, line, only, singles

HERO = line(1, heroes("Warden", "Hero", colors=("forest",)), Zone.HERO)
DECKS = {
    "berserk": (berserk, singles(30, berserk)),
    "berserk-classic": (berserk, singles(30, berserk)),
    "heroes": (heroes, [HERO, *singles(40, heroes)]),
    "heroes-general": (heroes, [HERO, *singles(60, heroes)]),
}


@pytest.mark.parametrize("format_id", DECKS)
def test_a_sideboard_is_a_zone_of_up_to_ten(format_id):
    make, deck = DECKS[format_id]
    ten = judge(format_id, *deck, *singles(10, make, Zone.SIDE))
    assert (codes(ten), ten.counts["side"]) == ([], 10)
    only(judge(format_id, *deck, *singles(11, make, Zone.SIDE)), "zone-size")


@pytest.mark.parametrize("format_id", ["berserk", "heroes"])
def test_copies_add_up_over_both_zones(format_id):
    make, deck = DECKS[format_id]
    wolf = make("Wolf")
    assert codes(judge(format_id, *deck, line(2, wolf), line(1, wolf, Zone.SIDE))) == []
    only(judge(format_id, *deck, line(2, wolf), line(2, wolf, Zone.SIDE)), "copy-limit")


def test_a_sideboard_does_not_fill_the_deck():
    only(judge("berserk", *singles(29, berserk), *singles(10, berserk, Zone.SIDE)), "deck-size")


def test_a_sideboard_keeps_to_the_heros_element_unless_it_is_the_rest_of_a_pool():
    _make, deck = DECKS["heroes"]
    stranger = heroes("Bog Imp", colors=("swamp",))
    only(judge("heroes", *deck, line(1, stranger, Zone.SIDE)), "element")
    assert codes(judge("heroes-limited", *deck, line(25, stranger, Zone.SIDE))) == []


def test_a_squad_takes_nothing_from_the_sideboard():
    cards = deck_of(line(1, berserk("Wolf")), line(1, berserk("Bear"), Zone.SIDE))
    assert [each.name for each in check_squad(cards, Terms.of(FORMATS["berserk"])).squad] == [
        "Wolf"
    ]
