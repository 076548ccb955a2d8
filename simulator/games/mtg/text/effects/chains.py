"""An ability's chain of effects, and what each of them acts on."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    EFFECTS,
    GROUPS,
    Line,
    Tree,
    kind_and_fields,
    with_fields,
)


def chain(line: Line, ability: Tree) -> Node:
    """The effect of an ability's tree, whose cost and timing the caller has taken out."""
    return with_fields(_link, line, ability)


def _link(line: Line, effect: Tree, kind: str = "", sub_ability: Tree = None) -> Node:
    first = EFFECTS(line, effect)
    return w.do(first, chain(line, sub_ability)) if sub_ability else first


def acted_on(line: Line, target: Tree) -> Node:
    """The group that an effect's `target` field means: targeted, chosen, or referred to."""
    group = w.anything if kind_and_fields(target)[0] == "Any" else GROUPS(line, target)
    line.that = w.target(group, line.variable("target"))
    return line.that


@EFFECTS.reads("DealDamage")
def _deal_damage(line: Line, amount: Tree, target: Tree) -> Node:
    return w.damage(acted_on(line, target), AMOUNTS(line, amount))
