"""The keywords of protection, attachment and types."""

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.nouns.filters import type_test
from simulator.games.mtg.text.nouns.terms import color_named, zone_named
from simulator.games.mtg.text.reading import (
    FILTERS,
    KEYWORDS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)

_QUALITIES = {
    "everything": ALWAYS,
    "monocolored": w.equal(w.color_count, 1),
    "multicolored": w.multicolored,
    "colorless": w.colorless,
    "each color": ~w.colorless,
    "chosencolor": w.of_chosen_color,
    "chosenplayer": w.controlled_by(w.chosen_player),
    "spells that are one or more colors": w.spell_at_hand & ~w.colorless,
    "sorceries": w.sorcery,
    **{
        f"{name}s": Node(name)
        for name in ("artifact", "creature", "enchantment", "instant", "land", "planeswalker")
    },
}
_PLURALS = {"Elves": "Elf", "Werewolves": "Werewolf", "Dwarves": "Dwarf", "Wolves": "Wolf"}

KEYWORDS.reads_as(
    {
        "Hexproof": w.hexproof,
        "Shroud": w.shroud,
        "Changeling": w.changeling,
        "Station": w.station,
        "ForMirrodin": w.abilities(),  # phase writes out its trigger
        "Devoid": w.devoid,
    }
)


def _quality(line: Line, tree: Tree) -> Node:
    kind, fields = kind_and_fields(tree)
    said = str(fields.get("data", kind))
    if kind == "Color":
        return w.of_color(color_named(said))
    if said.lower() in _QUALITIES:
        return _QUALITIES[said.lower()]
    if kind == "CardType" and (plural := said.capitalize()) in line.face.text:
        return type_test({"Subtype": _PLURALS.get(plural, plural.removesuffix("s"))})
    raise UnreadError(f"protection from {said}")


@KEYWORDS.reads("Protection")
def _protection(line: Line, **quality: Tree) -> Node:
    return w.protection(_quality(line, quality.get("data", quality)))


@KEYWORDS.reads("HexproofFrom")
def _hexproof_from(line: Line, data: Tree) -> Node:
    return w.hexproof_from(_quality(line, data))


@KEYWORDS.reads("Enchant")
def _enchant(line: Line, data: Tree) -> Node:
    kind, fields = kind_and_fields(data)
    if kind == "Player" or (kind == "Typed" and not fields.get("type_filters")):
        return w.enchant(FILTERS(line, data), Zone.PLAYERS)
    zones = [each["zone"] for each in fields.get("properties", ()) if each["type"] == "InZone"]
    return w.enchant(FILTERS(line, data), *map(zone_named, zones))


@KEYWORDS.reads("Reconfigure")
def _reconfigure(line: Line, data: Tree) -> Node:
    """phase writes out its two abilities, and that it is no creature while attached."""
    return w.can_enchant


@KEYWORDS.reads("Saddle")
def _saddle(line: Line, data: int) -> Node:
    return w.saddle(data)


@KEYWORDS.reads("Crew")
def _crew(line: Line, power: int) -> Node:
    return w.crew(power)
