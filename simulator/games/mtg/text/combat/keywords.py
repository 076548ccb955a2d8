"""The keywords of combat and damage."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.reading import AMOUNTS, KEYWORDS, Line, Tree, UnreadError
from simulator.games.mtg.text.triggers.shared import RESTATED
from simulator.games.mtg.words.combat.declaring import KEYWORD_BITS

_PLAIN = (*KEYWORD_BITS, "flanking", "exalted", "mentor", "dethrone", "myriad", "enlist")
_NUMBERED = ("toxic", "bushido", "rampage", "afflict", "annihilator", "poisonous")

KEYWORDS.reads_as({word.title().replace("_", ""): Node(word) for word in _PLAIN})
KEYWORDS.reads_as({"Battlecry": w.battle_cry})
RESTATED.update(f"702.{rule}" for rule in (23, 25, 45, 70, 83, 86, 91, 105, 116, 130, 134, 154))


def _numbered(word: str) -> None:
    @KEYWORDS.reads(word.title())
    def keyword(line: Line, data: int) -> Node:
        return Node(word, (data,))


for _word in _NUMBERED:
    _numbered(_word)


@KEYWORDS.reads("Landwalk")
def _landwalk(line: Line, data: str) -> Node:
    if (word := f"{data.lower()}walk") not in KEYWORD_BITS:
        raise UnreadError(f"landwalk {data}")
    return Node(word)


@KEYWORDS.reads("Mobilize")
def _mobilize(line: Line, data: Tree) -> Node:
    return w.mobilize(AMOUNTS(line, data))
