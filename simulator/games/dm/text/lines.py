"""One line of a permanent's or a spell's text: a keyword, a standing ability or a trigger."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from simulator.games.dm import codes
from simulator.games.dm.state import EVERY
from simulator.games.dm.text.clauses import read_effects
from simulator.games.dm.text.conditions import CONDITIONS
from simulator.games.dm.text.goldfish import is_idle_effect
from simulator.games.dm.text.grammar import Found, Patterns, noun, part
from simulator.games.dm.text.idle import IDLE_LINE, is_idle
from simulator.games.dm.text.keywords import KEYWORD_LINES
from simulator.games.dm.text.meaning import (
    ALWAYS,
    BLANK,
    DUEL_ONLY,
    UNREAD_IN_DUELS,
    Ability,
    Effect,
    Effects,
    Meaning,
    UnreadError,
)
from simulator.games.dm.text.prices import PRICES
from simulator.games.dm.text.subjects import read_subject
from simulator.games.dm.text.traits import GRANTS, PREDICATE, read_grants, stance_of
from simulator.games.dm.text.triggers import read_triggers

LINES: Patterns[Meaning] = Patterns()

# Names for an ability that the rest of its line spells out in full.
_LABEL = re.compile(
    r"^(?:mana arms \d+|awaken|dragsolution|gravity zero|revolution \d"
    r"|forbidden (?:liberate|big bang|mechanism))\s*[:—-]\s*",
    re.IGNORECASE,
)
_IT_IS_THIS = re.compile(r"^((?:you may )?(?:destroy|untap|return)|put \w+ seals? on) it\b")
_ITSELF = Effect(scope=codes.SELF)


@lru_cache(maxsize=4096)
def read_line(text: str, *, spell: bool) -> Meaning:
    """Raises UnreadError unless the line is understood, or cannot matter to a goldfish."""
    text = _LABEL.sub("", text)
    readers: list[Callable[[str], Meaning]] = [KEYWORD_LINES.read]
    readers += [_spell, _price] if spell else [_price, _own_keyword, LINES.read]
    for read in readers:
        try:
            return read(text)
        except UnreadError:
            continue
    if IDLE_LINE.fullmatch(text) or is_idle(text):
        return UNREAD_IN_DUELS
    raise UnreadError(text)


def _spell(text: str) -> Meaning:
    text = re.sub(r"^When you (?:cast this spell|play this card), ", "", text)
    return _triggered(lambda: [Ability(when=codes.PLAYED)], text)


def _price(text: str) -> Meaning:
    return Meaning(abilities=(PRICES.read(text),))


def _own_keyword(text: str) -> Meaning:
    return _standing_for(_ITSELF, (GRANTS.read(text),), "")


def _triggered(triggers: Callable[[], list[Ability]], text: str, *, own: bool = False) -> Meaning:
    """What follows a trigger: perhaps a condition, then effects. With `own`, “it” is this card."""
    found = re.fullmatch(
        r"(?:if (?P<if>[^,]+), )?(?P<after>after the attack, )?(?P<rest>.+)", text, re.IGNORECASE
    )
    if found is None:
        raise UnreadError(text)
    rest, later = re.subn(r" after the attack$", "", found["rest"])
    read = read_effects(_IT_IS_THIS.sub(r"\1 this creature", rest) if own else rest)
    effects = tuple(effect for effect in read if effect is not DUEL_ONLY)
    try:
        condition = CONDITIONS.read(found["if"]) if found["if"] else ALWAYS
        moments = triggers()
        if later or found["after"]:
            moments = [_after_the_attack(moment, rest) for moment in moments]
        if condition != ALWAYS and any(moment.condition != ALWAYS for moment in moments):
            raise UnreadError(text)
    except UnreadError:
        if all(map(is_idle_effect, effects)):
            return UNREAD_IN_DUELS
        raise
    abilities = tuple(
        replace(moment, effects=effects, condition=condition if found["if"] else moment.condition)
        for moment in moments
    )
    return Meaning(abilities=abilities if effects else (), partial_in_duels=effects != read)


def _after_the_attack(trigger: Ability, text: str) -> Ability:
    if trigger.when != codes.ATTACKS or ". " in text:
        raise UnreadError(text)
    return replace(trigger, when=codes.AFTER_ATTACK)


@LINES.on(r"tap: (?P<rest>.+)")
def _tap_ability(found: Found) -> Meaning:
    return _triggered(lambda: [Ability(when=codes.TAP_ABILITY)], found["rest"], own=True)


@LINES.on(r"after this creature attacks, (?P<rest>.+)")
def _after_attacking(found: Found) -> Meaning:
    return _triggered(lambda: [Ability(when=codes.AFTER_ATTACK)], found["rest"], own=True)


@LINES.on(r"when(?:ever)? this creature battles, (?P<rest>[^.]+) after the battle")
def _after_battling(found: Found) -> Meaning:
    return _triggered(lambda: [Ability(when=codes.AFTER_BATTLE)], found["rest"], own=True)


@LINES.on(r"when this creature loses a battle against an? <noun>, this creature isn't destroyed")
def _survives(found: Found) -> Meaning:
    grant = Effect(does=codes.GRANT, traits=codes.SURVIVES_BATTLES, against=noun(found["noun"]))
    return _standing_for(_ITSELF, (grant,), "")


@LINES.on(r"survivor\s*[:—-]\s*(?P<rest>.+)")
def _survivor(found: Found) -> Meaning:
    """Each of a player's Survivors has the ability."""
    own = read_line(found["rest"], spell=False)
    grants = [Effect(does=codes.GRANT, traits=own.traits)] * bool(own.traits)
    if own.attack_bonus:
        grants.append(Effect(does=codes.GRANT, power=own.attack_bonus, stance=codes.ATTACKING))
    abilities = (*(_standing_ability(_ITSELF, grant) for grant in grants), *own.abilities)
    if replace(own, traits=0, attack_bonus=0, abilities=(), partial_in_duels=False) != BLANK:
        raise UnreadError(found[0])
    shared = tuple(map(_for_every_survivor, abilities))
    return Meaning(abilities=shared, partial_in_duels=own.partial_in_duels)


def _for_every_survivor(ability: Ability) -> Ability:
    survivors, effects = noun("Survivors"), ability.effects
    if ability.when == codes.TURN_ENDS and all(each.scope == codes.SELF for each in effects):
        every = (replace(each, scope=codes.ALL, noun=survivors, amount=EVERY) for each in effects)
        return replace(ability, effects=tuple(every))
    when = {codes.PLAYED: codes.ENTERS, codes.DESTROYED: codes.DIES}.get(ability.when, ability.when)
    if ability.scope != codes.SELF or when < codes.STATIC or ability.condition != ALWAYS:
        raise UnreadError
    own = (replace(each, scope=codes.IT) if each.scope == codes.SELF else each for each in effects)
    return replace(ability, when=when, scope=codes.ALL, noun=survivors, effects=tuple(own))


@LINES.on(
    r"(?:while (?P<while>this creature is linked), )?"
    r"(?P<when>(?:when|whenever|at the) [^,.]+(?:, or when[^,.]+)?), (?P<rest>.+)"
)
def _trigger(found: Found) -> Meaning:
    def triggers() -> list[Ability]:
        moments = read_triggers(found["when"])
        if not found["while"]:
            return moments
        return [replace(each, condition=CONDITIONS.read(found["while"])) for each in moments]

    own = re.match(r"(?i)when(?:ever)? (?:you put )?this \w+ (?!or )", found["when"] + " ")
    return _triggered(triggers, found["rest"], own=bool(own))


@LINES.on(
    rf"(?P<whom>[^.,]+?) {PREDICATE} while (?P<if>[^.,]+)",
    rf"(?:(?:while|if|during) (?P<if>[^.,]+), )?(?P<whom>[^.,]+?) {PREDICATE}",
)
def _standing(found: Found) -> Meaning:
    grants, condition = read_grants(found["predicate"]), part(found, "if")
    own = found["whom"] == "it" and condition.startswith("this creature")
    try:
        whom = _ITSELF if own else read_subject(found["whom"])
        return _standing_for(whom, grants, condition)
    except UnreadError:
        if all(map(is_idle_effect, grants)) and re.search(r"(?i)creature|your", found["whom"]):
            return UNREAD_IN_DUELS
        raise


def _standing_for(whom: Effect, grants: Effects, words: str) -> Meaning:
    """`words` say while what it holds, if it does not always."""
    if whom.amount not in (1, EVERY) or (whom.amount == 1 and whom.scope > codes.HOST):
        raise UnreadError
    stance = stance_of(words) if words in ("attacking", "battling") else 0
    condition = CONDITIONS.read(words) if words and not stance else ALWAYS
    innate, whole = whom.scope == codes.SELF and not words, BLANK
    for grant in grants:
        if stance and not grant.power and grant is not DUEL_ONLY:
            raise UnreadError(words)
        if grant is DUEL_ONLY or (grant.against and whom.side != codes.MINE):
            whole += UNREAD_IN_DUELS
        elif innate and grant.traits and not grant.against:
            whole += Meaning(traits=grant.traits)
        elif innate and grant.stance == codes.ATTACKING and grant.per == ALWAYS:
            whole += Meaning(attack_bonus=grant.power)
        else:
            ability = _standing_ability(whom, replace(grant, stance=grant.stance | stance))
            whole += Meaning(abilities=(replace(ability, condition=condition),))
    return whole


def _standing_ability(whom: Effect, grant: Effect) -> Ability:
    when = codes.VERSUS if grant.against else codes.POWER if grant.power else codes.STATIC
    return Ability(when=when, scope=whom.scope, side=whom.side, noun=whom.noun, effects=(grant,))
