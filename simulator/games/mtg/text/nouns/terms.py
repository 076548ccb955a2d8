"""phase's names for zones, colours, types, numbers, counters and comparisons."""

import re

from simulator.core.codes import Zone
from simulator.effects.tree import Node, w
from simulator.games.mtg.codes import Color, Step, Type
from simulator.games.mtg.text.reading import Tree, UnreadError

_NUMERALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_NUMERALS, start=1)}
_COUNTERS = {"P1P1": "+1/+1", "M1M1": "-1/-1"}
_STEPS = {
    "Untap": Step.UNTAP,
    "Upkeep": Step.UPKEEP,
    "Draw": Step.DRAW,
    "PreCombatMain": Step.FIRST_MAIN,
    "BeginCombat": Step.BEGINNING_OF_COMBAT,
    "DeclareAttackers": Step.DECLARE_ATTACKERS,
    "DeclareBlockers": Step.DECLARE_BLOCKERS,
    "CombatDamage": Step.COMBAT_DAMAGE,
    "EndCombat": Step.END_OF_COMBAT,
    "PostCombatMain": Step.SECOND_MAIN,
    "End": Step.END,
    "Cleanup": Step.CLEANUP,
}


def zone_named(name: Tree) -> Zone:
    if str(name).upper() not in Zone.__members__:
        raise UnreadError(f"zone {name}")
    return Zone[name.upper()]


def color_named(name: Tree) -> Color:
    if str(name).upper() not in Color.__members__:
        raise UnreadError(f"colour {name}")
    return Color[name.upper()]


def colors_named(names: Tree) -> Color:
    return Color(sum(map(color_named, names)))


def type_named(name: Tree) -> Type:
    """A card type or a supertype."""
    if str(name).upper() not in Type.__members__:
        raise UnreadError(f"type {name}")
    return Type[name.upper()]


def types_named(names: Tree) -> Type:
    return Type(sum(map(type_named, names)))


def step_named(name: Tree) -> Step:
    if str(name) not in _STEPS:
        raise UnreadError(f"step {name}")
    return _STEPS[name]


def counter_named(name: Tree) -> str:
    if not isinstance(name, str) or not re.fullmatch(r"\w+( strike)?|[+-]\d/[+-]\d", name):
        raise UnreadError(f"counter {name}")
    return _COUNTERS.get(name, name.lower())


def compared(left: Node, comparator: str, right: Node | int) -> Node:
    match comparator:
        case "GE":
            return left >= right
        case "GT":
            return left > right
        case "LE":
            return left <= right
        case "LT":
            return left < right
        case "EQ":
            return w.equal(left, right)
        case "NE":
            return ~w.equal(left, right)
    raise UnreadError(f"comparator {comparator}")
