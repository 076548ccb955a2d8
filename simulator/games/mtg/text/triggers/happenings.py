"""Triggers on steps, on what players do, and on what happens to permanents."""

import re

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Act, Tally
from simulator.games.mtg.text.nouns.references import refers
from simulator.games.mtg.text.nouns.terms import counter_named, says, step_named, zone_named
from simulator.games.mtg.text.reading import (
    CONDITIONS,
    TRIGGERS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.triggers.shared import (
    matching,
    trigger_kind,
    triggered,
    who,
)

_NUMERALS = ("I", "II", "III", "IV", "V", "VI")


def _done_by(line: Line, what: Node, valid_target: Tree) -> Node:
    """The filter of an event's subject, with that of the player who is its other party."""
    line.event_object, line.event_player = w.subject, w.other_party
    player = who(line, valid_target)
    return what if player == ALWAYS else w.is_(w.other_party, player) & what


def _befalls(line: Line, valid_card: Tree, valid_target: Tree) -> Node:
    """The filter of an event's subject, where no player has a part."""
    if who(line, valid_target) != ALWAYS:
        raise UnreadError("a player in an event that has none")
    line.event_object, line.event_player = w.subject, w.controller(w.subject)
    return matching(line, valid_card or {"type": "SelfRef"})


@trigger_kind("Phase")
def _phase(line: Line, phase: str, valid_target: Tree = None, valid_card: Tree = None) -> Node:
    if valid_card not in (None, {"type": "SelfRef"}):
        raise UnreadError("an object in a step's beginning")
    line.event_player = w.subject
    whose = who(line, valid_target)
    return w.beginning_of(step_named(phase), *([] if whose == ALWAYS else [whose]))


@trigger_kind("SpellCast")
def _spell_cast(
    line: Line, valid_card: Tree = None, valid_target: Tree = None, spell_cast_origin: Tree = None
) -> Node:
    spell = _done_by(line, matching(line, valid_card), valid_target)
    if spell_cast_origin is not None:
        kind, fields = kind_and_fields(spell_cast_origin)
        if kind not in ("Equals", "NotEquals"):
            raise UnreadError(f"cast origin {kind}")
        origin = w.came_from(zone_named(fields["data"]))
        spell &= origin if kind == "Equals" else ~origin
    return w.cast(spell)


@trigger_kind("SpellCastOrCopy")
def _spell_cast_or_copied(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    return w.cast_or_copied(_done_by(line, matching(line, valid_card), valid_target))


@trigger_kind("AbilityActivated")
def _activated(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    if not says(line, "isn't a mana ability"):
        raise UnreadError("the activation of a mana ability")
    line.event_player = w.other_party
    its_source = w.is_(w.source(w.it), matching(line, valid_card))
    return w.activation(_done_by(line, its_source, valid_target))


CONDITIONS.reads_as({"ActivatedAbilityIsNonMana": ALWAYS})  # no other is an `activation`


@trigger_kind("CommitCrime")
def _crime(line: Line, valid_target: Tree = None) -> Node:
    line.event_player = w.controller(w.subject)
    return w.crime(w.is_(line.event_player, who(line, valid_target)))


def _cycling(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    is_own = valid_card == {"type": "SelfRef"}
    what = w.is_(w.successor(w.it), w.self) if is_own else matching(line, valid_card)
    return w.act(Act.CYCLES, _done_by(line, what, valid_target))


@TRIGGERS.reads("Cycled")
def _cycled(line: Line, **fields: Tree) -> Node:
    """The card's own ability triggers from wherever it has gone (CR 702.29c)."""
    if fields.get("valid_card") == {"type": "SelfRef"}:
        fields["trigger_zones"] = ["Graveyard", "Exile"]
    return triggered(line, events=_cycling, **fields)


@trigger_kind("LandPlayed")
def _land_played(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    return w.land_played(_done_by(line, matching(line, valid_card), valid_target))


@trigger_kind("Drawn")
def _drawn(line: Line, valid_target: Tree = None) -> Node:
    line.event_object, line.event_player = w.subject, w.other_party
    return w.draws(who(line, valid_target))


@trigger_kind("Discarded", "DiscardedAll", "CycledOrDiscarded")
def _discarded(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    """To cycle a card is to discard it."""
    if valid_card == {"type": "SelfRef"}:
        raise UnreadError("this card is discarded")
    return w.discarded(_done_by(line, matching(line, valid_card), valid_target))


def _first_time(line: Line, player: Node, tally: Tally) -> Node:
    """The first time may have been before the ability was there."""
    is_first = w.equal(w.this_turn(tally), w.that_much)
    return player & is_first if says(line, "for the first time") else player


@trigger_kind("LifeGained")
def _life_gained(line: Line, valid_target: Tree = None) -> Node:
    line.event_player = w.subject
    return w.gains_life(_first_time(line, who(line, valid_target), Tally.LIFE_GAINED))


@trigger_kind("LifeLost")
def _life_lost(line: Line, valid_target: Tree = None) -> Node:
    line.event_player = w.subject
    return w.loses_life(_first_time(line, who(line, valid_target), Tally.LIFE_LOST))


@trigger_kind("Taps")
def _taps(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    if "becomes tapped" not in line.text and "become tapped" not in line.text:
        raise UnreadError("a player taps")
    return w.becomes_tapped(_befalls(line, valid_card, valid_target))


@trigger_kind("Untaps")
def _untaps(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    return w.becomes_untapped(_befalls(line, valid_card, valid_target))


@trigger_kind("Transformed")
def _transformed(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    return w.transforms(_befalls(line, valid_card, valid_target))


@trigger_kind("BecomesTarget")
def _becomes_target(
    line: Line, valid_card: Tree, valid_source: Tree = None, valid_target: Tree = None
) -> Node:
    what = _befalls(line, valid_card, valid_target)
    if not re.search(r"spell[^,]* becomes? the target", line.text):
        what &= w.in_zone(Zone.BATTLEFIELD)
    else:
        what &= w.in_zone(Zone.BATTLEFIELD) | w.is_spell
    line.event_player = w.controller(w.other_party)
    if re.search(r"that spell|that ability", line.text):
        line.event_object = w.other_party
    return w.targeted(what, matching(line, valid_source))


@refers("EventTarget")
def _event_target(line: Line) -> Node:
    """What was targeted, or was dealt damage."""
    if not says(line, "becomes the target|damage to") or line.event_player is None:
        raise UnreadError("no event has a target")
    return w.subject


@trigger_kind("CounterRemoved")
def _counter_removed(
    line: Line, valid_card: Tree = None, valid_target: Tree = None, counter_filter: Tree = None
) -> Node:
    what, kind = _befalls(line, valid_card, valid_target), _counter(counter_filter, "threshold")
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
    if "one or more" not in line.text:
        raise UnreadError("each counter that is put")
    what = _done_by(line, matching(line, valid_card), valid_target)
    return w.gets_counters(what, _counter(counter_filter))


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


@TRIGGERS.reads("StateCondition")
def _state(line: Line, condition: Tree, valid_card: Tree = None, **fields: Tree) -> Node:
    return triggered(line, events=lambda line: w.state(CONDITIONS(line, condition)), **fields)


def _read_as_act(kind: str, event: Act) -> None:
    """For an event whose subject is a player, or is controlled by the one who acts."""

    @trigger_kind(kind)
    def _player_acts(line: Line, valid_target: Tree = None) -> Node:
        line.event_player = w.controller(w.subject)
        return w.act(event, w.is_(line.event_player, who(line, valid_target)))


_read_as_act("LosesGame", Act.LOSES_GAME)
_read_as_act("Scry", Act.SCRIES)
_read_as_act("Surveil", Act.SURVEILS)
_read_as_act("SearchedLibrary", Act.SEARCHES)


def _read_as_fate(kind: str, event: Act) -> None:
    """For an event whose subject is a permanent."""

    @trigger_kind(kind)
    def _permanent_acts(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
        if says(line, r"explores an? "):
            raise UnreadError("what is explored")
        return w.act(event, _befalls(line, valid_card, valid_target))


_read_as_fate("Explored", Act.EXPLORES)
_read_as_fate("Exploited", Act.EXPLOITS)
