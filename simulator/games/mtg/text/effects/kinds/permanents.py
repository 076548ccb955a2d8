"""Effects that destroy, sacrifice, tap and untap permanents, or only choose them."""

from simulator.effects.tree import NOTHING, Node, w
from simulator.games.mtg.text.effects.counts import range_of
from simulator.games.mtg.text.effects.descriptions import is_description, player_named_in
from simulator.games.mtg.text.effects.objects import (
    acted_on,
    all_that_match,
    have_do,
    picked,
    player_of,
)
from simulator.games.mtg.text.effects.outcomes import tracked
from simulator.games.mtg.text.nouns.filters import all_of, type_test
from simulator.games.mtg.text.reading import EFFECTS, FILTERS, GROUPS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import expect, kind_of, mentions, rewritten, says


def _destroying(line: Line, what: Node, cant_regenerate: bool) -> Node:
    return tracked(line, w.destroy(what, False) if cant_regenerate else w.destroy(what))


@EFFECTS.reads("Destroy")
def _destroy(line: Line, target: Tree, cant_regenerate: bool = False) -> Node:
    return _destroying(line, acted_on(line, target), cant_regenerate)


@EFFECTS.reads("DestroyAll")
def _destroy_all(line: Line, target: Tree, cant_regenerate: bool = False) -> Node:
    return _destroying(line, acted_on(line, target, every=True), cant_regenerate)


@EFFECTS.reads("Sacrifice")
def _sacrifice(line: Line, target: Tree, count: Tree) -> Node:
    line.take("target_choice_timing")
    by_anyone = line.is_for_each_player
    if is_description(target) and not mentions(target, "EnchantedBy", "EquippedBy"):
        what = _to_sacrifice(line, target, count)
    else:
        what = acted_on(line, target)
        by_anyone = says(line, r"(controller|player|owner) sacrifices (it|that|them)")
        if not by_anyone:
            line.instruction.possible = w.exists(w.where(w.now(what), w.yours))
    effect = w.sacrifice(what, True) if by_anyone else w.sacrifice(what)
    those = line.those
    tracked(line, effect)
    if those in line.targets and not mentions(line.instruction.following, "Sacrificed"):
        line.those = those  # "the chosen cards"
    return effect


def _to_sacrifice(line: Line, target: Tree, count: Tree) -> Node:
    expect("a target to sacrifice", says(line, r"sacrifices? (another |up to \w+ )?target"), False)
    whose = player_named_in(target)
    is_all = count.get("qty") == {"type": "ObjectCount", "filter": target}
    if whose == "Opponent" and says(line, "target opponent"):
        have_do(line, {"type": "Typed", "controller": "Opponent"})
    elif whose not in (None, "You"):
        expect("who sacrifices", whose == "Opponent", False)
        have_do(line, {"type": whose})
    elif not line.is_for_each_player and not says(line, r"\bsacrifice\b"):
        expect("who sacrifices", line.that_player is None, False)
        line.instruction.actor = line.that_player
    if line.instruction.actor is not None:
        target = rewritten(target, whose, "You") if whose else target
    is_own = whose is not None and (line.instruction.actor is not None or whose == "You")
    own = w.each(all_of(FILTERS(line, target), *([] if is_own else [w.yours])))
    return all_that_match(line, own) if is_all else picked(line, own, *range_of(line, count))


@EFFECTS.reads("ChooseAndSacrificeRest")
def _keep_some(
    line: Line, categories: Tree, chooser_scope: Tree, choose_filter: Tree, sacrifice_filter: Tree
) -> Node:
    expect(
        "who chooses", (kind_of(chooser_scope), line.is_for_each_player), ("EachPlayerSelf", True)
    )
    own, kept = FILTERS(line, choose_filter) & w.yours, w.those("kept")
    choices = [
        w.do(w.choose("spared", own & type_test(each)), w.remember_too("kept", w.those("spared")))
        for each in categories
    ]
    rest = FILTERS(line, sacrifice_filter) & w.yours & ~w.among(kept)
    line.instruction.choices.append(w.do(w.remember("kept", NOTHING), *choices))
    return w.sacrifice(all_that_match(line, w.each(rest)), True)


@EFFECTS.reads("SetTapState")
def _tap(line: Line, target: Tree, scope: Tree, state: Tree) -> Node:
    expect("scope", kind_of(scope), "Single", "All")
    what, taps = acted_on(line, target, every=kind_of(scope) == "All"), kind_of(state) == "Tap"
    if mentions(line.instruction.following, "EffectOutcome", "WhenYouDo"):
        turnable = w.exists(w.where(w.now(what), ~w.tapped if taps else w.tapped))
        line.instruction.possible = w.always if is_description(target) else turnable
    tracked(line, NOTHING, in_passing=True)
    if mentions(line.instruction.following, "TrackedSet") and not says(line, "tapped this way"):
        _speak_of_all(line, what)
        what = line.those if what.word == "each" and line.those is not None else what
    return w.tap(what) if taps else w.untap(what)


def _speak_of_all(line: Line, what: Node) -> None:
    """Later text means all that it was to act on, though some were that way already."""
    name = line.variable("all")
    line.instruction.choices.append(w.remember(name, what))
    line.those = w.those(name)
    line.several.add(line.those)


@EFFECTS.reads("TargetOnly")
def _target_only(line: Line, target: Tree) -> Node:
    what = acted_on(line, target)
    line.those = line.that
    if mentions(line.instruction.following, "ChooseOneOf"):
        line.take("duration")  # each branch has it too
    if line.that_player is not None and line.event_player is None:
        line.event_player = line.that_player
    if what.word == "target":
        line.instruction.before.append(w.targeting(what))
    return NOTHING


@EFFECTS.reads("ChooseObjectsIntoTrackedSet")
def _choose_objects(
    line: Line, chooser: Tree, filter_: Tree, min_: int = 0, max_: Tree = None, **terms: Tree
) -> Node:
    if player_of(line, chooser) != w.you or terms.keys() - {"cardinality", "eligibility"}:
        raise UnreadError("an unusual choice of objects")
    among = GROUPS(line, filter_)
    if eligibility := terms.get("eligibility"):
        expect("eligibility", eligibility, {"RemovableCounter": {"counter_type": "P1P1"}})
        among = w.where(among, w.counters("+1/+1") >= 1)
    line.those = picked(line, among, min_, w.any_number if max_ is None else max_)
    return NOTHING
