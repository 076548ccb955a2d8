"""Activated abilities and their restrictions (CR 602), and what a card does in an opening hand."""

from simulator.core.codes import Zone
from simulator.effects.tree import Node, w
from simulator.games.mtg.text.casting.costs import joined, with_its_x
from simulator.games.mtg.text.casting.options import timing
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    COSTS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
    with_fields,
)
from simulator.games.mtg.text.trees import SELF, mentions

_TERMS = (
    "cost",
    "activation_restrictions",
    "activation_zone",
    "cost_reduction",
    "activator_filter",
)
_REMARKS = ("ability_tag", "consumes_source")


def ability(line: Line, tree: Tree) -> Node:
    """One of the `abilities` of a face that is no paragraph of a spell, or one that is granted."""
    if tree["kind"] == "BeginGame":
        return w.in_opening_hand(chain(line, tree))
    is_rule = tree["kind"] == "Spell" and mentions(tree["effect"], "DamagePreventionDisabled")
    if is_rule and "Damage can't be prevented." in line.face.text.splitlines():
        return w.cant_be_prevented
    if tree["kind"] != "Activated":
        raise UnreadError("a paragraph of a spell, on a permanent")
    costs = with_fields(_costs, line, {name: tree.get(name) for name in _TERMS})
    effect = chain(line, {n: each for n, each in tree.items() if n not in (*_TERMS, *_REMARKS)})
    if _is_mana_ability(tree) and not line.targets:
        written = w.mana_ability(costs, effect)
    else:
        written = w.activated(costs, effect)
    zone = zone_named(tree.get("activation_zone") or _zone_of_cost(tree["cost"]))
    if "only if this card is in your graveyard" in line.text:
        zone = Zone.GRAVEYARD
    return written if zone == Zone.BATTLEFIELD else w.from_zone(zone, written)


def _is_mana_ability(tree: Tree) -> bool:
    """CR 605.1a."""
    if mentions(tree["cost"], "Loyalty", "loyalty"):
        return False
    while tree and tree["effect"]["type"] != "Mana":
        tree = tree.get("sub_ability")
    return bool(tree)


def _zone_of_cost(cost: Tree) -> str:
    """An ability that moves its own card out of a zone works only there (CR 113.6m)."""
    for part in cost.get("costs") or [cost]:
        if part.get("self_ref"):
            return "Hand"
        if part.get("zone") and part.get("filter") == SELF:
            return str(part["zone"])
    return "Battlefield"


def _costs(
    line: Line,
    cost: Tree,
    activation_restrictions: Tree = (),
    activation_zone: Tree = None,
    cost_reduction: Tree = None,
) -> Node:
    parts = [with_its_x(line, COSTS(line, cost))]
    for each in activation_restrictions:
        if parts[0].word != "loyalty" or each["type"] != "AsSorcery":
            parts.append(_restriction(line, each))
    if cost_reduction:
        parts.append(with_fields(_reduction, line, cost_reduction))
    return joined(*parts)


def _restriction(line: Line, tree: Tree) -> Node:
    others = sum(" once" in each for each in line.face.text.splitlines()) > 1
    name = (line.text,) if others else ()
    match kind_and_fields(tree)[0]:
        case "AsSorcery":
            return w.as_sorcery
        case "AsInstant":
            return w.as_instant
        case "OnlyOnceEachTurn":
            return w.once_a_turn(*name)
        case "OnlyOnce":
            return w.only_once(*name)
    return w.only_when(timing(line, tree))


def _reduction(line: Line, amount_per: int, count: Tree) -> Node:
    less = AMOUNTS(line, count)
    return w.generic_mana(-(less if amount_per == 1 else amount_per * less))
