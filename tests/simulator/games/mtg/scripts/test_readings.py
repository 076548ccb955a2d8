"""Cards whose trees can be lowered wrongly in a way that leaves no gap."""
# fmt: off
# ruff: noqa: C408

import pytest

from simulator.games.mtg.text.cards import read_card
from tests.simulator.games.mtg.printed import instant
from tests.simulator.games.mtg.scripts.scenes import do, scene

BEARS, GIANT = "Grizzly Bears", "Hill Giant"
CHANDRA = "Chandra, Torch of Defiance"

SCENES = [
    scene("Skyreach Manta", dict(hand="~", battlefield="Island; Island; Island; Forest; Forest"),
          do.play("Skyreach Manta"), size={"~": (2, 2)}),
    scene("Tooth and Nail", dict(hand=f"~; {BEARS}", mana=7, library=GIANT),
          do.play("Tooth and Nail", 1, GIANT, None), hand=f"{BEARS}; {GIANT}", battlefield=""),
    scene("Eldrazi Temple", dict(battlefield="~", hand="Drownyard Lurker", mana=1),
          offered={"Drownyard Lurker": False}),
    scene("Amped Raptor", dict(hand="~", mana=2, library=GIANT),
          do.play("Amped Raptor"), battlefield="~", exile=GIANT),
    scene("Amped Raptor", dict(hand="~", mana=2, library="Char"),
          do.play("Amped Raptor"), exile="Char"),
    scene("Amped Raptor", dict(hand="~", mana=2, library=BEARS),
          do.play("Amped Raptor", BEARS), battlefield=f"~; {BEARS}"),
    scene(CHANDRA, dict(battlefield="~", mana=2, library=BEARS),
          do.play(CHANDRA, BEARS), their_life=20),
    scene(CHANDRA, dict(battlefield="~", mana=2, library=BEARS),
          do.play(CHANDRA, 0), their_life=18),
    scene("Rivaz of the Claw", dict(battlefield="~", graveyard="Shivan Dragon", hand="Terminate",
                                    mana=8),
          do.play("Shivan Dragon"), do.play("Terminate", "Shivan Dragon"), exile="Shivan Dragon"),
    scene("Thief of Existence", dict(hand="~; Terminate", mana=5, their_battlefield="Mox Opal"),
          do.play("Thief of Existence", "Mox Opal"), do.play("Terminate"), their_hand="Filler"),
    scene("Ashling, the Limitless", dict(battlefield="~", hand="Air Elemental", mana=4),
          do.play("Air Elemental"), graveyard="Air Elemental", battlefield="~; Air Elemental"),
    scene("Spelunking", dict(battlefield="~", hand="Steam Vents"),
          do.play("Steam Vents", 0), is_tapped={"Steam Vents": False}),
    scene("Wall of Roots", dict(battlefield="~", hand="Llanowar Elves"),
          do.play("Llanowar Elves"), size={"~": (0, 4)}),
    scene("Wan Shi Tong, Librarian", dict(hand="~", mana=4),
          do.play("Wan Shi Tong, Librarian", 2), size={"~": (3, 3)}, hand="Filler"),
    scene("Emeritus of Ideation", dict(hand="~", mana=6),
          do.play("Emeritus of Ideation"), offered={"Ancestral Recall": True}),
    scene("Blaring Captain", dict(hand="~", mana=4),
          do.play("Blaring Captain", "me", 0), battlefield="~"),
    scene("Mossborn Hydra", dict(hand="~; Forest", mana=3),
          do.play("Mossborn Hydra"), do.play("Forest"), size={"~": (2, 2)}),
]


@pytest.mark.parametrize("row", SCENES, ids=lambda row: row.card)
def test_a_card_does_what_it_says(row):
    assert row.seen() == row.expected


@pytest.mark.parametrize("text", [
    "Choose target artifact. Its owner shuffles it into their library.",
    "This spell costs {1} less to cast for each land you control that could produce {C}.",
    "Discard a card. When you discard a land card this way, destroy target creature.",
    "Desertwalk",
])
def test_a_line_is_a_gap_if_the_parser_loses_part_of_it(text):
    assert [gap.text for gap in read_card(instant("Test", "{1}", text)).gaps] == [text]
