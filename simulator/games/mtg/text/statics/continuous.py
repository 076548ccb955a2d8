"""Static abilities that change what objects are (CR 611.3)."""

from dataclasses import replace

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Color, Type
from simulator.games.mtg.text.nouns.terms import colors_named, zone_named
from simulator.games.mtg.text.reading import (
    CONDITIONS,
    FILTERS,
    GROUPS,
    STATICS,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.statics.modifications import changes
from simulator.games.mtg.text.trees import says

_NOT_PERMANENTS = {"Card", "Instant", "Sorcery"}
_OF_CHOSEN_TYPE = {"type": "Typed", "properties": [{"type": "IsChosenCreatureType"}]}


@STATICS.reads("Continuous")
def _continuous(
    line: Line,
    affected: Tree,
    modifications: Tree,
    condition: Tree = None,
    active_zones: Tree = (),
    characteristic_defining: bool = False,
) -> Node:
    check_zone(affected)
    if says(line, "^(all )?creatures of the chosen type") and "Chosen" not in str(affected):
        affected = {"type": "And", "filters": [affected, _OF_CHOSEN_TYPE]}
    if affected["type"] == "SelfRef" and says(line, r"^as long as (enchanted|equipped) [^,]*, it"):
        affected = {"type": "AttachedTo"}
    group, read = GROUPS(line, affected), changes_to(line, affected, modifications)
    if characteristic_defining and group == w.self and not condition:
        return _defining(line, read)
    if group == w.self and read == [w.gains(w.flash)]:
        active_zones = ("Hand", "Graveyard", "Exile", "Command", "Stack", "Battlefield")
    elif group == w.self and says(line, r"this spell has"):
        active_zones = ("Stack",)
    test = CONDITIONS(replace(line, recipient=w.it), condition) if condition else ALWAYS
    if "Recipient" in str(condition):
        group, test = w.where(group, test), ALWAYS
    ability = w.continuous(group, read) if test == ALWAYS else w.continuous(group, read, test)
    zones = [zone_named(each) for each in active_zones] or [Zone.BATTLEFIELD]
    if zones == [Zone.BATTLEFIELD]:
        return ability
    return w.abilities(*(w.from_zone(zone, ability) for zone in zones))


def check_zone(affected: Tree) -> None:
    """phase leaves out the zone of "spells you control" and the like."""
    for each in affected.get("filters", ()):
        check_zone(each)
    has_zone = any("Zone" in each["type"] for each in affected.get("properties", ()))
    if not has_zone and _NOT_PERMANENTS & set(map(str, affected.get("type_filters", ()))):
        raise UnreadError("cards in no zone")


def changes_to(line: Line, affected: Tree, modifications: Tree) -> list[Node]:
    """A card that "becomes a creature" is nothing else, unless it says so (CR 205.1b)."""
    read = changes(line, modifications)
    adding, replacing = w.is_also(Type.CREATURE), w.is_only(Type.CREATURE)
    if says(line, r"\bstill an? "):
        return [adding if each == replacing else each for each in read]
    is_own = affected["type"] == "SelfRef" and not {"Creature", "Artifact"} & set(line.face.types)
    if is_own and not says(line, "in addition|artifact creature"):
        return [replacing if each == adding else each for each in read]
    return read


def _defining(line: Line, read: list[Node]) -> Node:
    """These hold in every zone (CR 604.3)."""
    if read == [w.is_colored(Color.COLORLESS)]:
        return w.devoid
    if read == [w.is_colored(colors_named(line.face.colors))]:
        return w.abilities()
    if read == [w.every_creature_type]:
        return w.changeling
    if all(each.word.startswith("base_") for each in read):
        return w.defined_by(read)
    raise UnreadError("a characteristic-defining ability")


@STATICS.reads("Shroud")
def _shroud(line: Line, affected: Tree, condition: Tree = None) -> Node:
    return _continuous(line, affected, [{"type": "AddKeyword", "keyword": "Shroud"}], condition)


@STATICS.reads("Hexproof")
def _hexproof(line: Line, affected: Tree, condition: Tree = None) -> Node:
    return _continuous(line, affected, [{"type": "AddKeyword", "keyword": "Hexproof"}], condition)


@STATICS.reads("IgnoreHexproof")
def _ignore_hexproof(line: Line, affected: Tree) -> Node:
    if says(line, "spells and abilities you control"):
        raise UnreadError("hexproof that only some ignore")
    return w.as_though_no_hexproof(FILTERS(line, affected))
