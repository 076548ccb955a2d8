"""Pronouns: the kinds of node that refer to certain objects or players."""

import re
from collections.abc import Callable

from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.reading import (
    FILTERS,
    GROUPS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.trees import says

_EXILED_EARLIER = r"\bexiles? .*\b(sacrifices|onto the battlefield)\b.*exiled this way"
_SEVERAL_PLAYERS = {
    "Opponent": w.opponents,
    "Opponents": w.opponents,
    "All": ALWAYS,
    "AllPlayers": ALWAYS,
    "Player": ALWAYS,
}


def refers(*kinds: str) -> Callable[[Callable[..., Node]], Callable[..., Node]]:
    """A reference is a group, and also the filter of being in that group."""
    return lambda read: FILTERS.reads(*kinds)(GROUPS.reads(*kinds)(read))


def known(meaning: Node | None, pronoun: str) -> Node:
    if meaning is None:
        raise UnreadError(f"{pronoun} refers to nothing")
    return meaning


def one_player(line: Line, tree: Tree) -> Node:
    if tree == "Target" or tree == {"type": "Target"}:
        return _target_player(line)
    if kind_and_fields(tree)[0] in (*_SEVERAL_PLAYERS, "Any"):
        raise UnreadError(f"one player: {kind_and_fields(tree)[0]}")
    return GROUPS(line, tree)


def whose(line: Line, tree: Tree) -> Node:
    """The test that `it` is one of some players, or is controlled by one."""
    kind, fields = kind_and_fields(tree)
    if kind in _SEVERAL_PLAYERS and not fields:
        return _SEVERAL_PLAYERS[kind]
    player = one_player(line, tree)
    return w.yours if player == w.you else w.controlled_by(player)


def one_object(line: Line, scope: Tree) -> Node:
    """What an amount is "its" of."""
    match kind_and_fields(scope)[0]:
        case "Source" | "SelfObject":
            return w.self
        case "Recipient":
            return line.that if line.recipient is None else line.recipient
        case "Target" if line.that != w.self:
            return line.that
        case "Anaphoric" | "Demonstrative":
            earlier = (line.event_object, line.recipient) if line.that == w.self else ()
            return next((each for each in earlier if each is not None), line.that)
        case "EventSource" | "TriggeringSpell":
            return known(line.event_object, "the event's object")
        case "CostPaidObject":
            return GROUPS(line, scope)
    raise UnreadError(f"scope {scope}")


@refers("SelfRef", "OriginalSource")
def _self(line: Line) -> Node:
    return w.self


@refers("Controller", "You")
def _you(line: Line) -> Node:
    return w.you


@refers("OriginalController")
def _caster(line: Line) -> Node:
    return w.controller(w.this)


@refers("ActivePlayer")
def _active_player(line: Line) -> Node:
    return w.active_player


@refers("ParentTarget")
def _that(line: Line) -> Node:
    return line.that


@refers("ParentTargetController")
def _its_controller(line: Line) -> Node:
    return w.controller(one_object(line, "Anaphoric"))


@refers("ParentTargetOwner")
def _its_owner(line: Line) -> Node:
    return w.owner(one_object(line, "Anaphoric"))


@refers("RecipientController")
def _recipients_controller(line: Line) -> Node:
    return w.controller(one_object(line, "Recipient"))


@refers("TriggeringSource")
def _event_object(line: Line) -> Node:
    return known(line.event_object, "the event's object")


@refers("TriggeringSpellController", "TriggeringSourceController")
def _event_objects_controller(line: Line) -> Node:
    return w.controller(_event_object(line))


@refers("TriggeringPlayer")
def _event_player(line: Line) -> Node:
    return known(line.event_player, "the event's player")


@refers("ScopedPlayer")
def _scoped_player(line: Line) -> Node:
    """Each player in turn, or else "that player"."""
    _check_one_player(line)
    return _target_player(line) if line.event_player is None else line.event_player


def _check_one_player(line: Line) -> None:
    if says(line, "for each (opponent|player), .*that") and line.event_player != w.you:
        raise UnreadError("that player, for each of several")


@refers("TargetPlayer", "TargetOpponent")
def _target_player(line: Line) -> Node:
    """The first mention declares the target. phase also says this for an event's "that player"."""
    _check_one_player(line)
    if not says(line, r"target (player|opponent)"):
        return known(line.event_player, "that player")
    if line.that_player is not None:
        return line.that_player
    if not line.targets:
        name = line.variable("target")
        line.targets.append(w.those(name))
        return w.target(w.each_opponent if says(line, "target opponent") else w.players, name)
    return line.targets[-1]


@refers("ParentTargetSlot")
def _target_number(line: Line, index: int) -> Node:
    return known(line.targets[index] if index < len(line.targets) else None, f"target {index}")


@refers("TrackedSet")
def _those(line: Line, id_: int = 0) -> Node:
    return known(line.those, "those")


@refers("TrackedSetFiltered")
def those_that(line: Line, filter_: Tree, id_: int = 0, caused_by: str = "") -> Node:
    """`caused_by` repeats the verb of the effect before."""
    if caused_by == "Exiled" and says(line, _EXILED_EARLIER):
        raise UnreadError("the cards of an earlier effect than the last")
    those, test = known(line.those, "those"), FILTERS(line, filter_)
    return those if test == ALWAYS else w.where(those, test)


@refers("LastCreated")
def _created(line: Line) -> Node:
    return known(line.created, "those tokens")


@refers("ExiledBySource")
def _exiled(line: Line) -> Node:
    if re.search(r"^Delve\b", line.face.text, re.MULTILINE):  # CR 607.2q
        return w.where(w.helped_to_pay, w.still_there)
    if "exile" not in line.face.text.lower():
        raise UnreadError("nothing is exiled with it")
    return w.where(w.linked("exiled"), w.still_there)


@refers("CostPaidObject")
def _paid(line: Line) -> Node:
    if line.text == line.face.text and re.search("^Transmute ", line.text, re.MULTILINE):
        return w.self
    is_sacrificed = says(line, r"^whenever you sacrifice")
    if is_sacrificed and line.event_object is not None:
        return line.event_object
    if not says(line, r"^[^.]*:|\w—") and "additional cost" not in line.face.text:
        raise UnreadError("no cost is paid")
    return w.those("paid")


@refers("AttachedTo")
def _bearer(line: Line) -> Node:
    return w.bearer


@refers("ChosenPlayer")
def _just_chosen(line: Line, index: int) -> Node:
    if index != line.variables.count("chosen player") - 1:
        raise UnreadError("a player who was chosen earlier")
    return w.those("chosen player")


@refers("SourceChosenPlayer")
def _chosen_player(line: Line) -> Node:
    return w.chosen_player
