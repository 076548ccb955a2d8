"""Triggers on counters, and the chapters of Sagas (CR 714.2)."""

import re

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.nouns.filters import matching
from simulator.games.mtg.text.nouns.terms import counter_named
from simulator.games.mtg.text.reading import (
    TRIGGERS,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.triggers.shared import (
    befalling,
    done_by_player,
    trigger_kind,
    triggered,
)

_NUMERALS = ("I", "II", "III", "IV", "V", "VI")


@trigger_kind("CounterRemoved")
def _counter_removed(
    line: Line, valid_card: Tree = None, valid_target: Tree = None, counter_filter: Tree = None
) -> Node:
    what, kind = befalling(line, valid_card, valid_target), _counter(counter_filter, "threshold")
    threshold = (counter_filter or {}).get("threshold")
    if threshold == 0:
        what &= w.equal(w.counters(kind), 0)
    elif threshold is not None or "one or more" not in line.text:
        raise UnreadError("each counter that is removed")
    return w.loses_counters(what, kind)


def _counter(counter_filter: Tree, *known: str) -> str:
    given = {name for name, each in (counter_filter or {}).items() if each is not None}
    if odd := given - {"counter_type", *known}:
        raise UnreadError(f"counter filter {odd}")
    return counter_named(counter_filter["counter_type"]) if counter_filter else ""


def _counters_added(
    line: Line, valid_card: Tree = None, valid_target: Tree = None, counter_filter: Tree = None
) -> Node:
    what, kind = matching(line, valid_card), _counter(counter_filter, "threshold")
    if nth := (counter_filter or {}).get("threshold"):
        what &= (w.counters(kind) >= nth) & (w.counters(kind) - w.that_much < nth)
    elif "one or more" not in line.text:
        raise UnreadError("each counter that is put")
    return w.gets_counters(done_by_player(line, what, valid_target), kind)


@TRIGGERS.reads("CounterAdded")
def _counter_added(line: Line, saga_chapter: int = 0, **fields: Tree) -> Node:
    if not saga_chapter:
        return triggered(line, events=_counters_added, **fields)
    numeral = _NUMERALS[saga_chapter - 1]
    if paragraph := re.search(
        rf"^([IV]+, )*{numeral}(, [IV]+)* — (.*(\n•.*)*)", line.face.text, re.MULTILINE
    ):
        line.text = paragraph[3]
    own = {"valid_card": None, "counter_filter": None}
    ability = triggered(line, events=lambda line: w.gets_counters, **fields | own)
    if ability.word != "when" or len(ability.arguments) != 2:
        raise UnreadError("a chapter with conditions")
    return w.chapter(saga_chapter, ability.arguments[1])
