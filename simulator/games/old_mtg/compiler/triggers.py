"""Reads triggered and activated abilities."""

import re
from dataclasses import replace

from simulator.games.old_mtg.abilities import (
    ALWAYS,
    ANYTHING,
    Ability,
    Amount,
    CompiledFace,
    Effect,
    Kind,
    X,
)
from simulator.games.old_mtg.compiler.costs import read_cost
from simulator.games.old_mtg.compiler.effects import Scope, read_effects
from simulator.games.old_mtg.compiler.kinds import read_condition, read_kind
from simulator.games.old_mtg.compiler.wording import UnreadError, match
from simulator.games.old_mtg.vocabulary import (
    IS_ATTACKING,
    Count,
    Op,
    Place,
    Player,
    Side,
    When,
    Who,
)

_STEPS = {
    "upkeep": When.UPKEEP,
    "draw step": When.DRAW_STEP,
    "first main phase": When.FIRST_MAIN,
    "precombat main phase": When.FIRST_MAIN,
    "combat": When.COMBAT,
    "end step": When.END_STEP,
}
_WHOSE = {
    "your": Side.YOURS,
    "you": Side.YOURS,
    "each opponent's": Side.THEIRS,
    "an opponent": Side.THEIRS,
}
_OWN_DEEDS = {
    r"at the beginning of combat on your turn": When.COMBAT,
    r"whenever (?:you attack|one or more creatures you control attack)": When.ATTACK,
    r"whenever you draw a card": When.CARD_DRAWN,
    r"whenever you gain life": When.LIFE_GAINED,
}
_DEEDS = {
    r"enters": When.ENTERS,
    r"dies|is put into a graveyard from the battlefield": When.DIES,
    r"leaves the battlefield": When.LEAVES,
    r"attacks(?! and)(?: alone| enchanted player| one of your opponents)?": When.ATTACKS,
    r"attacks and isn't blocked": When.UNBLOCKED,
    r"deals combat damage to (?:a player|an opponent|one of your opponents)"
    r"(?: or (?:a )?(?:planeswalker|battle))?": When.HITS,
    r"explores": When.EXPLORES,
    r"blocks": When.BLOCKS,
    r"becomes blocked": When.BLOCKED,
}
_DEED = "|".join(_DEEDS)
_OWN = Kind(side=Side.YOURS)
_ATTACKERS = Kind(side=Side.YOURS, states=IS_ATTACKING)
_ALONE = Amount(1, count=Count.BATTLEFIELD, kind=_ATTACKERS, low=1, high=1)
_IN_COMBAT = (When.HITS, When.ATTACKS, When.BLOCKED, When.UNBLOCKED)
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
    for pattern, when in _OWN_DEEDS.items():
        if match(pattern, text):
            return [Ability(when)]
    whose = r"(your|the|each(?: player's| opponent's)?)"
    if found := match(rf"at the beginning of {whose} ({'|'.join(_STEPS)})", text):
        return [Ability(_STEPS[found[2].lower()], side=_WHOSE.get(found[1], Side.EITHER))]
    if found := match(r"whenever (you|a player|an opponent) casts? an? (.*spell.*)", text):
        side = _WHOSE.get(found[1], Side.EITHER)
        return [Ability(When.SPELL_CAST, who=Who.EACH, side=side, kind=read_kind(found[2]))]
    found = match(rf"when(?:ever)? (.+?) ((?:{_DEED})(?: or (?:{_DEED}))?)", text)
    if not found:
        raise UnreadError
    condition = _ALONE if "alone" in found[2] else ALWAYS
    return [
        Ability(when, who=who, side=kind.side, kind=kind, condition=condition)
        for pattern, when in _DEEDS.items()
        if re.search(pattern, found[2], re.IGNORECASE)
        for who, kind in _read_watched(found[1])
    ]


def _read_watched(text: str) -> list[tuple[Who, Kind]]:
    if text == "~":
        return [(Who.SELF, _OWN)]
    if match(r"(?:equipped|enchanted) creature", text):
        return [(Who.HOST, ANYTHING)]
    if found := match(r"~ or (another .+)", text):
        return [(Who.SELF, _OWN), (Who.EACH, read_kind(found[1]))]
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
        that_player=Player.OPPONENT if event.when in _IN_COMBAT else Player.CONTROLLER,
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
    if event.cost.xs or _counters(effects) or (gone and _needs_source(effects, event.condition)):
        raise UnreadError
    return [replace(event, effects=effects)]


def _counters(effects: tuple[Effect, ...]) -> bool:
    """The policy answers a spell with a spell or an activated ability, never with a trigger."""
    return any(effect.op == Op.COUNTER for effect in effects)


def does_something(effect: Effect) -> bool:
    """False for a pump whose keywords cannot matter in this kind of game."""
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
    loyalty = bool(match(r"\[?[+-]?\w+\]?", cost_text))
    ability = Ability(When.ACTIVATE, once_a_turn=loyalty, as_sorcery=loyalty)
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
        elif match(r"as a sorcery|during your turn", limit):
            ability = replace(ability, as_sorcery=True)
        else:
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
