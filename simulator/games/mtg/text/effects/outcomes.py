"""What an effect has done, for the text after it: "those cards", "that many", "if you do"."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace

from simulator.effects.tree import NOTHING, Node, w
from simulator.games.mtg.text.nouns.filters import matching
from simulator.games.mtg.text.nouns.terms import compared, zone_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    CONDITIONS,
    FILTERS,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import expect, mentions, says

_RESULT, _ANSWER = "result", "did"
_COUNTED = r"\b(when|whenever|if)\b[^,]*(damage|life|one or more|counter|roll|mana)"  # of an event
_CASTER = w.controller(w.this)


def tracked(line: Line, effect: Node, in_passing: bool = False) -> Node:
    """Have the chain note what the effect acts on.

    One that is done `in_passing` gives a meaning only to the pronouns that have none yet.
    """
    name = line.result = line.instruction.result = line.variable(_RESULT)
    if not in_passing or line.those is None:
        line.those = w.those(name)
        line.several.add(line.those)
    is_asked = mentions(line.instruction.following, "PreviousEffectAmount")
    has_none = line.that_much is None or (
        line.that_much == w.that_much and not says(line, _COUNTED)
    )
    if not in_passing or is_asked or has_none:
        line.that_much = w.number(name)
    if line.instruction.done is None:
        line.instruction.done = w.number(name) >= 1
    return effect


def answer_name(line: Line) -> str:
    """A variable for whether a player has chosen to do something."""
    return line.variable(_ANSWER)


def without_idle_notes(effect: Node, names: list[str]) -> Node:
    """Leave out those of some results and answers that no later text asks for."""
    read = Counter(_names_read(effect))
    idle = {name for name in names if name.startswith((_RESULT, _ANSWER)) and not read[name]}
    pruned = _pruned(effect, idle)
    assert isinstance(pruned, Node)
    return pruned


def _names_read(tree: object) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    elif isinstance(tree, Node):
        writes = tree.word in ("noting", "let")
        yield from _names_read((tree.arguments[writes:], tree.named))
    elif isinstance(tree, tuple):
        for each in tree:
            yield from _names_read(each)
    elif is_dataclass(tree):
        yield from _names_read(tuple(getattr(tree, each.name) for each in fields(tree)))


def _pruned(tree: object, idle: set[str]) -> object:
    if not isinstance(tree, Node):
        return tree
    arguments = tuple(_pruned(each, idle) for each in tree.arguments)
    if tree.word in ("noting", "let") and arguments[0] in idle:
        return arguments[1] if tree.word == "noting" else NOTHING
    if tree.word == "do":
        return in_turn(*(each for each in arguments if isinstance(each, Node)))
    if tree.word == "as_player" and arguments[0] == _CASTER and _needs_no_player(arguments[1]):
        return arguments[1]
    if tree.word in ("may", "if") and arguments[-1] == NOTHING and len(arguments) > 1:
        arguments = arguments[: max(len(arguments) - 1, 1 + (tree.word == "if"))]
    return replace(tree, arguments=arguments)


def _needs_no_player(effect: object) -> bool:
    """Whether it does the same, whoever "you" are."""
    if not isinstance(effect, Node) or effect.word != "as_player":
        return effect == NOTHING
    return "you" not in repr(effect.arguments[0])


def in_turn(*effects: Node) -> Node:
    """`do`, as briefly as it can be written."""
    steps = [
        step
        for effect in effects
        for step in (effect.arguments if effect.word == "do" else (effect,))
        if step != NOTHING
    ]
    if len(steps) == 1 and isinstance(steps[0], Node):
        return steps[0]
    return w.do(*steps) if steps else NOTHING


def _result(line: Line) -> str:
    if line.result is None:
        raise UnreadError("no earlier result")
    return line.result


@CONDITIONS.reads("EffectOutcome")
def _if_you_do(line: Line, signal: str) -> Node:
    expect("outcome", signal, "OptionalEffectPerformed", "CurrentScopeSucceeded")
    if line.did is None:
        raise UnreadError("if you do, of nothing")
    return line.did


@CONDITIONS.reads("EventOutcomeWon")
def _if_you_win(line: Line) -> Node:
    if line.did is None or not says(line, "clash with|flip a coin"):
        raise UnreadError("if you win, of nothing")
    return line.did


@CONDITIONS.reads("ZoneChangedThisWay")
def _moved_this_way(line: Line, filter_: Tree, destination: str = "") -> Node:
    moved, test = w.those(_result(line)), FILTERS(line, filter_)
    if mentions(filter_, "Another"):
        test &= ~w.among(w.now(w.self))
    if destination:
        zone = zone_named(destination)
        test &= w.in_zone(zone) | w.went_to(zone)
    return w.exists(w.where(moved, test))


@CONDITIONS.reads("RevealedHasCardType")
def _revealed_is(
    line: Line, card_types: Tree = (), additional_filter: Tree = None, subtype_filter: Tree = None
) -> Node:
    if line.those is None:
        raise UnreadError("nothing is revealed")
    kinds = [{"AnyOf": list(card_types)}] if card_types else []
    properties = [additional_filter] if additional_filter else []
    test = FILTERS(line, {"type": "Typed", "type_filters": kinds, "properties": properties})
    test &= matching(line, subtype_filter)
    return w.exists(w.where(line.those, test))


@CONDITIONS.reads("PreviousEffectAmount")
def _previous_amount_is(line: Line, comparator: str, rhs: Tree) -> Node:
    return compared(w.number(_result(line)), comparator, AMOUNTS(line, rhs))
