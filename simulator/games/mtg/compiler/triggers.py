"""Reads triggered and activated abilities."""

import re
from dataclasses import replace

from simulator.games.mtg.abilities import (
    ALWAYS,
    ANYTHING,
    Ability,
    Amount,
    CompiledFace,
    Effect,
    Kind,
    X,
)
from simulator.games.mtg.compiler.costs import read_cost
from simulator.games.mtg.compiler.effects import Scope, read_effects
from simulator.games.mtg.compiler.kinds import read_condition, read_kind
from simulator.games.mtg.compiler.wording import UnreadError, match
from simulator.games.mtg.vocabulary import Count, Op, Place, When, Who

_STEPS = {
    r"at the beginning of your upkeep": (When.UPKEEP,),
    r"at the beginning of each upkeep": (When.UPKEEP, When.THEIR_UPKEEP),
    r"at the beginning of (?:your|each player's) draw step": (When.DRAW_STEP,),
    r"at the beginning of your (?:first|precombat) main phase": (When.FIRST_MAIN,),
    r"at the beginning of combat on your turn": (When.COMBAT,),
    r"at the beginning of (?:your|the) end step": (When.END_STEP,),
    r"whenever (?:you attack|one or more creatures (?:you control )?attack)": (When.ATTACK,),
    r"whenever you draw a card": (When.CARD_DRAWN,),
    r"whenever you gain life": (When.LIFE_GAINED,),
}
_DEEDS = {
    r"enters": When.ENTERS,
    r"dies|is put into a graveyard from the battlefield": When.DIES,
    r"leaves the battlefield": When.LEAVES,
    r"attacks(?: alone| and isn't blocked| enchanted player| one of your opponents)?": When.ATTACKS,
    r"deals combat damage to (?:a player|an opponent|one of your opponents)"
    r"(?: or (?:a )?(?:planeswalker|battle))?": When.HITS,
    r"explores": When.EXPLORES,
    r"blocks|becomes blocked": None,
}
_DEED = "|".join(_DEEDS)
_ALONE = Amount(1, count=Count.ATTACKERS, low=1, high=1)
_OF_ITSELF = (Count.POWER, Count.COUNTERS, Count.CHARGES)
_CHAPTERS = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6}


def read_trigger(text: str, face: CompiledFace) -> list[Ability]:
    # The event ends at the first comma, unless that is inside "Aura, Equipment, or Vehicle".
    found = match(r"(when(?:ever)? you cast [^.]+? spell|(?:when|at)[^,]+), (.+)", text)
    if not found:
        raise UnreadError
    return [
        ability
        for event in _read_events(found[1])
        for ability in _read_outcome(event, found[2], _scope_of(event, face))
    ]


def _read_events(text: str) -> list[Ability]:
    for pattern, steps in _STEPS.items():
        if match(pattern, text):
            return [Ability(when) for when in steps]
    if found := match(r"whenever (?:you cast|a player casts) an? (.*spell(?: with .+)?)", text):
        return [Ability(When.SPELL_CAST, who=Who.EACH, kind=read_kind(found[1]))]
    found = match(rf"when(?:ever)? (.+?) ((?:{_DEED})(?: or (?:{_DEED}))?)", text)
    if not found:
        raise UnreadError
    condition = _ALONE if "alone" in found[2] else ALWAYS
    return [
        Ability(when, who=who, kind=kind, condition=condition)
        for pattern, when in _DEEDS.items()
        if when is not None and re.search(pattern, found[2], re.IGNORECASE)
        for who, kind in _read_watched(found[1])
    ]


def _read_watched(text: str) -> list[tuple[Who, Kind]]:
    if text == "~":
        return [(Who.SELF, ANYTHING)]
    if match(r"(?:equipped|enchanted) creature", text):
        return [(Who.HOST, ANYTHING)]
    if found := match(r"~ or (another .+)", text):
        return [(Who.SELF, ANYTHING), (Who.EACH, read_kind(found[1]))]
    if match(r"(?:an?|another) .+", text):
        return [(Who.EACH, read_kind(text))]
    raise UnreadError


def _scope_of(event: Ability, face: CompiledFace) -> Scope:
    it = {Who.EACH: Who.THAT, Who.NOBODY: Who.SELF}.get(event.who, event.who)
    # An entering permanent's trigger knows the X that it was cast with.
    knows_x = event.when == When.ENTERS and event.who == Who.SELF and _has_x(face)
    return Scope(
        face,
        it=Who.NOBODY if event.when == When.SPELL_CAST else it,
        x=X if knows_x else None,
        that_much=X if event.when in (When.HITS, When.LIFE_GAINED) else None,
        that_player=event.when in (When.HITS, When.ATTACKS),
    )


def _has_x(face: CompiledFace) -> bool:
    return any(cost.xs for cost in face.costs)


def _read_outcome(event: Ability, text: str, scope: Scope) -> list[Ability]:
    if found := match(r"(.+)\. This ability triggers only once each turn", text):
        event, text = replace(event, once_a_turn=True), found[1]
    condition = None
    if found := match(r"if (.+?), (.+)", text):
        condition, text = found[1], found[2]
    price = None
    if found := match(r"you may (pay [^.]+|discard a card)\. (?:If|When) you do, (.+)", text):
        price, text = found[1], found[2]
    elif found := match(r"(sacrifice (?:~|it)) unless you (.+)", text):
        event, text, price = replace(event, unless_paid=True), found[1], found[2]
    effects = read_effects(text, scope, by_choice=bool(price) and not event.unless_paid)
    if not effects or not any(map(does_something, effects)):
        return []
    if price:
        event = replace(event, cost=read_cost(price)[0])
    if condition:
        if event.condition != ALWAYS:
            raise UnreadError
        event = replace(event, condition=read_condition(condition))
    gone = event.when in (When.DIES, When.LEAVES)
    if event.cost.xs or (gone and _needs_source(effects, event.condition)):
        raise UnreadError
    return [replace(event, effects=effects)]


def does_something(effect: Effect) -> bool:
    """False for a pump that only gives evasion or protection."""
    return effect.op != Op.PUMP or any(
        (effect.bits, effect.amount != Amount(), effect.second != Amount())
    )


def _needs_source(effects: tuple[Effect, ...], condition: Amount = ALWAYS) -> bool:
    """Nothing remembers a permanent that has left."""
    amounts = [each for effect in effects for each in (effect.amount, effect.condition)]
    return any(amount.count in _OF_ITSELF for amount in (condition, *amounts)) or any(
        effect.op == Op.REMOVE and effect.who == Who.SELF for effect in effects
    )


def read_activated(cost_text: str, text: str, face: CompiledFace) -> list[Ability]:
    ability = Ability(When.ACTIVATE, once_a_turn=bool(match(r"\[?[+-]?\w+\]?", cost_text)))
    limits = ""
    if found := match(r"(.+)\. Activate only (.+)", text):
        text, limits = found[1], found[2]
    scope = Scope(face, it=Who.SELF, x=X if "{X}" in cost_text else None)
    effects = read_effects(text, scope, by_choice=True)
    if not effects or not any(map(does_something, effects)):
        return []
    for limit in filter(None, limits.split(" and only ")):
        if match(r"once each turn", limit):
            ability = replace(ability, once_a_turn=True)
        elif found := match(r"if (.+)", limit):
            ability = replace(ability, condition=read_condition(found[1]))
        elif not match(r"as a sorcery|during your turn", limit):
            raise UnreadError
    costs = read_cost(cost_text)
    if costs[0].sacrifice_self and _needs_source(effects):
        raise UnreadError
    return [replace(ability, effects=effects, cost=cost) for cost in costs]


def read_chapters(numerals: str, text: str, face: CompiledFace) -> list[Ability]:
    """A Saga's chapters: the first as it enters, and the others by its lore counters."""
    effects = read_effects(text, Scope(face), by_choice=False) or ()
    if not set(numerals.split(", ")) <= _CHAPTERS.keys():
        raise UnreadError
    return [
        Ability(When.ENTERS, effects, who=Who.SELF)
        if chapter == 1
        else Ability(When.FIRST_MAIN, effects, condition=_lore(chapter - 1))
        for chapter in map(_CHAPTERS.__getitem__, numerals.split(", "))
    ]


def saga_clock(last_numeral: str) -> Ability:
    """Adds a lore counter each turn, and ends the Saga with its last chapter."""
    last = _CHAPTERS.get(last_numeral, 1)
    ending = Amount(1, count=Count.CHARGES, low=last)
    sacrifice = Effect(Op.REMOVE, who=Who.SELF, place=Place.GRAVEYARD, condition=ending)
    return Ability(When.FIRST_MAIN, (Effect(Op.CHARGE, who=Who.SELF), sacrifice))


def _lore(counters: int) -> Amount:
    return Amount(1, count=Count.CHARGES, low=counters, high=counters)
