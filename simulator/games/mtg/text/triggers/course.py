"""Effects, static abilities and conditions about the course of a turn or a game."""

from simulator.core.codes import Event, Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Act, Step
from simulator.games.mtg.text.effects.objects import acted_on, done_by, player_of
from simulator.games.mtg.text.nouns.conditions import while_
from simulator.games.mtg.text.nouns.filters import matching, type_test
from simulator.games.mtg.text.nouns.terms import step_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    CONDITIONS,
    EFFECTS,
    FILTERS,
    STATICS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.trees import SELF, expect, given, kind_of, says
from simulator.games.mtg.text.triggers.shared import who

_ONCE = {"type": "Fixed", "value": 1}
_IN_PLAY = w.in_zone(Zone.BATTLEFIELD)

EFFECTS.reads_as({"EndTheTurn": w.end_the_turn})
CONDITIONS.reads_as(
    {"ExceptFirstDrawInDrawStep": ~w.equal(w.of(w.other_party, w.draws_in_step), 1)}
)


def _times(line: Line, count: Tree, effect: Node) -> Node:
    return effect if count == _ONCE else w.repeat(AMOUNTS(line, count), effect)


@EFFECTS.reads("ExtraTurn")
def _extra_turn(line: Line, target: Tree, count: Tree = _ONCE) -> Node:
    if count == _ONCE and not says(line, "an extra turn after this one(?! for each)"):
        raise UnreadError("how many extra turns")
    return done_by(line, target, _times(line, count, w.take_extra_turn))


@EFFECTS.reads("ControlNextTurn")
def _control_player(
    line: Line, target: Tree, window: Tree, grant_extra_turn_after: bool = False
) -> Node:
    expect("window", kind_of(window), "NextTurn")
    player = player_of(line, target)
    if not grant_extra_turn_after:
        return w.control_next_turn(player)
    name = line.variable("controlled")
    ending = w.end_of_next_turn(w.those(name))
    giving = w.at_once(w.once(w.when(ending, w.as_player(w.subject, w.take_extra_turn))))
    return w.do(w.remember(name, player), w.control_next_turn(w.those(name)), w.lasting(giving))


@EFFECTS.reads("AdditionalPhase")
def _additional_phase(
    line: Line, recipient: Tree, segment: Tree, after: Tree, count: Tree, followed_by: Tree = ()
) -> Node:
    expect("phase", (kind_of(segment), segment.get("data")), ("Phase", "Combat"))
    expect("phase after", kind_of(after), "ThisPhase")
    expect("phase for", kind_of(recipient), "NoPlayer", "Controller")
    expect("then", [each.get("data") for each in followed_by], [], ["PostcombatMain"])
    adding = _times(line, count, w.extra_combat(bool(followed_by)))
    if named := after["data"].get("named"):
        expect("phase after", named, ["PrecombatMain", "PostcombatMain"])
        return w.if_(w.during(Step.FIRST_MAIN) | w.during(Step.SECOND_MAIN), adding)
    return adding


@EFFECTS.reads("SkipNextTurn")
def _skip_turn(line: Line, target: Tree, count: Tree = _ONCE) -> Node:
    return done_by(line, target, _times(line, count, w.skip_next(w.turn_begins(w.you))))


@EFFECTS.reads("SkipNextStep")
def _skip_step(line: Line, target: Tree, step: Tree, count: Tree, scope: str) -> Node:
    expect(
        "skipping",
        (kind_of(step), scope, says(line, "of that turn")),
        ("Step", "next_occurrence", False),
    )
    skipping = w.skip_next(w.beginning_of(step_named(step["data"]), w.you))
    return done_by(line, target, _times(line, count, skipping))


@EFFECTS.reads("WinTheGame")
def _win(line: Line, target: Tree = None) -> Node:
    return done_by(line, target, w.win_game)


@EFFECTS.reads("LoseTheGame")
def _lose(line: Line, target: Tree = None) -> Node:
    if target is None and not says(line, "you lose the game"):
        raise UnreadError("who loses")
    return done_by(line, target, w.lose_game)


@EFFECTS.reads("Transform")
def _transform(line: Line, target: Tree, scope: Tree = "Single") -> Node:
    if kind_of(target) == "TriggeringSource" and says(line, "^whenever [^,]* casts? "):
        target = SELF  # the "it" is not the spell
    expect(
        "layout",
        line.card.layout in ("transform", "modal_dfc") or kind_of(target) != "SelfRef",
        True,
    )
    return w.transform(acted_on(line, target, every=kind_and_fields(scope)[0] == "All"))


@EFFECTS.reads("PhaseOut")
def _phase_out(line: Line, target: Tree) -> Node:
    if says(line, "phases? out until|can't phase in"):
        raise UnreadError("phasing that lasts")
    return w.phase_out(acted_on(line, target, every=not says(line, "target")))


@STATICS.reads("SkipStep")
def _skips(line: Line, step: str, affected: Tree, condition: Tree = None) -> Node:
    return while_(line, condition, w.instead(w.beginning_of(step_named(step), who(line, affected))))


@STATICS.reads("MaxUntapPerType")
def _untap_limit(line: Line, filter_: Tree, max_: int, condition: Tree = None) -> Node:
    if not says(line, "players can't untap"):
        raise UnreadError("who can't untap")
    return w.untap_limit(
        FILTERS(line, filter_), max_, CONDITIONS(line, condition) if condition else ALWAYS
    )


@STATICS.reads("MayChooseNotToUntap")
def _may_stay_tapped(line: Line, affected: Tree) -> Node:
    expect("affected", kind_of(affected), "SelfRef")
    return w.may_stay_tapped


def _read_rule(kind: str, word: Node) -> None:
    @STATICS.reads(kind)
    def _rule(line: Line, affected: Tree = None, condition: Tree = None) -> Node:
        return while_(line, condition, word(matching(line, affected)))


_read_rule("UntapsDuringEachOtherPlayersUntapStep", w.untaps_in_every_turn)
_read_rule("CantLoseTheGame", w.cant_lose)
_read_rule("CantWinTheGame", w.cant_win)
_read_rule("LegendRuleDoesntApply", w.no_legend_rule)


def _caused_by(events: tuple[int, ...], what: Node) -> Node:
    return w.any_of(*(w.equal(w.detail, each) for each in events)) & w.is_(w.other_party, what)


@STATICS.reads("DoubleTriggers")
def _triggers_again(line: Line, cause: Tree, affected: Tree, condition: Tree = None) -> Node:
    kind, fields = kind_and_fields(cause)
    types = fields.get("core_types")
    what = w.any_of(*map(type_test, types)) if types else ALWAYS
    causes = {
        "Any": ALWAYS,
        "EntersBattlefield": _caused_by((Event.ENTERS,), what),
        "CreatureDying": _caused_by(
            (Event.MOVES,), w.creature & _IN_PLAY & w.went_to(Zone.GRAVEYARD)
        ),
        "ControllerCastOrCopiedSpell": _caused_by((Act.CASTS, Act.COPIES_SPELL), what & w.yours),
    }
    if (
        kind not in causes
        or given(fields).keys() - {"core_types"}
        or (kind == "Any") == says(line, "causes")
    ):
        raise UnreadError(f"cause {kind}")
    return while_(
        line, condition, w.triggers_again(FILTERS(line, affected) & _IN_PLAY, causes[kind])
    )


@STATICS.reads("SuppressTriggers")
def _suppressed(
    line: Line, source_filter: Tree, events: list[str], trigger_source_filter: Tree = None
) -> Node:
    what = FILTERS(line, source_filter)
    if events == ["BecomesTargeted"] and says(line, "ward abilities"):
        return w.ward_fails(what)
    expect("suppressed", events, ["EntersBattlefield"])
    holders = FILTERS(line, trigger_source_filter) & _IN_PLAY if trigger_source_filter else ALWAYS
    return w.doesnt_trigger(holders, _caused_by((Event.ENTERS,), what))
