"""Descriptions of objects and players, as tests of `it`."""

import re
from dataclasses import replace

from simulator.core.codes import Kind, Status, Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.rules.qualities import Quality
from simulator.games.mtg.subtypes import is_subtype
from simulator.games.mtg.text.nouns.references import one_object, one_player, whose
from simulator.games.mtg.text.nouns.terms import (
    color_named,
    compared,
    counter_named,
    says,
    type_named,
    zone_named,
)
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    FILTERS,
    GROUPS,
    KEYWORDS,
    PROPERTIES,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)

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


def all_of(*tests: Node) -> Node:
    """As short as it can be written."""
    kept = [each for each in dict.fromkeys(tests) if each != ALWAYS]
    return w.all_of(*kept) if len(kept) > 1 else kept[0] if kept else ALWAYS


def any_of(*tests: Node) -> Node:
    kept = list(dict.fromkeys(tests))
    return ALWAYS if ALWAYS in kept else kept[0] if len(kept) == 1 else w.any_of(*kept)


def type_test(tree: Tree) -> Node:
    """One of a node's `type_filters`."""
    match tree:
        case "Any":
            return ALWAYS
        case "Card":  # also said of spells, which may be copies
            return ~w.token
        case "Permanent":
            return w.permanent
        case {"Non": inner}:
            return ~type_test(inner)
        case {"AnyOf": options}:
            return any_of(*map(type_test, options))
        case {"Subtype": "Outlaw"}:
            return w.outlaw
        case {"Subtype": name} if is_subtype(name):
            return w.subtype(name)
    return Node(str(type_named(tree).name).lower())


def counters_counted(counters: Tree) -> Node:
    """Of `it`."""
    kind, fields = kind_and_fields(counters)
    return w.all_counters if kind == "Any" else w.counters(counter_named(fields.get("data")))


@FILTERS.reads("Typed")
def typed(
    line: Line, type_filters: Tree = (), controller: Tree = None, properties: Tree = ()
) -> Node:
    return all_of(
        *map(type_test, type_filters),
        whose(line, controller) if controller else ALWAYS,
        *(PROPERTIES(line, each) for each in properties),
    )


@FILTERS.reads("Any")
def _any(line: Line) -> Node:
    return ALWAYS


@FILTERS.reads("Or")
def _or(line: Line, filters: Tree) -> Node:
    return any_of(*(FILTERS(line, each) for each in filters))


@FILTERS.reads("And")
def _and(line: Line, filters: Tree) -> Node:
    return all_of(*(FILTERS(line, each) for each in filters))


@FILTERS.reads("Not")
def _not(line: Line, filter_: Tree) -> Node:
    return ~FILTERS(line, filter_)


@FILTERS.reads("StackSpell")
def _spell(line: Line) -> Node:
    return w.is_spell


@FILTERS.reads("StackAbility")
def _ability(line: Line, controller: Tree = None, kind: str = "") -> Node:
    kinds = {"": ALWAYS, "Triggered": w.is_triggered, "Activated": ~w.is_triggered}
    if kind not in kinds:
        raise UnreadError(f"ability {kind}")
    return all_of(w.of_kind(Kind.ABILITY), kinds[kind], typed(line, controller=controller))


@FILTERS.reads("HasChosenName")
def _chosen_name(line: Line) -> Node:
    return w.of_chosen_name


@FILTERS.reads("Player", "All", "AllPlayers")
def _player(line: Line) -> Node:
    return w.player


@FILTERS.reads("Opponent")
def _opponent(line: Line) -> Node:
    return w.player & w.opponents


@FILTERS.reads("PlayerMatching")
def _player_matching(line: Line, player: Tree) -> Node:
    return FILTERS(line, player)


@FILTERS.reads("OpponentLostLife")
def _opponent_lost_life(line: Line) -> Node:
    return w.all_of(w.player, w.opponents, w.life_lost >= 1)


@FILTERS.reads("OpponentGainedLife")
def _opponent_gained_life(line: Line) -> Node:
    return w.all_of(w.player, w.opponents, w.life_gained >= 1)


@FILTERS.reads("OpponentOfTriggeringPlayer")
def _their_opponent(line: Line) -> Node:
    return w.player & w.opponent_of(one_player(line, "TriggeringPlayer"))


@FILTERS.reads("PlayerAttribute")
def _player_with(line: Line, relation: Tree, attr: Tree, comparator: str, value: Tree) -> Node:
    own = AMOUNTS(replace(line, event_player=w.it), attr)
    return all_of(w.player, whose(line, relation), compared(own, comparator, AMOUNTS(line, value)))


@FILTERS.reads("Named")
def _card_named(line: Line, name: str) -> Node:
    return _named(line, name)


@FILTERS.reads("ControlsCount")
def _controls(line: Line, relation: Tree, filter_: Tree, comparator: str, count: Tree) -> Node:
    theirs = w.count(w.controlled(w.it, FILTERS(line, filter_)))
    enough = compared(theirs, comparator, AMOUNTS(line, count))
    return all_of(w.player, whose(line, relation), enough)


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
def _wears(line: Line, kind: str, controller: Tree = None) -> Node:
    worn = typed(line, [{"Subtype": kind}], controller)
    return w.exists(w.where(w.attachments(w.it), worn))


@PROPERTIES.reads("Another")
def _another(line: Line) -> Node:
    """On what is no creature, "other creatures" are those but the ones that it has named."""
    named = (
        line.targets if "Creature" not in line.face.types and says(line, "other creature") else ()
    )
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
