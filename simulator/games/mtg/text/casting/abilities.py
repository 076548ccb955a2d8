"""A face's `abilities`: the paragraphs of a spell, and activated abilities."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.reading import COSTS, Line, Tree


def ability(line: Line, tree: Tree) -> Node:
    if tree["kind"] == "Spell":
        return w.spell(chain(line, tree))
    return w.activated(COSTS(line, tree["cost"]), chain(line, tree | {"cost": None}))
