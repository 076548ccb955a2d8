"""Effects that deal damage, prevent it, or change a combat."""

import re

from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.effects.descriptions import is_description
from simulator.games.mtg.text.effects.objects import acted_on, divided
from simulator.games.mtg.text.effects.outcomes import in_turn, tracked
from simulator.games.mtg.text.effects.scopes import players_in
from simulator.games.mtg.text.nouns.references import known
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    DURATIONS,
    EFFECTS,
    FILTERS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.trees import THAT, expect, kind_of, mentions, rewritten, says, wording

_HOW_MUCH = r"(equal to|where X is)[^.]*"


def _source(line: Line, damage_source: str) -> Node:
    """Before the effect's own target has become "that"."""
    if damage_source == "TriggeringSource" and says(line, r"^whenever [^,]* casts? .* it deals"):
        expect("whose damage", says(line, "counters on it"), True)
        return w.self
    if damage_source == "TriggeringSource":
        return known(line.event_object, "the source of damage")
    expect("source of damage", damage_source, "", "Target")
    is_named = says(line, r"~ deals")
    if not damage_source and (is_named or not says(line, r"\bthat \w+ deals \w* ?damage")):
        return w.self
    if line.that == w.self or line.that in line.several:
        raise UnreadError("a source of damage that is not known")
    if is_named and len(re.findall(r"\bdeals\b", wording(line))) == 1:
        return w.self
    return line.that


def _damage(line: Line, victims: Node, amount: Node, source: Node) -> Node:
    line.take("duration")  # damage has none: phase takes it from a "this turn" in the amount
    is_own = source == w.self
    effect = w.damage(victims, amount) if is_own else w.damage_from(victims, amount, source)
    return tracked(line, effect, in_passing=True)


def _amount(line: Line, amount: Tree) -> Node:
    """phase says "you" for the "they" of "the number of lands they control"."""
    if says(line, rf"{_HOW_MUCH}\b(they|that player)") and not says(line, rf"{_HOW_MUCH}\byou"):
        for you in ("You", "Controller"):
            amount = rewritten(amount, you, "ScopedPlayer")
    return AMOUNTS(line, amount)


@EFFECTS.reads("DealDamage")
def _deal_damage(line: Line, amount: Tree, target: Tree, damage_source: str = "") -> Node:
    source = _source(line, damage_source)
    if "distribute" in line.instruction.terms:
        return _damage(line, *divided(line, target, AMOUNTS(line, amount)), source)
    expect("division", says(line, r"\bdivided\b"), False)
    comes_first = says(line, r"deals? damage equal to")
    speaks_of_that = mentions(amount, "Anaphoric", "Demonstrative", "Target")
    if speaks_of_that and not comes_first and is_description(target) and line.that != w.self:
        raise UnreadError("damage by one of two objects")
    if comes_first:
        how_much = _amount(line, amount)
        return _damage(line, _victims(line, target), how_much, source)
    victims = _victims(line, target)
    return _damage(line, victims, _amount(line, amount), source)


def _victims(line: Line, target: Tree) -> Node:
    if kind_of(target) == "TriggeringSource" and line.event_object is None and line.targets:
        return line.targets[-1]
    if kind_of(target) == "Or" and not is_description(target):
        if not says(line, "the player or planeswalker it's attacking"):
            raise UnreadError("damage to one of a pronoun and a description")
        return w.attacked_by(known(line.event_object, "the attacker"))
    return acted_on(line, target)


@EFFECTS.reads("DamageAll")
def _damage_all(
    line: Line, amount: Tree, target: Tree, player_filter: Tree = None, damage_source: str = ""
) -> Node:
    source, how_much = _source(line, damage_source), AMOUNTS(line, amount)
    victims = acted_on(line, target, every=True)
    if player_filter:
        is_you = kind_of(player_filter) == "Controller"
        victims = w.together(victims, w.you if is_you else players_in(line, player_filter, None))
    return _damage(line, victims, how_much, source)


@EFFECTS.reads("DamageEachPlayer")
def _damage_each_player(line: Line, amount: Tree, player_filter: Tree) -> Node:
    source, players = _source(line, ""), players_in(line, player_filter, None)
    if kind_of(amount) == "Fixed":
        return _damage(line, players, AMOUNTS(line, amount), source)
    name, outer = line.variable("victim"), line.event_player
    line.event_player = w.those(name)
    how_much = _amount(line, amount)
    line.event_player = outer
    return w.for_each(name, players, _damage(line, w.those(name), how_much, source))


@EFFECTS.reads("EachSourceDealsDamage")
def _each_deals_damage(line: Line, sources: Tree, amount: Tree, recipient: Tree) -> Node:
    name, (kind, fields) = line.variable("source"), kind_and_fields(recipient)
    expect("recipient", kind, "Shared", "EachController")
    victims = acted_on(line, fields["data"]) if kind == "Shared" else w.controller(w.those(name))
    effect = w.damage_from(victims, AMOUNTS(line, amount), w.those(name))
    return w.for_each(name, acted_on(line, sources, every=True), effect)


@EFFECTS.reads("Fight")
def _fight(line: Line, subject: Tree, target: Tree) -> Node:
    if subject == THAT and not is_description(target):
        expect("fighters", len(line.targets), 2)
        return w.fight(*line.targets)
    bounds = line.take("multi_target")  # they are the second fighter's
    one = acted_on(line, subject)
    if bounds is not None:
        line.instruction.terms["multi_target"] = bounds
    return w.fight(one, acted_on(line, target))


@EFFECTS.reads("PreventDamage")
def _prevent_damage(
    line: Line,
    amount: Tree,
    target: Tree,
    scope: str,
    recipient_scope: Tree = None,
    damage_source_filter: Tree = None,
    prevention_duration: Tree = None,
) -> Node:
    expect("recipients", kind_of(recipient_scope), "Single")
    for duration in (prevention_duration, line.take("duration")):
        expect("prevention for", kind_of(duration), "", "UntilEndOfTurn")
    if not says(line, "this turn|until end of turn") or says(line, r"prevented this way|instead"):
        raise UnreadError("prevention with more to it")
    if amount != "All":
        expect("a shield", (scope, damage_source_filter), ("AllDamage", None))
        expect(
            "a shield with a source", says(line, r"prevent the next [^.]*\b(by|source)\b"), False
        )
        return w.prevent_next(kind_and_fields(amount)[1].get("data"), acted_on(line, target))
    choices, by = _damage_sources(line, damage_source_filter)
    is_for_all = kind_of(target) == "Any" and not says(line, "any target")
    if is_for_all and by == ALWAYS and not says(line, "damage that would be dealt this turn"):
        raise UnreadError("prevention that has lost its limits")
    whom = ALWAYS
    if not is_for_all:
        name, whom = (
            line.variable("protected"),
            FILTERS(line, target) if kind_of(target) != "Any" else ALWAYS,
        )
        if not is_description(target) or says(line, r"\btarget\b"):
            choices.append(w.remember(name, acted_on(line, target)))
            whom = w.those(name)
    shield = w.prevent((w.combat_damaged if scope == "CombatDamage" else w.damaged)(whom, by))
    shield = w.once(shield) if says(line, "the next time") else shield
    return in_turn(*choices, w.lasting(shield, w.end_of_turn))


def _damage_sources(line: Line, sources: Tree) -> tuple[list[Node], Node]:
    """What is settled as the shield is made, and the filter of the sources that it stops."""
    if sources is None:
        return [], ALWAYS
    name = line.variable("source")
    if kind_of(sources) == "ChosenDamageSource":
        test = FILTERS(line, sources["filter"]) if sources.get("filter") else ALWAYS
        return [w.choose_source(name, test)], w.from_source(name) & test
    if kind_of(sources) == "And" and kind_of(sources["filters"][0]) == "ParentTargetSlot":
        (sources,) = sources["filters"][1:]
    elif is_description(sources):
        expect("a source that is a target", says(line, r"by target\b"), False)
        return [], FILTERS(line, sources)
    return [w.remember(name, acted_on(line, sources))], w.those(name)


@EFFECTS.reads("Regenerate")
def _regenerate(line: Line, target: Tree) -> Node:
    return w.regenerate(acted_on(line, target, every=says(line, r"regenerate (each|all)\b")))


@EFFECTS.reads("RemoveFromCombat")
def _remove_from_combat(line: Line, target: Tree) -> Node:
    return w.remove_from_combat(acted_on(line, target))


@EFFECTS.reads("ForceBlock")
def _force_block(line: Line, target: Tree, duration: Tree) -> Node:
    line.take("duration")
    expect("blocking", says(line, r"\bblocks (this turn|this combat) if able"), True)
    return w.affect(acted_on(line, target), w.gains(w.must_block), DURATIONS(line, duration))


@EFFECTS.reads("Goad")
def _goad(line: Line, target: Tree) -> Node:
    return w.goad(acted_on(line, target))
