"""The parts of a continuous effect."""

import re
from dataclasses import replace

from simulator.effects.tree import Node, w
from simulator.games.mtg.subtypes import BASIC_LAND_TYPES, Family, is_subtype
from simulator.games.mtg.text.casting.abilities import ability
from simulator.games.mtg.text.nouns.terms import color_named, colors_named, type_named, types_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    KEYWORDS,
    MODIFICATIONS,
    STATICS,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import SELF, says
from simulator.games.mtg.text.triggers.shared import trigger as triggered_ability

MODIFICATIONS.reads_as(
    {
        "RemoveAllAbilities": w.loses_all_abilities,
        "AddAllCreatureTypes": w.every_creature_type,
        "AddAllBasicLandTypes": w.is_a(" ".join(BASIC_LAND_TYPES)),
        "ChangeController": w.is_yours,
        "RemoveManaCost": w.has_no_cost,
        "SwitchPowerToughness": w.switched,
        "AssignNoCombatDamage": w.gains(w.assigns_no_damage),
        "KeepOwnAbility": w.keeps_abilities,  # not phase's: see `copies`
    }
)


def changes(line: Line, modifications: Tree) -> list[Node]:
    """A list of them, with what phase has split put together again."""
    inner = replace(line, recipient=w.it)
    read: list[Node] = []
    for tree in modifications:
        change = MODIFICATIONS(inner, tree)
        if read and (joined := _joined(read[-1], change)) is not None:
            read[-1] = joined
        else:
            read.append(change)
    return read


def _joined(one: Node, other: Node) -> Node | None:
    match one.word, other.word:
        case "gets", "gets" if (one.arguments[1], other.arguments[0]) == (0, 0):
            return w.gets(one.arguments[0], other.arguments[1])
        case "base_power", "base_toughness":
            return w.base_size(*one.arguments, *other.arguments)
        case "gains", "gains":
            (gained,) = one.arguments
            return w.gains([*(gained if isinstance(gained, tuple) else [gained]), *other.arguments])
    return None


def static(line: Line, tree: Tree) -> Node:
    """The abilities of a whole static's tree."""
    return STATICS(line, tree["mode"], **(tree | {"mode": None}))


def quoted(line: Line, tree: Tree) -> Line:
    """An ability that is granted has pronouns of its own."""
    return Line(line.card, line.face, tree.get("description") or line.text)


@MODIFICATIONS.reads("AddPower", "AddDynamicPower")
def _add_power(line: Line, value: Tree) -> Node:
    return w.gets(bonus(line, _amount(line, value)), 0)


@MODIFICATIONS.reads("AddToughness", "AddDynamicToughness")
def _add_toughness(line: Line, value: Tree) -> Node:
    return w.gets(0, bonus(line, _amount(line, value)))


@MODIFICATIONS.reads("SetPower", "SetPowerDynamic", "SetDynamicPower")
def _set_power(line: Line, value: Tree) -> Node:
    return w.base_power(_amount(line, value))


@MODIFICATIONS.reads("SetToughness", "SetToughnessDynamic", "SetDynamicToughness")
def _set_toughness(line: Line, value: Tree) -> Node:
    return w.base_toughness(_amount(line, value))


def bonus(line: Line, amount: Node | int) -> Node | int:
    """The X of "+X" or "-X" is never below 0, unless it doubles a size (CR 107.1b)."""
    if isinstance(amount, int) or says(line, r"\bdouble (?!strike)"):
        return amount
    if amount.word == "times" and isinstance(amount.arguments[1], Node):
        return w.times(amount.arguments[0], bonus(line, amount.arguments[1]))
    is_signed = re.search("'(power|toughness|life)'", repr(amount))
    return w.larger(amount, 0) if is_signed else amount


def _amount(line: Line, value: Tree) -> Node | int:
    return value if isinstance(value, int) else AMOUNTS(line, value)


@MODIFICATIONS.reads("AddKeyword")
def _add_keyword(line: Line, keyword: Tree) -> Node:
    if keyword == {"Protection": "ChosenColor"}:
        return w.gains_protection
    if keyword == "Changeling" and not says(line, "changeling"):
        return w.every_creature_type
    return w.gains(KEYWORDS(line, keyword))


@MODIFICATIONS.reads("RemoveKeyword")
def _remove_keyword(line: Line, keyword: Tree) -> Node:
    return w.loses(KEYWORDS(line, keyword))


@MODIFICATIONS.reads("GrantAbility")
def _grant_ability(line: Line, definition: Tree) -> Node:
    return w.gains(ability(quoted(line, definition), definition))


@MODIFICATIONS.reads("GrantTrigger")
def _grant_trigger(line: Line, trigger: Tree) -> Node:
    return w.gains(triggered_ability(quoted(line, trigger), trigger))


@MODIFICATIONS.reads("GrantStaticAbility")
def _grant_static(line: Line, definition: Tree) -> Node:
    return w.gains(static(quoted(line, definition), definition))


@MODIFICATIONS.reads("AddStaticMode")
def _add_rule(line: Line, mode: Tree) -> Node:
    if mode == "Goaded":
        raise UnreadError("a creature that would be goaded by its own controller")
    return w.gains(STATICS(quoted(line, {}), mode, affected=SELF))


@MODIFICATIONS.reads("AddType")
def _add_type(line: Line, core_type: str) -> Node:
    return w.is_also(type_named(core_type))


@MODIFICATIONS.reads("RemoveType")
def _remove_type(line: Line, core_type: str) -> Node:
    return w.is_not(type_named(core_type))


@MODIFICATIONS.reads("SetCardTypes")
def _set_types(line: Line, core_types: Tree) -> Node:
    return w.is_only(types_named(core_types))


@MODIFICATIONS.reads("AddSupertype")
def _add_supertype(line: Line, supertype: str) -> Node:
    return w.is_also(type_named(supertype))


@MODIFICATIONS.reads("RemoveSupertype")
def _remove_supertype(line: Line, supertype: str) -> Node:
    return w.is_not(type_named(supertype))


@MODIFICATIONS.reads("AddSubtype")
def _add_subtype(line: Line, subtype: str) -> Node:
    if not is_subtype(subtype) or " " in subtype or subtype not in line.face.text:
        raise UnreadError(f"subtype {subtype}")
    return w.is_a(subtype)


@MODIFICATIONS.reads("RemoveAllSubtypes")
def _remove_subtypes(line: Line, set_: str) -> Node:
    if set_.upper() not in Family.__members__:
        raise UnreadError(f"subtypes of {set_}")
    return w.loses_subtypes(Family[set_.upper()])


@MODIFICATIONS.reads("AddChosenSubtype")
def _add_chosen_subtype(line: Line, kind: str) -> Node:
    kinds = {"CreatureType": w.is_chosen_type, "BasicLandType": w.is_chosen_land_type}
    if kind not in kinds:
        raise UnreadError(f"chosen {kind}")
    return kinds[kind]


@MODIFICATIONS.reads("SetBasicLandType")
def _set_land_type(line: Line, land_type: str) -> Node:
    return w.is_plain_land(w.is_a(land_type))


@MODIFICATIONS.reads("SetChosenBasicLandType")
def _set_chosen_land_type(line: Line) -> Node:
    return w.is_plain_land(w.is_chosen_land_type)


@MODIFICATIONS.reads("SetColor")
def _set_color(line: Line, colors: Tree = ("Colorless",)) -> Node:
    return w.is_colored(colors_named(colors))


@MODIFICATIONS.reads("AddColor")
def _add_color(line: Line, color: str) -> Node:
    return w.is_colored(color_named(color), also=True)


@MODIFICATIONS.reads("AddChosenColor")
def _chosen_color(line: Line, mode: str) -> Node:
    return w.is_chosen_color(also=mode != "Set")


@MODIFICATIONS.reads("SetName")
def _set_name(line: Line, name: str) -> Node:
    return w.is_named(name)
