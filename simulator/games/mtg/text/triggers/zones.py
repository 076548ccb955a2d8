"""Triggers on an object's changing zones (CR 603.6)."""

import re

from simulator.core.codes import Kind, Zone
from simulator.effects.tree import Node, w
from simulator.games.mtg.text.nouns.filters import matching
from simulator.games.mtg.text.nouns.references import known
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    CONDITIONS,
    FILTERS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
    with_fields,
)
from simulator.games.mtg.text.trees import kind_of, says
from simulator.games.mtg.text.triggers.shared import trigger_kind, who

_INTO_A_PLAYERS = r"^(?![^,]*control)[^,]*put into (your|an opponent's) graveyard"


@trigger_kind("ChangesZone", "ChangesZoneAll")
def _changes_zone(
    line: Line,
    valid_card: Tree = None,
    origin: str = "",
    destination: str = "",
    valid_target: Tree = None,
    zone_change_clauses: Tree = None,
    destination_constraint: Tree = None,
) -> Node:
    line.event_object, line.event_player = w.subject, w.controller(w.subject)
    if zone_change_clauses:
        return w.either_event(*(with_fields(_clause, line, each) for each in zone_change_clauses))
    if valid_target and kind_of(valid_card) == "Typed" and says(line, _INTO_A_PLAYERS):
        valid_card = valid_card | {"controller": None}  # phase takes its owner for that
    what = matching(line, valid_card)
    if valid_target is not None and kind_and_fields(valid_target)[0] != "Player":
        if not re.search(r"into (your|an opponent's|a player's) ", line.text):
            raise UnreadError("a player in a zone change")
        what &= w.is_(w.owner(w.it), who(line, valid_target))
    if destination_constraint is not None:
        kind, fields = kind_and_fields(destination_constraint)
        if kind != "NotEquals":
            raise UnreadError(f"destination {kind}")
        what &= ~w.went_to(zone_named(fields["data"]))
    return _moves(line, what, origin, destination)


def _clause(line: Line, origin: Tree, valid_card: Tree = None, destination: str = "") -> Node:
    kind, fields = kind_and_fields(origin)
    if kind == "NotEquals" and destination:
        what = matching(line, valid_card) & ~w.came_from(zone_named(fields["data"]))
        return _moves(line, what, "", destination)
    if kind not in ("Any", "Equals"):
        raise UnreadError(f"origin {kind}")
    return _moves(line, matching(line, valid_card), fields.get("data", ""), destination)


def _moves(line: Line, what: Node, origin: str, destination: str) -> Node:
    event = line.text.partition(", ")[0]
    if destination == "Battlefield":
        return w.enters(what & w.came_from(zone_named(origin)) if origin else what)
    if re.search(r"\b(?<!this )cards?\b", event):
        what &= w.of_kind(Kind.CARD)
    elif not origin and "put into" in event and "anywhere" not in line.text:
        origin = "Battlefield"  # anywhere else it would be a card
    if (origin, destination) == ("Battlefield", "Graveyard"):
        return w.dies(what)
    if not destination:
        if not origin:
            raise UnreadError("a zone change without zones")
        return w.leaves(what, zone_named(origin))
    if origin == "Battlefield":
        return w.leaves(what & w.went_to(zone_named(destination)))
    arrival = what & w.came_from(zone_named(origin)) if origin else what
    return w.put_into(zone_named(destination), arrival)


@trigger_kind("LeavesBattlefield")
def _leaves(
    line: Line, valid_card: Tree, valid_target: Tree = None, destination_constraint: Tree = None
) -> Node:
    origin = Zone.BATTLEFIELD.name.capitalize()
    return _changes_zone(line, valid_card, origin, "", valid_target, None, destination_constraint)


@trigger_kind("Sacrificed")
def _sacrificed(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    line.event_object, line.event_player = w.subject, w.other_party
    what = matching(line, valid_card)
    if valid_target is not None:
        what &= w.is_(w.other_party, who(line, valid_target))
    return w.sacrificed(what)


@CONDITIONS.reads("ZoneChangeObjectMatchesFilter")
def _moved_object_is(line: Line, filter_: Tree, destination: str, origin: str = "") -> Node:
    """The zones repeat the trigger's, but for where something has entered from."""
    test = FILTERS(line, filter_)
    if origin and destination == "Battlefield":
        test &= w.came_from(zone_named(origin))
    return w.is_(known(line.event_object, "what has moved"), test)
