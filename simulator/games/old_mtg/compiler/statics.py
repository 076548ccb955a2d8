"""Reads a permanent's standing text: how it enters, its anthems and its discounts."""

import re
from collections.abc import Callable
from dataclasses import replace

from simulator.games.old_mtg.abilities import (
    CREATURE,
    NEVER,
    ZERO,
    Ability,
    Amount,
    CompiledFace,
    Cost,
    Effect,
    X,
)
from simulator.games.old_mtg.compiler import kinds
from simulator.games.old_mtg.compiler.costs import read_mana
from simulator.games.old_mtg.compiler.effects import AMOUNT, Scope
from simulator.games.old_mtg.compiler.keywords import RULE, read_keywords, read_rule
from simulator.games.old_mtg.compiler.permanent_clauses import BONUS, hinders, read_bonus
from simulator.games.old_mtg.compiler.wording import MANA, Patterns, UnreadError, match, number
from simulator.games.old_mtg.vocabulary import Count, Op, Place, When, Who

ATTACH_AURA = Effect(Op.ATTACH, who=Who.TARGET, kind=CREATURE)

Found = re.Match[str]
statics: Patterns[Callable[[Found, CompiledFace], CompiledFace]] = Patterns()


def read_static(text: str, face: CompiledFace) -> CompiledFace:
    for reader, found in statics.matching(text):
        try:
            return reader(found, face)
        except UnreadError:
            continue
    raise UnreadError


def with_abilities(face: CompiledFace, *abilities: Ability) -> CompiledFace:
    return replace(face, abilities=(*face.abilities, *abilities))


def aimed_aura(face: CompiledFace) -> CompiledFace:
    """An Aura that hinders is cast on an opposing creature."""
    standing = (e for each in face.abilities if each.when == When.STATIC for e in each.effects)
    if not any(effect.who == Who.HOST and hinders(effect) for effect in standing):
        return face
    curse = (replace(ATTACH_AURA, op=Op.CURSE),)
    abilities = (
        replace(e, effects=curse) if e.effects == (ATTACH_AURA,) else e for e in face.abilities
    )
    return replace(face, abilities=tuple(abilities))


def _standing(face: CompiledFace, *effects: Effect) -> CompiledFace:
    return with_abilities(face, Ability(When.STATIC, effects)) if effects else face


@statics.reads(r"[\w ,;{}—-]+")
def keywords(found: Found, face: CompiledFace) -> CompiledFace:
    listed = {"flying", "changeling"} & set(re.split(r"[,;] ", found[0].lower()))
    bits = read_keywords(found[0], face.for_duel)
    return replace(face, keywords=face.keywords | bits, traits=face.traits | listed)


@statics.reads(r"toxic ([0-9])")
def toxic(found: Found, face: CompiledFace) -> CompiledFace:
    return replace(face, toxic=face.toxic + int(found[1]))


@statics.reads(r"crew ([0-9]{1,2})")
def crew(found: Found, face: CompiledFace) -> CompiledFace:
    crewed = Effect(Op.ANIMATE, who=Who.SELF, face=replace(face, traits=face.traits | {"creature"}))
    return with_abilities(face, Ability(When.ACTIVATE, (crewed,), Cost(crew=int(found[1]))))


@statics.reads(rf"echo ({MANA})")
def echo(found: Found, face: CompiledFace) -> CompiledFace:
    sacrifice = Effect(Op.REMOVE, who=Who.SELF, place=Place.GRAVEYARD)
    upkeep = Ability(When.UPKEEP, (sacrifice,), read_mana(found[1])[0], unless_paid=True)
    return with_abilities(face, replace(upkeep, once_only=True))


@statics.reads(r"~ enters tapped(?: unless (.+))?")
def enters_tapped(found: Found, face: CompiledFace) -> CompiledFace:
    return replace(face, untapped_if=kinds.read_condition(found[1]) if found[1] else NEVER)


@statics.reads(r"if (.+), ~ enters tapped")
def enters_tapped_if(found: Found, face: CompiledFace) -> CompiledFace:
    return replace(face, untapped_if=kinds.opposite(kinds.read_condition(found[1])))


@statics.reads(r"as ~ enters, you may pay ([1-9]) life\. If you don't, (?:it|~) enters tapped")
def shock(found: Found, face: CompiledFace) -> CompiledFace:
    return replace(face, life_to_untap=int(found[1]))


@statics.reads(
    r"as ~ enters, you may reveal (.+) from your hand\. If you don't, (?:it|~) enters tapped"
)
def reveal(found: Found, face: CompiledFace) -> CompiledFace:
    held = Amount(1, count=Count.HAND, kind=kinds.read_kind(found[1]), low=1)
    return replace(face, untapped_if=held)


@statics.reads(
    rf"~ enters (tapped )?with ({AMOUNT}) (\+1/\+1|(?!stun|shield|time)[a-z]+) counters? on it"
    r"(?: for each (.+)|, where X is (.+))?"
)
def enters_with_counters(found: Found, face: CompiledFace) -> CompiledFace:
    many = kinds.read_amount(found[2], kinds.read_quantity(found[5]) if found[5] else X)
    if found[4]:
        many = kinds.times(many, kinds.read_count(found[4]))
    if found[1]:
        face = replace(face, untapped_if=NEVER)
    return replace(face, counters=many) if found[3] == "+1/+1" else replace(face, charges=many)


@statics.reads(rf"(?:~ |(?=prevent|all))({RULE})")
def rule(found: Found, face: CompiledFace) -> CompiledFace:
    return replace(face, keywords=face.keywords | read_rule(found[1], face.for_duel))


@statics.reads(rf"~ ({RULE}) unless (.+)")
def rule_unless(found: Found, face: CompiledFace) -> CompiledFace:
    bits, condition = read_rule(found[1], face.for_duel), kinds.read_condition(found[2])
    effect = Effect(Op.PUMP, ZERO, who=Who.SELF, bits=bits, condition=kinds.opposite(condition))
    return _standing(face, effect)


@statics.reads(r'([^."]+)\. (~ [^."]+)')
def two_sentences(found: Found, face: CompiledFace) -> CompiledFace:
    return read_static(found[2], read_static(found[1], face))


@statics.reads(
    r"~'s power (is|and toughness are each) equal to (.+?)"
    r"( and its toughness is equal to that number plus 1)?"
)
def defined_power(found: Found, face: CompiledFace) -> CompiledFace:
    power = kinds.read_quantity(found[2])
    toughness = replace(power, base=1) if found[3] else ZERO if found[1] == "is" else power
    if toughness != ZERO:
        face = replace(face, toughness=0)
    return _standing(face, Effect(Op.PUMP, power, toughness, Who.SELF))


@statics.reads(r"(.*spells(?: with flying)?(?: you cast)?) cost \{([0-9]{1,2})\} less to cast")
def discount(found: Found, face: CompiledFace) -> CompiledFace:
    return _standing(
        face, Effect(Op.DISCOUNT, Amount(int(found[2])), kind=kinds.read_kind(found[1]))
    )


@statics.reads(r"(?:you|each player) may play (an|two) additional lands? on each of \w+ turns")
def extra_lands(found: Found, face: CompiledFace) -> CompiledFace:
    return _standing(face, Effect(Op.EXTRA_LAND, Amount(number(found[1]))))


@statics.reads(r"(?:you|players) have no maximum hand size")
def no_hand_limit(found: Found, face: CompiledFace) -> CompiledFace:
    return _standing(face, Effect(Op.NO_HAND_LIMIT))


@statics.reads(
    r"if one or more \+1/\+1 counters would be put on a creature you control, "
    r"that many plus one \+1/\+1 counters are put on it instead"
)
def more_counters(found: Found, face: CompiledFace) -> CompiledFace:
    return _standing(face, Effect(Op.MORE_COUNTERS))


@statics.reads(r"enchant (creature|player)(?: you control)?(?: or Vehicle)?")
def enchant(found: Found, face: CompiledFace) -> CompiledFace:
    if found[1].lower() == "player" and face.for_duel:
        raise UnreadError
    if found[1].lower() == "player":
        return face
    attaches = Ability(When.ENTERS, (ATTACH_AURA,), who=Who.SELF)
    return replace(face, traits=face.traits | {"needs host"}, abilities=(attaches, *face.abilities))


@statics.reads(r"(?:as long as (?P<first>.+?), )?(?P<bonus>.+?)(?: as long as (?P<last>.+))?")
def anthem(found: Found, face: CompiledFace) -> CompiledFace:
    scope, text = Scope(face), found["bonus"]
    condition = found["first"] or found["last"]
    if condition and condition.startswith("~"):
        scope.it = Who.SELF
    if defined := match(r"(.+), where X is (.+)", text):
        text, scope.x = defined[1], kinds.read_quantity(defined[2])
    bonus = match(BONUS, text)
    if not bonus or (found["first"] and found["last"]):
        raise UnreadError
    effects = read_bonus(bonus, scope)
    if any(effect.who == Who.TARGET or effect.amount.count == Count.POWER for effect in effects):
        raise UnreadError
    if effects and condition:
        effects = [replace(each, condition=kinds.read_condition(condition)) for each in effects]
    return _standing(face, *effects)
