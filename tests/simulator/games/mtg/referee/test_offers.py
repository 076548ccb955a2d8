"""No play is offered that would have to be taken back (CR 601.2e, 733)."""

from simulator.core.codes import Zone
from tests.simulator.games.mtg.cards import creature
from tests.simulator.games.mtg.positions import THEM, Position

BEAR = creature("Bear", 2, 2)
TOWN = "This Town Ain't Big Enough"


def test_a_discount_for_a_target_needs_one_that_the_spell_can_have():
    game = Position(hand=["Ride's End", "Elegant Parlor"], their_battlefield=[BEAR], mana=2)
    game.play("Elegant Parlor", None)
    assert game.is_tapped("Elegant Parlor")
    assert game.options == [None]


def test_an_optional_target_must_be_taken_if_only_its_discount_pays_for_the_spell():
    game = Position(hand=[TOWN], battlefield=["Island"], their_battlefield=[BEAR], mana=1)
    assert game.options == [None]
    game = Position(hand=[TOWN], battlefield=["Ornithopter"], their_battlefield=[BEAR], mana=2)
    game.play(TOWN, "Bear")
    assert (game.names(Zone.HAND), game.names(Zone.HAND, THEM)) == (["Ornithopter"], ["Bear"])


def test_a_creature_that_harmonizes_cannot_also_make_mana():
    zones = {"graveyard": ["Winternight Stories"], "battlefield": ["Llanowar Elves"]}
    assert Position(mana=3, **zones).options == [None]
    assert Position(mana=4, **zones).options == ["Winternight Stories", None]
