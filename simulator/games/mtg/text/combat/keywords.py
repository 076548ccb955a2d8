"""The keywords that combat and damage read."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.reading import KEYWORDS, Line, UnreadError
from simulator.games.mtg.words.combat import KEYWORD_BITS


def _plain(word: str) -> None:
    def keyword(line: Line) -> Node:
        return Node(word)

    KEYWORDS.reads(word.title().replace("_", ""))(keyword)


for _word in KEYWORD_BITS:
    _plain(_word)


@KEYWORDS.reads("Landwalk")
def _landwalk(line: Line, data: str) -> Node:
    if (word := f"{data.lower()}walk") not in KEYWORD_BITS:
        raise UnreadError(f"landwalk {data}")
    return Node(word)


@KEYWORDS.reads("Toxic")
def _toxic(line: Line, data: int) -> Node:
    return w.toxic(data)
