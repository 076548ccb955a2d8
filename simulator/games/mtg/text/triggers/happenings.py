"""Triggers on steps, on what players do, and on what happens to permanents."""

import re

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Act, Tally
from simulator.games.mtg.text.nouns.filters import matching
from simulator.games.mtg.text.nouns.references import refers
from simulator.games.mtg.text.nouns.terms import step_named, zone_named
from simulator.games.mtg.text.reading import (
    CONDITIONS,
    FILTERS,
    TRIGGERS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.trees import SELF, expect, kind_of, rewritten, says
from simulator.games.mtg.text.triggers.shared import (
    befalling,
    done_by_player,
    trigger_kind,
    triggered,
    who,
)


@trigger_kind("Phase")
def _phase(line: Line, phase: str, valid_target: Tree = None, valid_card: Tree = None) -> Node:
    if valid_card not in (None, SELF):
        raise UnreadError("an object in a step's beginning")
    line.event_player = w.subject
    whose = _whose_step(line, valid_target)
    return w.beginning_of(step_named(phase), *([] if whose == ALWAYS else [whose]))


def _whose_step(line: Line, valid_target: Tree) -> Node:
    """Where the words say it, they settle it: phase sometimes loses it."""
    opening = r"^([^.,]* — )?At (the beginning of |end of combat )[^.,]*?"
    if says(line, rf"{opening}(enchanted|equipped) \w+'s controller"):
        return w.controller(w.bearer)
    if says(line, rf"{opening}opponent's (turn|upkeep|draw step|end step)"):
        return ~w.your_turn
    return w.your_turn if says(line, rf"{opening}\byour\b") else who(line, valid_target)


@trigger_kind("SpellCast")
def _spell_cast(
    line: Line, valid_card: Tree = None, valid_target: Tree = None, spell_cast_origin: Tree = None
) -> Node:
    spell = done_by_player(line, matching(line, valid_card), valid_target)
    if spell_cast_origin is not None:
        kind, fields = kind_and_fields(spell_cast_origin)
        if kind not in ("Equals", "NotEquals"):
            raise UnreadError(f"cast origin {kind}")
        origin = w.came_from(zone_named(fields["data"]))
        spell &= origin if kind == "Equals" else ~origin
    return w.cast(spell)


@trigger_kind("SpellCastOrCopy")
def _spell_cast_or_copied(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    return w.cast_or_copied(done_by_player(line, matching(line, valid_card), valid_target))


@trigger_kind("AbilityActivated")
def _activated(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    if not says(line, "isn't a mana ability"):
        raise UnreadError("the activation of a mana ability")
    line.event_player = w.other_party
    its_source = w.is_(w.source(w.it), matching(line, valid_card))
    return w.activation(done_by_player(line, its_source, valid_target))


CONDITIONS.reads_as({"ActivatedAbilityIsNonMana": ALWAYS})  # no other is an `activation`


@trigger_kind("CommitCrime")
def _crime(line: Line, valid_target: Tree = None) -> Node:
    line.event_player = w.controller(w.subject)
    return w.crime(w.is_(line.event_player, who(line, valid_target)))


def _cycling(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    is_own = valid_card == SELF
    what = w.is_(w.successor(w.it), w.self) if is_own else matching(line, valid_card)
    return w.act(Act.CYCLES, done_by_player(line, what, valid_target))


@TRIGGERS.reads("Cycled")
def _cycled(line: Line, **fields: Tree) -> Node:
    """The card's own ability triggers from wherever it has gone (CR 702.29c)."""
    if fields.get("valid_card") == SELF:
        fields["trigger_zones"] = ["Graveyard", "Exile"]
        if not says(line, "where X is"):
            paid, told = {"type": "Variable", "name": "X"}, {"type": "EventContextAmount"}
            fields["execute"] = rewritten(fields.get("execute"), paid, told)
    return triggered(line, events=_cycling, **fields)


@trigger_kind("LandPlayed")
def _land_played(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    return w.land_played(done_by_player(line, matching(line, valid_card), valid_target))


@trigger_kind("Drawn")
def _drawn(line: Line, valid_target: Tree = None) -> Node:
    line.event_object, line.event_player = w.subject, w.other_party
    return w.draws(who(line, valid_target))


@trigger_kind("Discarded", "DiscardedAll", "CycledOrDiscarded")
def _discarded(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    """To cycle a card is to discard it."""
    if valid_card == SELF:
        raise UnreadError("this card is discarded")
    return w.discarded(done_by_player(line, matching(line, valid_card), valid_target))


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
    return w.becomes_tapped(befalling(line, valid_card, valid_target))


@trigger_kind("Untaps")
def _untaps(line: Line, valid_card: Tree = None, valid_target: Tree = None) -> Node:
    return w.becomes_untapped(befalling(line, valid_card, valid_target))


@trigger_kind("Transformed")
def _transformed(line: Line, valid_card: Tree = None, valid_source: Tree = None) -> Node:
    """Only the face that is now up has its abilities, and so "into" that one is implied."""
    what = valid_card or valid_source
    if says(line, "transforms into") and not says(line, f"into (~|{re.escape(line.face.name)})"):
        raise UnreadError("what it transforms into")
    return w.transforms(befalling(line, what, None))


@trigger_kind("Attached")
def _attached(line: Line, valid_card: Tree, valid_target: Tree = None) -> Node:
    expect(
        "attached", (kind_of(valid_card), says(line, "becomes attached to an? ")), ("SelfRef", True)
    )
    line.event_object = line.that = w.other_party
    return w.act(Act.ATTACHES, w.self & w.is_(w.other_party, matching(line, valid_target)))


@trigger_kind("FlippedCoin")
def _flipped(line: Line, valid_target: Tree = None, coin_flip_result: str = "") -> Node:
    line.event_player = w.subject
    results = {"": ALWAYS, "Won": w.that_much >= 1, "Lost": w.that_much < 1}
    return w.act(Act.FLIPS_COIN, who(line, valid_target) & results[coin_flip_result])


@trigger_kind("BecomesTarget")
def _becomes_target(
    line: Line, valid_card: Tree, valid_source: Tree = None, valid_target: Tree = None
) -> Node:
    what = befalling(line, valid_card, valid_target)
    if not re.search(r"spell[^,]* becomes? the target", line.text):
        what &= w.in_zone(Zone.BATTLEFIELD)
    else:
        what &= w.in_zone(Zone.BATTLEFIELD) | w.is_spell
    line.event_player = w.controller(w.other_party)
    if re.search(r"that spell|that ability", line.text):
        expect("which is meant", says(line, "that (creature|permanent)"), False)
        line.event_object = w.other_party
    return w.targeted(what, matching(line, valid_source))


@refers("EventTarget")
def _event_target(line: Line) -> Node:
    """What was targeted, or was dealt damage."""
    if not says(line, "becomes the target|damage to") or line.event_player is None:
        raise UnreadError("no event has a target")
    return w.subject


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
        return w.act(event, befalling(line, valid_card, valid_target))


_read_as_fate("Explored", Act.EXPLORES)
_read_as_fate("BecomeMonstrous", Act.BECOMES_MONSTROUS)


@trigger_kind("Exploited")
def _exploits(line: Line, valid_source: Tree, valid_card: Tree, valid_target: Tree = None) -> Node:
    expect("what is exploited", says(line, "exploits a creature,"), True)
    expect("the exploited creature", says(line, "exploited"), False)
    return w.act(Act.EXPLOITS, befalling(line, valid_source, valid_target))


@trigger_kind("Countered")
def _counters_spell(line: Line, valid_source: Tree) -> Node:
    expect("what is countered", says(line, "counters a spell,"), True)
    return w.act(Act.COUNTERS_SPELL, w.is_spell & w.is_(w.other_party, FILTERS(line, valid_source)))
