"""A spell's additional and alternative costs, when it may be cast, and how it was (CR 601.2b)."""

import re
from functools import reduce

from simulator.core.codes import Zone
from simulator.effects.tree import Node, w
from simulator.games.mtg.codes import Step
from simulator.games.mtg.text.casting.costs import joined, symbols_of, with_its_x
from simulator.games.mtg.text.nouns.references import known, whose
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    CONDITIONS,
    COSTS,
    FILTERS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
    with_fields,
)
from simulator.games.mtg.text.trees import says

EXTRA = "extra cost"
_KEYWORDS = "kicker|offspring|gift|bargain|buyback|replicate|casualty|conspire"
_WAYS = {
    *("Bestow", "Blitz", "Dash", "Disturb", "Escape", "Evoke", "Flashback", "Foretell"),
    *("Impending", "Madness", "Mayhem", "Miracle", "Sneak", "Spectacle", "Surge", "Warp"),
    "WebSlinging",
}


def _during(first: Step, last: Step) -> Node:
    return reduce(w.any_of, (w.during(step) for step in Step if first <= step <= last))


_TIMES = {
    "DuringYourTurn": w.your_turn,
    "DuringOpponentsTurn": ~w.your_turn,
    "DuringYourUpkeep": w.your_turn & w.during(Step.UPKEEP),
    "DuringOpponentsUpkeep": ~w.your_turn & w.during(Step.UPKEEP),
    "DuringAnyUpkeep": w.during(Step.UPKEEP),
    "DuringYourEndStep": w.your_turn & w.during(Step.END),
    "DuringOpponentsEndStep": ~w.your_turn & w.during(Step.END),
    "DuringCombat": _during(Step.BEGINNING_OF_COMBAT, Step.END_OF_COMBAT),
    "DeclareAttackersStep": w.during(Step.DECLARE_ATTACKERS),
    "DeclareBlockersStep": w.during(Step.DECLARE_BLOCKERS),
    "BeforeAttackersDeclared": _during(Step.UPKEEP, Step.BEGINNING_OF_COMBAT),
    "BeforeBlockersDeclared": _during(Step.UPKEEP, Step.DECLARE_ATTACKERS),
    "BeforeCombatDamage": _during(Step.UPKEEP, Step.DECLARE_BLOCKERS),
    "AfterCombat": _during(Step.SECOND_MAIN, Step.CLEANUP),
}


def timing(line: Line, tree: Tree) -> Node:
    """The test of a restriction on casting or activating."""
    kind, fields = kind_and_fields(tree)
    data = fields.get("data") or {}
    if says(line, r"\bonly [^.]*\bafter (?!combat)"):
        raise UnreadError("a restriction of which the parser dropped a part")
    if kind in _TIMES:
        return _TIMES[kind]
    if kind == "RequiresCondition":
        if not data.get("condition"):
            raise UnreadError("a restriction that the parser dropped")
        return CONDITIONS(line, data["condition"])
    if kind == "LevelCounterRange":
        data = data | {"counters": {"type": "OfType", "data": "level"}}
    has_counters = kind in ("LevelCounterRange", "CounterThreshold")
    return CONDITIONS(line, {"type": "HasCounters" if has_counters else kind, **data})


def restriction(line: Line, tree: Tree) -> Node:
    return w.cast_only_if(timing(line, tree))


def strive(line: Line, tree: Tree) -> Node:
    return w.strive(symbols_of(tree))


def casting_option(line: Line, tree: Tree) -> Node:
    return with_fields(_option, line, tree)


def _option(line: Line, kind: str, cost: Tree = None, condition: Tree = None) -> Node:
    if condition is None and says(line, r"\b(if|as long as)\b(?! you pay)"):
        raise UnreadError("a way to cast it whose condition the parser dropped")
    terms = [w.only_when(CONDITIONS(line, condition))] if condition else []
    terms += [with_its_x(line, COSTS(line, cost))] if cost else []
    if kind == "AsThoughHadFlash":
        return w.cast_for(joined(w.mana(line.face.mana_cost), w.with_flash, *terms))
    if kind not in ("AlternativeCost", "CastWithoutManaCost") or says(line, "as though"):
        raise UnreadError(f"casting option {kind}")
    return w.alternative_cost(joined(*terms))


def additional_cost(line: Line, tree: Tree) -> Node:
    kind, data = tree["type"], tree["data"]
    if kind == "Required":
        return w.additional_cost(with_its_x(line, COSTS(line, data)))
    if kind == "Choice":
        return w.additional_cost(w.one_of(*(COSTS(line, each) for each in data)))
    if kind not in ("Kicker", "Optional"):
        raise UnreadError(f"additional cost {kind}")
    return with_fields(_kicker if kind == "Kicker" else _optional, line, data)


def _kicker(line: Line, costs: Tree, repeatable: bool = False) -> Node:
    first, *others = (COSTS(line, each) for each in costs)
    if repeatable:
        return w.multikicker(_only_mana(first))
    both = w.costs(w.optionally("kicker", first), *(w.optionally("kicker 2", e) for e in others))
    return w.additional_cost(both) if others else w.kicker(first)


def _optional(line: Line, cost: Tree, repeatable: bool = False) -> Node:
    if says(line, r"you may exile any number of \w+ cards from your hand"):
        cards = w.cards(w.you, Zone.HAND, w.another & FILTERS(line, cost["effect"]["target"]))
        exiling = w.exiling(Zone.HAND, w.number(EXTRA), w.among(cards))
        return w.additional_cost(w.costs(w.any_number_of(EXTRA, cards), exiling))
    paying = COSTS(line, cost)
    return w.additional_cost(
        w.optionally(EXTRA, _only_mana(paying), True) if repeatable else w.optionally(EXTRA, paying)
    )


def _only_mana(cost: Node) -> Node:
    if cost.word != "mana":
        raise UnreadError("a repeated cost that is not mana")
    return cost


@AMOUNTS.reads("AdditionalCostPaymentCountFor", "AdditionalCostPaymentCount", "KickerCount")
@CONDITIONS.reads("AdditionalCostPaid", "CastViaKicker")
def _extra_paid(
    line: Line,
    source: str = "",
    origin: str = "",
    origin_ordinal: int = 0,
    variant: str = "",
    min_count: int = 1,
) -> Node:
    named = re.search(rf"^(?:multi)?({_KEYWORDS})\b", line.face.text, re.IGNORECASE | re.MULTILINE)
    name = origin.lower() or (named[1].lower() if named else EXTRA)
    if name == EXTRA and "additional cost to cast this spell, you may" not in line.face.text:
        raise UnreadError("an additional cost that the card does not have")
    if origin_ordinal or says(line, "was kicked with its") != bool(variant):
        raise UnreadError("which additional cost was paid")
    paid = w.paid("kicker 2" if variant == "Second" else name)
    if name == "kicker" and not variant and re.search(r"^Kicker \S+ and/or", line.face.text, re.M):
        paid += w.paid("kicker 2")
    return paid if min_count == 1 else paid >= min_count


@CONDITIONS.reads("CastVariantPaid", "CastVariantPaidPersistent")
def _way_paid(line: Line, variant: str) -> Node:
    if variant not in _WAYS:
        raise UnreadError(f"paid for by {variant}")
    return w.paid(variant.lower())


@CONDITIONS.reads("WasCast")
def _was_cast(line: Line, zone: Tree = None, controller: Tree = None, owner: Tree = None) -> Node:
    test = w.was_cast(zone_named(zone)) if zone else w.was_cast
    test = test & whose(line, controller) if controller else test
    test = test & w.is_(w.owner(w.it), whose(line, owner)) if owner else test
    of_another = line.event_object is not None and not says(line, r"^when ~|this spell|cast ~")
    return w.is_(known(line.event_object, "it") if of_another else w.self, test)


@CONDITIONS.reads("CostPaidObjectMatchesFilter")
def _paid_with(line: Line, filter_: Tree) -> Node:
    if not says(line, "(discarded|sacrificed|exiled|revealed) (card|creature|permanent|artifact)"):
        raise UnreadError("an object that was paid with, which the text does not name")
    return w.is_(w.those("paid"), FILTERS(line, filter_))


@AMOUNTS.reads("CommanderCastFromCommandZoneCount")
def _commander_casts(line: Line) -> Node:
    return w.of(w.you, w.commander_casts)
