"""Replacement effects (CR 614), but for those of damage."""

from dataclasses import replace

from simulator.core.codes import Zone
from simulator.effects.tree import NOTHING, Node, w
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    CONDITIONS,
    COSTS,
    REPLACEMENTS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.triggers.shared import is_restated, matching

_SELF = {"type": "SelfRef"}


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
    if valid_card != _SELF:
        return w.as_others_enter(effect, matching(line, valid_card))
    if effect == w.put_counters(w.self, "lore", w.fixed(1)) and "Saga" in line.face.subtypes:
        return w.abilities()  # the game's own rules do that
    return w.enters_tapped if effect == w.tap(w.self) else w.as_enters(effect)


def _about_subject(tree: Tree) -> Tree:
    """In a replacement's effect, phase's "self" is the object that it affects."""
    if isinstance(tree, list):
        return list(map(_about_subject, tree))
    if not isinstance(tree, dict):
        return tree
    inner = {name: _about_subject(each) for name, each in tree.items()}
    return (
        inner | {"target": {"type": "TriggeringSource"}} if tree.get("target") == _SELF else inner
    )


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
    events = w.would_go(zone_named(destination), what) if destination else w.leaves(what)
    after = chain(line, execute["sub_ability"]) if execute.get("sub_ability") else NOTHING
    return w.divert(events, zone_named(effect["destination"]), after)


_MOVE_FIELDS = ("kind", "effect", "sub_ability", "description")
