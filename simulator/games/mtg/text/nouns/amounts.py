"""Numbers, and what they count."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.reading import AMOUNTS, Line


@AMOUNTS.reads("Fixed")
def _fixed(line: Line, value: int) -> Node:
    return w.fixed(value)
