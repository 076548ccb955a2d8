"""What all triggered abilities have in common. The reader of a kind says only what it waits for.

@trigger_kind("Taps")
def _taps(line: Line, valid_card: Tree = None) -> Node:
    line.event_object = w.subject
    return w.becomes_tapped(matching(line, valid_card))
"""

import re
from collections.abc import Callable
from functools import partial

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Step, Tally
from simulator.games.mtg.text.effects.chains import chain
from simulator.games.mtg.text.nouns.filters import matching
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    CONDITIONS,
    FILTERS,
    TRIGGERS,
    F,
    Line,
    Readers,
    Tree,
    UnreadError,
    kind_and_fields,
    with_fields,
)
from simulator.games.mtg.text.trees import SELF, kind_of, mentions, says

CONSTRAINTS = Readers[Node]("constraint")  # tests that are made only as the event happens

# The rules ("702.32") of keywords that a macro plays, and that phase also spells out.
RESTATED: set[str] = set()

_GATES = {"Solved": "IsSolved", "Max speed": "HasMaxSpeed"}
_AS_IT_HAPPENS = {
    *_GATES.values(),
    "EventTime",
    "ExceptFirstDrawInDrawStep",
    "ClassLevelGE",
    "ChosenLabelIs",
}


def trigger(line: Line, tree: Tree) -> Node:
    """The abilities of a trigger's whole tree."""
    return TRIGGERS(line, tree["mode"], **(tree | {"mode": None}))


def trigger_kind(*kinds: str) -> Callable[[F], F]:
    """Register a reader of the events that some kinds wait for. It sets the line's pronouns."""

    def register(read: F) -> F:
        TRIGGERS.reads(*kinds)(partial(triggered, events=read))
        return read

    return register


def is_restated(line: Line) -> bool:
    cited = re.match(r"CR (\d+\.\d+)", line.text)
    return cited is not None and cited[1] in RESTATED


def who(line: Line, valid_target: Tree) -> Node:
    """As a filter of players. A bare "Player" may only mean that the effect targets one."""
    is_anyone = valid_target is None or kind_and_fields(valid_target)[0] == "Player"
    return ALWAYS if is_anyone else FILTERS(line, valid_target)


def done_by_player(line: Line, what: Node, valid_target: Tree) -> Node:
    """The filter of an event's subject, with that of the player who is its other party."""
    line.event_object, line.event_player = w.subject, w.other_party
    player = who(line, valid_target)
    return what if player == ALWAYS else w.is_(w.other_party, player) & what


def befalling(line: Line, valid_card: Tree, valid_target: Tree) -> Node:
    """The filter of an event's subject, where no player has a part."""
    if who(line, valid_target) != ALWAYS:
        raise UnreadError("a player in an event that has none")
    line.event_object, line.event_player = w.subject, w.controller(w.subject)
    return matching(line, valid_card or SELF)


def triggered(line: Line, *, events: Callable[..., Node], **fields: Tree) -> Node:
    if is_restated(line):
        return w.abilities()
    execute, listed = fields.pop("execute", None), fields.pop("trigger_zones", ["Battlefield"])
    condition, constraint = fields.pop("condition", None), fields.pop("constraint", None)
    is_batched, optional = fields.pop("batched", False), fields.pop("optional", False)
    unless_pay = fields.pop("unless_pay", None)
    if execute is None:
        raise UnreadError("trigger without an effect")
    execute, condition = _mended(line, execute, condition, fields.get("valid_card"))
    if fields.get("damage_kind") == "Any":
        del fields["damage_kind"]
    line.that_much = w.that_much
    watches = with_fields(events, line, fields)
    is_own = kind_of(fields.get("valid_card")) == "SelfRef"
    zones = _zones(watches, listed, fields)
    is_batched |= says(line, r"^Whenever (you \w+ )?one or more (?![^,]*counter)")
    if is_batched:
        _speak_of_all(line)
    if line.that == w.self and line.event_object is not None and not is_own:
        line.that = line.event_object
    once = constraint is not None and kind_and_fields(constraint)[0] == "OncePerTurn"
    if constraint is not None and not once:
        test = CONSTRAINTS(line, constraint)
        watches = watches if test in watches.arguments else w.provided(watches, test)
    watches, intervening = _conditions(line, watches, condition)
    if optional and not _has_optional_link(execute):
        execute = execute | {"optional": True}
    effect = chain(line, execute | {"unless_pay": unless_pay} if unless_pay else execute)
    ability = w.when(watches, effect, *intervening)
    if is_batched:
        ability = _batched(line, ability)
    if once:
        ability = _once_a_turn(line, ability)
    return _placed(ability, zones)


def _mended(line: Line, execute: Tree, condition: Tree, valid_card: Tree) -> tuple[Tree, Tree]:
    """The effect and the condition, where the text shows that phase has misplaced them."""
    if (
        says(line, r"at the beginning of [^.,]*next")
        and not mentions(execute, "CreateDelayedTrigger")
        and line.text.startswith("When")
    ):
        raise UnreadError("a delay that was lost")
    if condition is None and says(line, r"^(When|Whenever|At) [^.,]*, if "):
        if not execute.get("condition") or execute.get("else_ability"):
            raise UnreadError("an intervening if that was lost")
        execute, condition = execute | {"condition": None}, execute["condition"]
    for label, gate in _GATES.items():
        is_gated = (
            f"{label} — {line.text.removeprefix(f'{label} — ').partition('~')[0][:30]}"
            in line.face.text
        )
        if line.text and is_gated and not mentions(condition, gate):
            test = {"type": "EventTime", "condition": {"type": gate}}
            condition = {"type": "And", "conditions": [test, condition]} if condition else test
    effect = execute["effect"]
    about_it = r"whenever [^.,~]*, (it gets |put [^.,~]* counters? on it\b)"
    is_of_other = kind_of(valid_card) == "Typed" and says(line, about_it)
    if is_of_other and kind_of(effect.get("target")) == "SelfRef":
        execute = execute | {"effect": effect | {"target": {"type": "TriggeringSource"}}}
    return execute, condition


def _batched(line: Line, ability: Node) -> Node:
    """Where the event names one player, it triggers for each such player (CR 603.2c)."""
    one = r"(a player|an opponent|one of your opponents)\b"
    if says(line, rf"^[^,]*damage to {one}"):
        return w.batched(ability, per_subject=True)
    if says(line, rf"^[^,]*attacks? {one}"):
        return w.batched(ability, per_other_party=True)
    return w.batched(ability)


def _speak_of_all(line: Line) -> None:
    if line.event_object == w.subject:
        line.event_object = w.those("subjects")
    if line.that_much == w.that_much:
        line.that_much = w.number("subjects")


def _conditions(line: Line, watches: Node, condition: Tree) -> tuple[Node, list[Node]]:
    """Those that are part of the event, and the intervening "if" if there is one."""
    if condition is None:
        return watches, []
    kind, fields = kind_and_fields(condition)
    tests = []
    for part in fields["conditions"] if kind == "And" else [condition]:
        kind, fields = kind_and_fields(part)
        test = CONDITIONS(line, fields["condition"] if kind == "EventTime" else part)
        if kind in _AS_IT_HAPPENS or "enters untapped" in line.text:
            watches = w.provided(watches, test)
        else:
            tests.append(test)
    return watches, [w.all_of(*tests)] if len(tests) > 1 else tests


def _has_optional_link(ability: Tree) -> bool:
    return bool(ability) and (ability.get("optional") or _has_optional_link(ability["sub_ability"]))


def _once_a_turn(line: Line, ability: Node) -> Node:
    if "Do this only once" in line.text:
        raise UnreadError("do this only once each turn")
    return w.triggers_once_a_turn(ability)


def _zones(watches: Node, listed: list[str], fields: Tree) -> list[Zone]:
    zones = list(map(zone_named, listed))
    if kind_of(fields.get("valid_card")) == "SelfRef":
        return _own_zones(watches) or zones
    if mentions(fields, "SelfRef") and zones != [Zone.BATTLEFIELD]:
        if _own_zones(watches) != [Zone.BATTLEFIELD]:
            raise UnreadError("a trigger that works in several zones")
        return [Zone.BATTLEFIELD]
    return zones


def _own_zones(watches: Node) -> list[Zone] | None:
    """Where an ability must be to see such an event befall its own object.

    phase lists the zones to which the object goes, but we look back at it as it was (CR 603.10a).
    """
    zone = next((each for each in watches.arguments if isinstance(each, Zone)), Zone.BATTLEFIELD)
    if watches.word in ("dies", "leaves", "sacrificed", "put_into"):
        return [zone]
    return [Zone.STACK] if watches.word == "cast" else None


def _placed(ability: Node, zones: list[Zone]) -> Node:
    if zones == [Zone.BATTLEFIELD]:
        return ability
    placed = [w.from_zone(zone, ability) for zone in zones]
    return placed[0] if len(placed) == 1 else w.abilities(*placed)


@CONSTRAINTS.reads("OnlyDuringYourTurn")
def _your_turn(line: Line) -> Node:
    return w.your_turn


@CONSTRAINTS.reads("OnlyDuringOpponentsTurn")
def _opponents_turn(line: Line) -> Node:
    return ~w.your_turn


@CONSTRAINTS.reads("OnlyDuringYourMainPhase")
def _your_main_phase(line: Line) -> Node:
    return w.your_turn & (w.during(Step.FIRST_MAIN) | w.during(Step.SECOND_MAIN))


@CONSTRAINTS.reads("NthDrawThisTurn")
def _nth_draw(line: Line, n: int) -> Node:
    return w.equal(w.of(w.other_party, w.this_turn(Tally.CARDS_DRAWN)), n)


@CONSTRAINTS.reads("NthSpellThisTurn")
def _nth_spell(line: Line, n: int, filter_: Tree = None, comparator: str = "EQ") -> Node:
    so_far = w.of(w.other_party, w.this_turn(Tally.SPELLS_CAST))
    if comparator != "EQ":
        raise UnreadError(f"nth spell {comparator}")
    if filter_ is None:
        return w.equal(so_far, n)
    kind = FILTERS(line, filter_)
    theirs = w.cast_this_turn(w.controlled_by(w.other_party) & kind)
    return kind & w.equal(w.count(theirs), n)
