"""Numbers, and what they count."""

import re
from functools import partial, reduce

from simulator.core.codes import Zone
from simulator.effects.tree import Node, w
from simulator.games.mtg.codes import Tally
from simulator.games.mtg.text.nouns.filters import all_of, any_of, type_test
from simulator.games.mtg.text.nouns.references import (
    known,
    one_object,
    one_player,
    those_that,
    whose,
)
from simulator.games.mtg.text.nouns.terms import (
    color_named,
    colors_named,
    counter_named,
    zone_named,
)
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    FILTERS,
    GROUPS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
    with_fields,
)
from simulator.games.mtg.text.trees import says

_OF_OBJECTS = {
    "Power": w.power,
    "Toughness": w.toughness,
    "ObjectManaValue": w.mana_value,
    "ManaValue": w.mana_value,
    "ObjectColorCount": w.color_count,
}
_OF_PLAYERS = {
    "LifeTotal": w.life,
    "HandSize": w.count(w.cards(w.it, Zone.HAND)),
    "GraveyardSize": w.count(w.cards(w.it, Zone.GRAVEYARD)),
    "LifeGainedThisTurn": w.life_gained,
    "LifeLostThisTurn": w.life_lost,
    "CardsDrawnThisTurn": w.this_turn(Tally.CARDS_DRAWN),
    "CardsDiscardedThisTurn": w.this_turn(Tally.CARDS_DISCARDED),
    "LandsPlayedThisTurn": w.this_turn(Tally.LANDS_PLAYED),
}
_PAID_X = r"\{X\}|^[^.\n]*X[^.\n]*:|(additional cost|\w—|pay)[^.]*\bX\b|pay any amount|rather than"
_AGGREGATES = {"Sum": w.total, "Max": w.greatest, "Min": w.least}

AMOUNTS.reads_as(
    {
        "TurnsTaken": w.of(w.you, w.turns_taken),
        "StartingLifeTotal": w.starting_life,
        "LifeAboveStarting": w.of(w.you, w.life) - w.starting_life,
        "CostXPaid": w.x,
        "SelfManaValue": w.of(w.self, w.mana_value),
    }
)


def number(line: Line, tree: Tree) -> Node:
    """An amount that phase may also write as a bare number."""
    return w.fixed(tree) if isinstance(tree, int) else AMOUNTS(line, tree)


@AMOUNTS.reads("Fixed")
def _fixed(line: Line, value: int) -> Node:
    return w.fixed(value)


@AMOUNTS.reads("Ref")
def _ref(line: Line, qty: Tree) -> Node:
    return AMOUNTS(line, qty)


@AMOUNTS.reads("Quantity")
def _quantity(line: Line, value: Tree) -> Node:
    return AMOUNTS(line, value)


@AMOUNTS.reads("Variable")
def _variable(line: Line, name: str = "", value: str = "") -> Node:
    """phase leaves an X as it is when it cannot read what defines it."""
    if (name or value) not in ("X", "-X") or says(line, "where X is"):
        raise UnreadError(f"variable {name or value}")
    if not re.search(_PAID_X, f"{line.face.mana_cost}\n{line.face.text}", re.MULTILINE):
        raise UnreadError("an X that is not paid")
    return w.x if (name or value) == "X" else -w.x


@AMOUNTS.reads("Offset")
def _offset(line: Line, inner: Tree, offset: int) -> Node:
    return AMOUNTS(line, inner) + offset if offset >= 0 else AMOUNTS(line, inner) - -offset


@AMOUNTS.reads("Multiply")
def _multiply(line: Line, factor: int, inner: Tree) -> Node:
    return factor * AMOUNTS(line, inner)


@AMOUNTS.reads("DivideRounded")
def _divide(line: Line, inner: Tree, divisor: int, rounding: str) -> Node:
    whole = AMOUNTS(line, inner)
    return w.divided(whole + (divisor - 1) if rounding == "Up" else whole, divisor)


@AMOUNTS.reads("Sum")
def _sum(line: Line, exprs: Tree) -> Node:
    return reduce(w.plus, (AMOUNTS(line, each) for each in exprs))


@AMOUNTS.reads("Max")
def _max(line: Line, exprs: Tree) -> Node:
    return reduce(w.larger, (AMOUNTS(line, each) for each in exprs))


@AMOUNTS.reads("Difference")
def _difference(line: Line, left: Tree, right: Tree) -> Node:
    one, other = AMOUNTS(line, left), AMOUNTS(line, right)
    return w.larger(one - other, other - one)


@AMOUNTS.reads("ClampMin")
def _clamp(line: Line, inner: Tree, minimum: int) -> Node:
    return w.larger(AMOUNTS(line, inner), minimum)


@AMOUNTS.reads("EventContextAmount", "PreviousEffectAmount")
def _that_much(line: Line) -> Node:
    return known(line.that_much, "that much")


@AMOUNTS.reads("TrackedSetSize", "FilteredTrackedSetSize")
def _that_many(line: Line, filter_: Tree = "Any", caused_by: str = "") -> Node:
    if says(line, r"\{E\} paid this way"):
        return w.number("energy")
    return w.count(those_that(line, filter_))


@AMOUNTS.reads("CardsExiledBySource")
def _exiled(line: Line) -> Node:
    return w.count(GROUPS(line, "ExiledBySource"))


def _of_object(amount: Node, line: Line, scope: Tree) -> Node:
    thing = one_object(line, scope)
    if thing == line.that_player and amount in _OF_OBJECTS.values():  # "its" is no player's
        thing = known(line.event_object, "its")
    return amount if thing == w.it else w.of(thing, amount)


def _of_players(amount: Node, line: Line, player: Tree) -> Node:
    kind, fields = kind_and_fields(player)
    if fields.keys() == {"aggregate"}:
        return _AGGREGATES[fields["aggregate"]](w.players(whose(line, kind)), amount)
    return w.of(one_player(line, player), amount)


for _kind, _amount in _OF_OBJECTS.items():
    AMOUNTS.reads(_kind)(partial(_of_object, _amount))
for _kind, _amount in _OF_PLAYERS.items():
    AMOUNTS.reads(_kind)(partial(_of_players, _amount))


@AMOUNTS.reads("CountersOn")
def _counters_on(line: Line, scope: Tree, counter_type: Tree = None) -> Node:
    if says(line, r"^whenever (enchanted|equipped) [^~]*if it has"):
        scope = "EventSource"
    return _of_object(counters_of_type(counter_type), line, scope)


@AMOUNTS.reads("CountersOnObjects")
def _counters_on_objects(line: Line, filter_: Tree, counter_type: Tree = None) -> Node:
    return w.total(GROUPS(line, filter_), counters_of_type(counter_type))


def counters_of_type(counter_type: Tree) -> Node:
    return w.counters(counter_named(counter_type)) if counter_type else w.all_counters


@AMOUNTS.reads("PlayerCounter")
def _player_counters(line: Line, kind: str, scope: Tree) -> Node:
    if scope == "ScopedPlayer":
        return w.of(one_player(line, scope), counters_of_type(kind))
    return w.total(w.players(whose(line, scope)), counters_of_type(kind))


@AMOUNTS.reads("TargetControllerCounter")
def _controllers_counters(line: Line, kind: str) -> Node:
    return w.of(w.controller(one_object(line, "Target")), counters_of_type(kind))


@AMOUNTS.reads("ObjectCountDistinct")
def _different(line: Line, filter_: Tree, qualities: Tree) -> Node:
    amount = (_OF_OBJECTS | {"Name": w.name_number}).get("".join(map(str, qualities)))
    return w.different(GROUPS(line, filter_), known(amount, "different"))


@AMOUNTS.reads("PartySize")
def _party(line: Line, player: Tree) -> Node:
    return w.party_among(w.creature & whose(line, player))


@AMOUNTS.reads("ObjectCount", "PlayerCount")
def _count(line: Line, filter_: Tree) -> Node:
    return w.count(GROUPS(line, filter_))


def _in_zone(
    line: Line, zone: str, scope: Tree, card_types: Tree = ("Any",), filter_: Tree = "Any"
) -> Node:
    test = all_of(any_of(*map(type_test, card_types)), FILTERS(line, filter_))
    is_own = scope == "Owner" and says(line, "you own")
    place, owners = zone_named(zone), w.yours if is_own else whose(line, scope)
    if owners == w.yours and place <= Zone.GRAVEYARD:
        return w.cards(w.you, place, test)
    return w.each(all_of(owners, test), place)


@AMOUNTS.reads("ZoneCardCount", "TargetZoneCardCount")
def _zone_count(line: Line, **fields: Tree) -> Node:
    return w.count(with_fields(_in_zone, line, fields))


def _source(line: Line, source: Tree) -> Node:
    """The objects over which something is summed up."""
    kind, fields = kind_and_fields(source)
    if kind == "Zone":
        return with_fields(_in_zone, line, fields)
    return GROUPS(line, fields["filter"] if kind == "Objects" else source)


@AMOUNTS.reads("PropertyAggregate")
def _aggregate(line: Line, function: str, property_: Tree, source: Tree) -> Node:
    kind, fields = kind_and_fields(property_)
    if kind == "ManaSymbolCount":
        amount = w.symbols(color_named(fields["data"]))
    else:
        amount = known(_OF_OBJECTS.get(kind), kind)
    return _AGGREGATES[function](_source(line, source), amount)


@AMOUNTS.reads("DistinctCardTypes")
def _card_types(line: Line, source: Tree) -> Node:
    return w.card_types_among(_source(line, source))


@AMOUNTS.reads("DistinctColorsAmong")
def _colors(line: Line, source: Tree) -> Node:
    return w.colors_among(_source(line, source))


@AMOUNTS.reads("BasicLandTypeCount")
def _domain(line: Line, controller: Tree) -> Node:
    return w.basic_land_types_among(w.land & whose(line, controller))


@AMOUNTS.reads("Devotion")
def _devotion(line: Line, colors: Tree) -> Node:
    kind, fields = kind_and_fields(colors)
    if kind == "ChosenColor":
        return w.total(w.yours, w.symbols(w.chosen_color))
    if kind != "Fixed":
        raise UnreadError(f"devotion to {kind}")
    return w.devotion(colors_named(fields["value"]))
