"""Effects that make abilities for later: delayed triggers (CR 603.7), replacements and emblems."""

import re
from collections.abc import Callable
from dataclasses import replace

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Step
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.effects.objects import acted_on
from simulator.games.mtg.text.nouns.terms import counter_named, step_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    EFFECTS,
    FILTERS,
    Instruction,
    Line,
    Readers,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.statics.modifications import quoted, static
from simulator.games.mtg.text.trees import SELF, THAT, expect, kind_of, mentions, says
from simulator.games.mtg.text.triggers.replacements import replacement
from simulator.games.mtg.text.triggers.shared import trigger

DELAYS = Readers[Node]("delay")

_PRONOUNS = ("that", "those", "created", "event_object", "event_player", "that_player")
_EXPIRIES = {"EndOfTurn": w.end_of_turn, "UntilControllersNextTurn": w.next_turn}


def for_later(line: Line, read: Callable[[Line], Node]) -> Node:
    """Read text whose pronouns must keep their meaning after this ability's event is forgotten."""
    later = replace(line, instruction=Instruction(), targets=[], several=set(line.several))
    keeping: dict[Node, Node] = {}
    for pronoun in _PRONOUNS:
        meaning = getattr(line, pronoun)
        if meaning not in (None, w.self, w.you) and meaning.word != "those":
            name = line.variable("kept")
            keeping[w.those(name)] = w.remember(name, meaning)
            setattr(later, pronoun, w.those(name))
    if line.that_much is not None:
        name = line.variable("kept")
        keeping[w.number(name)], later.that_much = w.let(name, line.that_much), w.number(name)
    effect = read(later)
    needed = [keep for kept, keep in keeping.items() if repr(kept) in repr(effect)]
    return w.do(*needed, effect) if needed else effect


@EFFECTS.reads("CreateDelayedTrigger")
def _delayed(line: Line, condition: Tree, effect: Tree, uses_tracked_set: bool = False) -> Node:
    if (
        says(line, r"next (end step|upkeep)[^.]*\. If (it(?! would)|you do|that|they)")
        and not effect["sub_ability"]
    ):
        raise UnreadError("a delayed trigger that lost its end")
    if says(line, r"that turn's"):
        raise UnreadError("a step of another turn")

    if kind_of(condition) in ("WheneverEvent", "WhenNextEvent"):
        line.take("duration")  # the inner effect's, or else one that the expiry repeats

    def read(later: Line) -> Node:
        if uses_tracked_set and later.those is not None:
            later.that = later.those
            later.several.add(later.that)
        return DELAYS(later, condition, effect=effect)

    return for_later(line, read)


@DELAYS.reads("AtNextPhase")
def _at_next(line: Line, phase: str, effect: Tree) -> Node:
    if says(line, r"beginning of (your|their|that player's|its \w+'s) next") and not says(
        line, "the next"
    ):
        raise UnreadError("whose next step")
    return w.at_next(step_named(phase), chain(line, effect))


@DELAYS.reads("AtNextPhaseForPlayer")
def _at_your_next(line: Line, phase: str, player: int, effect: Tree) -> Node:
    if not says(line, "your (next|first)"):
        raise UnreadError("whose next step")
    if says(line, "your next main phase"):
        mains = [w.beginning_of(each, w.your_turn) for each in (Step.FIRST_MAIN, Step.SECOND_MAIN)]
        return w.when_next(mains, chain(line, effect))
    return w.at_next(step_named(phase), chain(line, effect), w.your_turn)


def _read_leaving(kind: str, going: Node) -> None:
    @DELAYS.reads(kind)
    def _when_it_leaves(line: Line, filter_: Tree, effect: Tree) -> Node:
        leaving = w.leaves(FILTERS(line, filter_) & going)
        line.event_object = w.subject
        if kind_of(filter_) == "ParentTarget":
            if mentions(effect, "ParentTarget") and not says(line, r"return (it|that card)"):
                raise UnreadError("which object the delayed trigger means")
            line.that = w.subject
        until = w.end_of_turn if says(line, "(dies|battlefield|graveyard) this turn") else w.forever
        return w.when_next(leaving, chain(line, effect), until)


_read_leaving("WhenLeavesPlayFiltered", ALWAYS)
_read_leaving("WhenDies", w.went_to(Zone.GRAVEYARD))
_read_leaving("WhenDiesOrExiled", w.went_to(Zone.GRAVEYARD) | w.went_to(Zone.EXILE))


@DELAYS.reads("WheneverEvent")
def _whenever(line: Line, trigger_: Tree, effect: Tree, expiry: Tree = "EndOfTurn") -> Node:
    return w.lasting(_triggered(line, trigger_, effect), _until(line, expiry))


@DELAYS.reads("WhenNextEvent")
def _when_next(line: Line, trigger_: Tree, effect: Tree) -> Node:
    return w.lasting(w.once(_triggered(line, trigger_, effect)), _until(line, "EndOfTurn"))


def _triggered(line: Line, tree: Tree, effect: Tree) -> Node:
    starts = [each.start() for each in re.finditer(r"\b[Ww]hen(ever)? (?!you do)", line.text)]
    line = replace(line, text=line.text[max(starts, default=0) :])
    return trigger(line, tree | {"execute": effect, "trigger_zones": ["Battlefield"]})


def _until(line: Line, expiry: Tree) -> Node:
    kind = kind_and_fields(expiry)[0]
    is_said = says(line, "this turn|^(.*: |.* — )?until end of turn|\\. until end of turn")
    if kind not in _EXPIRIES or (kind == "EndOfTurn" and not is_said):
        raise UnreadError(f"expiry {kind}")
    return _EXPIRIES[kind]


@EFFECTS.reads("AddPendingETBCounters")
def _will_enter_with(line: Line, counter_type: str, count: Tree) -> Node:
    """The permanent has the labels of the spell that it was."""
    if line.event_object is None:
        raise UnreadError("no spell to enter")
    name = f"enters with {counter_named(counter_type)}"
    promised = w.label_of(w.it, name)
    giving = w.put_counters(w.subject, counter_named(counter_type), promised)
    entering = w.as_enters(w.do(giving, w.label(w.subject, name, 0)), promised >= 1)
    promising = w.label(line.event_object, name, promised + AMOUNTS(line, count))
    return w.do(promising, w.lasting(entering, w.end_of_turn))


@EFFECTS.reads("AddTargetReplacement")
def _replacement_for_later(line: Line, replacement_: Tree, target: Tree) -> Node:
    tree = replacement_ | {"expiry": None, "consume_on_apply": False}
    is_on_object = kind_of(target) != "None"
    if is_on_object:
        if tree["valid_card"] != SELF:
            raise UnreadError("a replacement on a player")
        group = line.that if kind_of(target) == "Any" else acted_on(line, target)
        if says(line, "dealt damage this way") and line.those is not None:
            group = line.those
        if group == w.self and kind_of(target) == "Any":
            raise UnreadError("a replacement on nothing")
        name = line.variable("watched")
        tree["valid_card"] = THAT
    expiry = replacement_.get("expiry") or "UntilHostLeavesPlay"
    lasts = is_on_object and kind_and_fields(expiry)[0] == "UntilHostLeavesPlay"
    until = w.forever if lasts and not says(line, "this turn") else _until(line, expiry)

    def read(later: Line) -> Node:
        if not is_on_object:
            abilities = replacement(later, tree)
            return w.lasting(
                w.once(abilities) if replacement_.get("consume_on_apply") else abilities, until
            )
        later.that = w.those(name)
        return w.do(w.remember(name, w.now(group)), w.lasting(replacement(later, tree), until))

    return for_later(line, read)


@EFFECTS.reads("CreateEmblem")
def _emblem(line: Line, statics: Tree = (), triggers: Tree = ()) -> Node:
    expect("emblem", kind_of(line.take("duration")), "", "Permanent")
    if not statics and not triggers:
        raise UnreadError("an empty emblem")
    here = {"trigger_zones": ["Battlefield"]}
    abilities = [trigger(quoted(line, each), each | here) for each in triggers]
    abilities += [static(quoted(line, each), each | {"active_zones": []}) for each in statics]
    return w.emblem(abilities)
