"""Descriptions of objects and players, as tests of `it`."""

from dataclasses import replace

from simulator.core.codes import Kind
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.subtypes import is_subtype
from simulator.games.mtg.text.nouns.references import one_player, whose
from simulator.games.mtg.text.nouns.terms import (
    compared,
    counter_named,
    type_named,
)
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    FILTERS,
    PROPERTIES,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)


def all_of(*tests: Node) -> Node:
    """As short as it can be written."""
    kept = [each for each in dict.fromkeys(tests) if each != ALWAYS]
    return w.all_of(*kept) if len(kept) > 1 else kept[0] if kept else ALWAYS


def any_of(*tests: Node) -> Node:
    kept = list(dict.fromkeys(tests))
    return ALWAYS if ALWAYS in kept else kept[0] if len(kept) == 1 else w.any_of(*kept)


def matching(line: Line, tree: Tree) -> Node:
    """A filter that may be absent."""
    return ALWAYS if tree is None else FILTERS(line, tree)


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


@FILTERS.reads("ControlsCount")
def _controls(line: Line, relation: Tree, filter_: Tree, comparator: str, count: Tree) -> Node:
    theirs = w.count(w.controlled(w.it, FILTERS(line, filter_)))
    enough = compared(theirs, comparator, AMOUNTS(line, count))
    return all_of(w.player, whose(line, relation), enough)
