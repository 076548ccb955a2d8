"""Static abilities and keywords that change a cost, or help to pay it."""

import re

from simulator.core.codes import Zone
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.purse import Surcharge
from simulator.games.mtg.text.casting.costs import symbols_of
from simulator.games.mtg.text.casting.limits import spells_of
from simulator.games.mtg.text.nouns.filters import all_of
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    CONDITIONS,
    COSTS,
    FILTERS,
    KEYWORDS,
    STATICS,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import SELF, says

_SENTENCE = re.compile(r"([^.\n]*) costs? (?:\{\w\})+ (?:less|more) to (?:cast|activate)([^.]*)")
_EXCEPT_OWN_TURN = " except during its controller's turn"

KEYWORDS.reads_as(
    {"Convoke": w.convoke, "Delve": w.delve, "Improvise": w.improvise, "Sunburst": w.sunburst}
)


@KEYWORDS.reads("Affinity")
def _affinity(line: Line, **kind: Tree) -> Node:
    return w.affinity(FILTERS(line, {"type": "Typed", **kind}))


@KEYWORDS.reads("Firebending")
def _firebending(line: Line, data: Tree) -> Node:
    return w.firebending(AMOUNTS(line, data))


@COSTS.reads("Waterbend")
def _waterbend(line: Line, cost: Tree) -> Node:
    return w.waterbend(symbols_of(cost))


@STATICS.reads("ModifyCost")
def _modify_cost(
    line: Line,
    mode: str,
    amount: Tree,
    affected: Tree = None,
    spell_filter: Tree = None,
    dynamic_count: Tree = None,
    reach: str = "",
    condition: Tree = None,
    active_zones: Tree = ("Battlefield",),
) -> Node:
    is_own = affected == SELF
    tests = [CONDITIONS(line, condition)] if condition else []
    tests += [_spells(line, spell_filter, is_own)] if spell_filter else []
    tests += [_cast_by(affected)] if affected and not is_own else []
    if mode == "Minimum" and not (amount["shards"] or dynamic_count):
        rule = w.costs_at_least(w.casting(all_of(*tests)), amount["generic"])
    else:
        tests.append(_unparsed(line, spell_filter, condition or dynamic_count, is_own))
        paying = all_of(*tests) if is_own else w.casting(all_of(*tests))
        rule = _change(line, mode, paying, symbols_of(amount), dynamic_count, reach)
    if is_own:
        return w.of_this_spell(rule)
    zones = {zone_named(each) for each in active_zones}
    if zones == {Zone.BATTLEFIELD, Zone.COMMAND}:
        return w.eminence(rule)
    if zones != {Zone.BATTLEFIELD}:
        raise UnreadError("a cost change from another zone")
    return rule


def _change(line: Line, mode: str, paying: Node, symbols: str, times: Tree, reach: str) -> Node:
    count = (_times(line, times),) if times else ()
    match mode, reach:
        case "Raise", "":
            return w.costs_more(paying, symbols, *count)
        case "Reduce", "":
            return w.costs_less(paying, symbols, *count)
        case "Reduce", "ColoredManaOnly":
            return w.costs_less(paying, symbols, *count, how=Surcharge.LESS_COLORED)
        case "Reduce", "LeavesOne":
            return w.costs_less(paying, symbols, *count, how=Surcharge.LESS_BUT_ONE)
    raise UnreadError(f"cost change {mode} {reach}")


def _times(line: Line, tree: Tree) -> Node:
    if says(line, r"less to cast for each card exiled this way"):
        return w.paid("extra cost")
    return AMOUNTS(line, tree)


def _cast_by(affected: Tree) -> Node:
    casters = {None: ALWAYS, "You": w.yours, "Opponent": w.opponents}
    caster = affected.get("controller")
    is_plain = affected.get("type_filters") == ["Card"] and not affected.get("properties")
    if not is_plain or not isinstance(caster, str | None) or caster not in casters:
        raise UnreadError("the spells whose cost changes")
    return casters[caster]


def _spells(line: Line, tree: Tree, is_own: bool) -> Node:
    match tree:
        case {"type_filters": ["Card"], "properties": [{"type": "Targets"} as aim]} if is_own:
            return w.would_target(FILTERS(line, aim["filter"]))
    return spells_of(line, tree)


def _unparsed(line: Line, spell_filter: Tree, qualifier: Tree, is_own: bool) -> Node:
    """A test for what the sentence says and its tree does not, which the parser drops silently."""
    found = _SENTENCE.search(re.sub(r"\(.*?\)", "", line.text))
    if not found:
        raise UnreadError("a cost change in other words")
    head, tail = found[1].strip(), found[2]
    if tail == _EXCEPT_OWN_TURN:
        return ~w.controlled_by(w.active_player)
    is_bare = re.search(
        r"(^|, )(each |this )?spells?( you cast| your opponents cast)?$", head, re.I
    )
    is_limited = re.search(r"\b(first|second|during|as long as|if)\b", head, re.IGNORECASE)
    if (
        (not (is_bare or is_own) and not spell_filter)
        or (is_limited and not qualifier)
        or (tail and not (qualifier or (is_own and spell_filter)))
        or (re.search(r"\bif\b", tail) and re.search(r"for each|where X", tail))
        or "that player" in tail
    ):
        raise UnreadError("a cost change that says more")
    return ALWAYS


@STATICS.reads("ReduceAbilityCost")
def _ability_cost(
    line: Line,
    mode: str,
    keyword: str,
    amount: int,
    affected: Tree,
    exemption: str = "None",
    minimum_mana: int = 0,
    dynamic_count: Tree = None,
    condition: Tree = None,
) -> Node:
    # A mana ability's price is read as it is printed, so only a rule that spares them is true.
    if keyword != "activated" or minimum_mana > 1 or (mode == "Raise" and exemption == "None"):
        raise UnreadError(f"cost change for {keyword} abilities")
    tests = [CONDITIONS(line, condition)] if condition else []
    paying = w.activating(all_of(w.in_zone(Zone.BATTLEFIELD), FILTERS(line, affected), *tests))
    reach = "LeavesOne" if minimum_mana else ""
    return _change(line, mode, paying, f"{{{amount}}}", dynamic_count, reach)


@STATICS.reads("SpendManaAsAnyColor")
def _any_color(line: Line, affected: Tree) -> Node:
    if not says(line, r"^You may spend mana as though it were mana of any color\.$"):
        raise UnreadError("mana as any colour, for some costs")
    return w.any_color_pays(w.is_(w.other_party, w.yours))
