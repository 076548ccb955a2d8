"""The qualifiers of a description: "tapped", "with flying", "with mana value 3 or less"."""

import re

from simulator.core.codes import Status, Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.rules.nouns.qualities import Quality
from simulator.games.mtg.text.nouns.filters import (
    all_of,
    any_of,
    counters_counted,
    type_test,
    typed,
)
from simulator.games.mtg.text.nouns.references import one_object, whose
from simulator.games.mtg.text.nouns.terms import color_named, compared, zone_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    FILTERS,
    GROUPS,
    KEYWORDS,
    PROPERTIES,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import says

# The properties that have no fields, as our words.
_PLAIN = {
    "Token": w.token,
    "NonToken": ~w.token,
    "Tapped": w.tapped,
    "Untapped": ~w.tapped,
    "Modified": w.modified,
    "IsSaddled": w.saddled,
    "HasXInManaCost": w.has_x,
    "ControlledContinuouslySinceTurnBegan": ~w.with_status(Status.SICK),
    "Blocking": w.blocking,
    "Unblocked": w.unblocked,
    "Historic": w.historic,
    "NotHistoric": ~w.historic,
    "AttachedToSource": w.attached_to(w.self),
    "EnteredThisTurn": w.new_this_turn,
    "HasSingleTarget": w.equal(w.count(w.targets_of(w.it)), 1),
    "SameName": w.same_name(w.self),
    "PowerGTSource": w.power > w.of(w.self, w.power),
    "ToughnessGTPower": w.toughness > w.power,
    "IsChosenColor": w.of_chosen_color,
    "IsChosenCardType": w.of_chosen_card_type,
    "IsChosenCreatureType": w.of_chosen_type,
}
_STATS = {"Power": w.power, "Toughness": w.toughness, "TotalPowerToughness": w.power + w.toughness}
_QUALITIES = {
    "Name": Quality.NAME,
    "Color": Quality.COLOR,
    "CardType": Quality.CARD_TYPE,
    "CreatureType": Quality.CREATURE_TYPE,
}


PROPERTIES.reads_as(_PLAIN)


@PROPERTIES.reads("EnchantedBy")
def _enchanted(line: Line) -> Node:
    return w.bearer if bears_on_one(line) else w.enchanted


@PROPERTIES.reads("EquippedBy")
def _equipped(line: Line) -> Node:
    return w.bearer if bears_on_one(line) else w.equipped


def bears_on_one(line: Line) -> bool:
    """Whether "enchanted" and "equipped" mean by this card, and not by any."""
    worn = "(enchanted|equipped)"
    return not says(line, rf"\b(an|target|each|other) {worn}|{worn} (creatures|permanents)")


@PROPERTIES.reads("HasAttachment")
def _wears(line: Line, kind: str, controller: Tree = None, exclude_source: bool = False) -> Node:
    worn = typed(line, [{"Subtype": kind}], controller)
    worn = worn & w.another if exclude_source else worn
    return w.exists(w.where(w.attachments(w.it), worn))


@PROPERTIES.reads("Another")
def _another(line: Line) -> Node:
    """On what is no creature, "other creatures" are those but the ones that it has named."""
    named = (
        line.targets if "Creature" not in line.face.types and says(line, "other creature") else ()
    )
    if line.created is not None and says(line, r"\ball other\b"):
        named = [*named, line.created]
    if says(line, r"^[^,]*(~ dies|~ is put into|leaves the battlefield).*other target [^.]*card"):
        named = [*named, w.is_(w.it, w.successor(w.self))]  # the card that it now is
    return all_of(w.another, *(~each for each in named))


@PROPERTIES.reads("OtherThanTriggerObject")
def _not_the_events(line: Line) -> Node:
    return ~one_object(line, "EventSource")


@PROPERTIES.reads("InTrackedSet")
def _among_those(line: Line, id_: int) -> Node:
    return FILTERS(line, "TrackedSet")


@PROPERTIES.reads("Attacking")
def _attacking(line: Line, defender: Tree = None) -> Node:
    if defender is None:
        return w.attacking
    if says(line, "planeswalker"):
        raise UnreadError("attacking a player or their planeswalkers")
    return w.attacking & w.is_(w.attacked_by(w.it), w.player & whose(line, defender))


@PROPERTIES.reads("ZoneChangedThisTurn")
def _came_this_turn(line: Line, to: str, from_: str = "") -> Node:
    origin = w.came_from(zone_named(from_)) if from_ else ALWAYS
    return all_of(w.in_zone(zone_named(to)), w.new_this_turn, origin)


@PROPERTIES.reads("Not")
def _lacks(line: Line, prop: Tree) -> Node:
    return ~PROPERTIES(line, prop)


@PROPERTIES.reads("AnyOf")
def _either(line: Line, props: Tree) -> Node:
    return any_of(*(PROPERTIES(line, each) for each in props))


@PROPERTIES.reads("InZone")
def _in_zone(line: Line, zone: str) -> Node:
    return w.is_spell if zone_named(zone) == Zone.STACK else w.in_zone(zone_named(zone))


@PROPERTIES.reads("InAnyZone")
def _in_any_zone(line: Line, zones: Tree) -> Node:
    return any_of(*(_in_zone(line, each) for each in zones))


@PROPERTIES.reads("Owned")
def _owned(line: Line, controller: Tree) -> Node:
    return w.is_(w.owner(w.it), whose(line, controller))


@PROPERTIES.reads("HasSupertype")
def _supertype(line: Line, value: str) -> Node:
    return type_test(value)


@PROPERTIES.reads("NotSupertype")
def _not_supertype(line: Line, value: str) -> Node:
    return ~type_test(value)


@PROPERTIES.reads("HasColor")
def _color(line: Line, color: str) -> Node:
    return w.of_color(color_named(color))


@PROPERTIES.reads("NotColor")
def _not_color(line: Line, color: str) -> Node:
    return ~_color(line, color)


@PROPERTIES.reads("ColorCount")
def _color_count(line: Line, comparator: str, count: int) -> Node:
    return compared(w.color_count, comparator, count)


@PROPERTIES.reads("Cmc")
def _mana_value(line: Line, comparator: str, value: Tree) -> Node:
    return compared(w.mana_value, comparator, AMOUNTS(line, value))


@PROPERTIES.reads("ManaCostIn")
def _mana_cost(line: Line, costs: Tree) -> Node:
    if any(each["type"] != "Cost" or each["shards"] for each in costs):
        raise UnreadError("a mana cost with colours")
    return any_of(*(w.costs_exactly(f"{{{each['generic']}}}") for each in costs))


@PROPERTIES.reads("PtComparison")
def _size(line: Line, stat: str, scope: str, comparator: str, value: Tree) -> Node:
    if scope != "Current" or stat not in _STATS:
        raise UnreadError(f"{scope} {stat}")
    return compared(_STATS[stat], comparator, AMOUNTS(line, value))


@PROPERTIES.reads("Counters")
def _counters(line: Line, counters: Tree, comparator: str, count: Tree) -> Node:
    return compared(counters_counted(counters), comparator, AMOUNTS(line, count))


@PROPERTIES.reads("WithKeyword")
def _with(line: Line, value: Tree) -> Node:
    return w.has(KEYWORDS(line, value))


@PROPERTIES.reads("WithoutKeyword")
def _without(line: Line, value: Tree) -> Node:
    return ~_with(line, value)


@FILTERS.reads("Named")
@PROPERTIES.reads("Named")
def _named(line: Line, name: str) -> Node:
    """phase gives it in lower case."""
    spelled = re.search(re.escape(name), f"{line.face.name}\n{line.face.text}", re.IGNORECASE)
    if not spelled:
        raise UnreadError(f"name {name}")
    return w.named(spelled[0])


@PROPERTIES.reads("SameNameAsParentTarget")
def _same_name(line: Line) -> Node:
    return w.same_name(line.that)


@PROPERTIES.reads("SharesQuality")
def _shares(line: Line, quality: str, reference: Tree, relation: str = "Shares") -> Node:
    if quality not in _QUALITIES:
        raise UnreadError(f"shares {quality}")
    if line.recipient is not None and says(line, r"^each [^.]* with it\b"):
        raise UnreadError("what each of several shares")
    shares = w.shares(_QUALITIES[quality], GROUPS(line, reference))
    return shares if relation == "Shares" else ~shares


@PROPERTIES.reads("DistinctFrom")
def _distinct(line: Line, reference: Tree) -> Node:
    return ~FILTERS(line, reference)


@PROPERTIES.reads("Targets")
def _targets(line: Line, filter_: Tree) -> Node:
    return w.exists(w.where(w.targets_of(w.it), FILTERS(line, filter_)))


@PROPERTIES.reads("TargetsOnly")
def _targets_only(line: Line, filter_: Tree) -> Node:
    others = w.where(w.targets_of(w.it), ~FILTERS(line, filter_))
    return _targets(line, filter_) & ~w.exists(others)
