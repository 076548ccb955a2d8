"""Replacement effects (CR 614), but for those of damage."""

from dataclasses import replace

from simulator.core.codes import Status, Zone
from simulator.effects.tree import ALWAYS, NOTHING, Node, w
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.reading import (
    CONDITIONS,
    COSTS,
    FILTERS,
    REPLACEMENTS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.triggers.shared import is_restated, matching, zone_named

_SELF = {"type": "SelfRef"}
_SETTLED = ~w.with_status(Status.ARRIVING)


def replacement(line: Line, tree: Tree) -> Node:
    """The abilities of a replacement's whole tree."""
    return REPLACEMENTS(line, tree["event"], **(tree | {"event": None}))


def applying(line: Line, condition: Tree, abilities: Node) -> Node:
    return w.as_long_as(CONDITIONS(line, condition), abilities) if condition else abilities


def mandatory(mode: Tree) -> None:
    if (kind := kind_and_fields(mode)[0]) != "Mandatory":
        raise UnreadError(f"replacement that is {kind}")


@REPLACEMENTS.reads("Moved", "ChangeZone")
def _moved(
    line: Line,
    mode: Tree,
    valid_card: Tree = None,
    execute: Tree = None,
    condition: Tree = None,
    destination_zone: str = "",
) -> Node:
    if is_restated(line):
        return w.abilities()
    line.event_object, line.event_player = w.subject, w.controller(w.subject)
    if destination_zone == "Battlefield":
        return applying(line, condition, _as_enters(line, mode, valid_card, execute))
    mandatory(mode)
    what = matching(line, valid_card)
    return applying(line, condition, _diverted(line, what, destination_zone, execute))


def _as_enters(line: Line, mode: Tree, valid_card: Tree, execute: Tree) -> Node:
    if {"Instant", "Sorcery"} & set(line.face.types) and valid_card == _SELF:
        raise UnreadError("a spell that enters")
    if valid_card != _SELF:
        execute = _about_subject(execute)
    kind, fields = kind_and_fields(mode)
    effect = chain(replace(line), execute) if execute else NOTHING
    declined = chain(replace(line), fields["decline"]) if fields.get("decline") else NOTHING
    if effect == declined == NOTHING or fields.keys() - {"cost", "decline"}:
        raise UnreadError("an empty replacement")
    if declined == w.put(w.self, Zone.GRAVEYARD):
        declined = w.turn_away(w.self)
    if kind == "MayCost":
        effect = w.may_pay(COSTS(line, fields["cost"]), effect, declined)
    elif kind == "Optional":
        effect = w.may(effect, declined)
    else:
        mandatory(mode)
    if valid_card == _SELF:
        return w.as_enters(effect)
    return w.as_others_enter(effect, matching(line, valid_card))


def _about_subject(tree: Tree) -> Tree:
    """In a replacement's effect, phase's "self" is the object that it affects."""
    if isinstance(tree, list):
        return list(map(_about_subject, tree))
    if not isinstance(tree, dict):
        return tree
    inner = {name: _about_subject(each) for name, each in tree.items()}
    return inner | {"target": {"type": "TriggeringSource"}} if tree.get("target") == _SELF else inner


def _diverted(line: Line, what: Node, destination: str, execute: Tree) -> Node:
    """Only "put it elsewhere instead", and whatever follows that."""
    effect = (execute or {}).get("effect", {})
    given = {name for name, each in effect.items() if each} - {"type", "origin", "destination"}
    is_plain = effect.get("type") == "ChangeZone" and given == {"target"}
    if not is_plain or effect["target"] != _SELF or effect["destination"] not in ("Exile", "Hand"):
        raise UnreadError("a move that is replaced by more than a move")
    if any(each for name, each in execute.items() if name not in _MOVE_FIELDS):
        raise UnreadError("a replacement with terms")
    if effect.get("origin"):
        what &= w.in_zone(zone_named(effect["origin"]))
    if destination:
        events = w.would_go(zone_named(destination), what)
    else:
        events = w.leaves(what)
    after = chain(line, execute["sub_ability"]) if execute.get("sub_ability") else NOTHING
    return w.divert(events, zone_named(effect["destination"]), after)


_MOVE_FIELDS = ("kind", "effect", "sub_ability", "description")


def _controlled(test: Node) -> Node:
    """What enters along with a permanent is not there yet (CR 614.12)."""
    return w.count(test & w.yours & _SETTLED)


@CONDITIONS.reads("UnlessControlsSubtype")
def _unless_subtype(line: Line, subtypes: list[str]) -> Node:
    return _controlled(w.any_of(*map(w.subtype, subtypes))) < 1


@CONDITIONS.reads("UnlessControlsOtherLeq")
def _unless_few(line: Line, count: int, filter_: Tree) -> Node:
    return _controlled(FILTERS(line, filter_ | {"type": "Typed"})) > count


@CONDITIONS.reads("UnlessControlsMatching", "UnlessControlsCountMatching")
def _unless_many(line: Line, filter_: Tree, minimum: int = 1) -> Node:
    return ~_if_many(line, filter_, minimum)


@CONDITIONS.reads("IfControlsMatching")
def _if_many(line: Line, filter_: Tree, minimum: int = 1) -> Node:
    if filter_.get("controller") not in ("You", None):
        raise UnreadError("what another player controls")
    return _controlled(FILTERS(line, filter_)) >= minimum


@CONDITIONS.reads("UnlessPlayerLifeAtMost")
def _unless_low_life(line: Line, amount: int) -> Node:
    return ~w.exists(w.players(w.life <= amount))


@CONDITIONS.reads("UnlessMultipleOpponents")
def _unless_multiplayer(line: Line) -> Node:
    return w.count(w.each_opponent) < 2


@CONDITIONS.reads("UnlessYourTurn")
def _unless_your_turn(line: Line) -> Node:
    return ~w.your_turn


@CONDITIONS.reads("UnlessQuantity")
def _unless_quantity(line: Line, **fields: Tree) -> Node:
    return ~_only_if_quantity(line, **fields)


@CONDITIONS.reads("OnlyIfQuantity")
def _only_if_quantity(line: Line, active_player_req: str = "", **comparison: Tree) -> Node:
    turns = {"": ALWAYS, "You": w.your_turn, "Opponent": ~w.your_turn}
    if active_player_req not in turns:
        raise UnreadError(f"the turn of {active_player_req}")
    return turns[active_player_req] & CONDITIONS(line, "QuantityComparison", **comparison)
