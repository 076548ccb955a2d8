"""Trees that say less than their text, as phase gives them."""

import pytest
from msgspec.structs import replace

from simulator.effects.printing import script_of
from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.cards import real_card


def reading(text):
    card = real_card("Essence Warden")
    return read_card(replace(card, faces=(replace(card.front, text=text),)))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "At the beginning of combat on each opponent's turn, you gain 1 life.",
            "beginning_of(beginning_of_combat, not your_turn)",
        ),
        (
            "At the beginning of the upkeep of enchanted creature's controller, you gain 1 life.",
            "beginning_of(upkeep, controller(bearer))",
        ),
        ("When enchanted land is put into a graveyard, you gain 1 life.", "dies(bearer)"),
        ("Whenever you sacrifice one or more other creatures, you gain 1 life.", "batched("),
        ("If you would draw a card, you may put a study counter on this creature instead.", "may("),
        (
            "If this creature would be put into a graveyard from anywhere, exile it instead.",
            "from_zone(library",
        ),
    ],
)
def test_the_words_settle_what_the_tree_has_lost(text, words):
    read = reading(text)
    assert not read.gaps
    assert words in script_of(read.definition.abilities[-1])


@pytest.mark.parametrize(
    "text",
    [
        "When this creature dies, return it to the battlefield tapped under its owner's control"
        " at the beginning of their next upkeep.",
        "Whenever you cast your first Human creature spell each turn, that creature enters with"
        " an additional +1/+1 counter on it for each Dog you control.",
        "If a creature you control dealing combat damage to a player causes a triggered ability"
        " of a permanent you control to trigger, that ability triggers an additional time.",
    ],
)
def test_a_line_that_cannot_be_mended_is_not_played(text):
    assert [gap.text for gap in reading(text).gaps] == [text]
