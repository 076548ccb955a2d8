"""What a player sees in a card at a glance: the mana it stands for, and the mana it asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from simulator.games.mtg.combat.keywords import ARTIFACT, CREATURE
from simulator.games.old_mtg.abilities import (
    ALWAYS,
    LAND,
    NEVER,
    ONE,
    Ability,
    Amount,
    CompiledFace,
    Cost,
    Effect,
    ManaAbility,
)
from simulator.games.old_mtg.vocabulary import (
    BASIC_TYPES,
    COLORS,
    FLASH,
    GENERIC,
    SNOW,
    UNFILTERED,
    Count,
    Op,
    Place,
    Player,
    When,
    Who,
)


@dataclass(frozen=True)
class LandSummary:
    kinds: int = 0
    mana: int = 0
    untapped_if: Amount = NEVER
    from_turn: int = 1
    lands_needed: int = 0


def union(bits: Sequence[int]) -> int:
    return reduce(or_, bits, 0)


def always_made(face: CompiledFace) -> int:
    """The bits on every mana of this source, whatever its colour."""
    return GENERIC | (SNOW if face.is_a("snow") else 0)


def plain_mana(face: CompiledFace) -> int:
    kinds = face.mana[0].makes[0] if face.mana else 0
    is_plain = face.mana == (ManaAbility((kinds,), Cost(tap=True)),)
    return kinds | always_made(face) | UNFILTERED if is_plain else 0


def as_land(face: CompiledFace, deck: Sequence[CompiledFace]) -> LandSummary:
    """A fetch land stands for every land in the deck that it can find."""
    if not face.is_a("land"):
        return LandSummary()
    if fetch := _fetch_of(face):
        found = [_as_source(each) for each in deck if each.is_a("land") and fetch.kind.fits(each)]
        at_once = fetch.place == Place.BATTLEFIELD and any(e.untapped_if != NEVER for e in found)
        kinds = union([each.kinds for each in found])
        return LandSummary(kinds, int(bool(kinds)), face.untapped_if if at_once else NEVER)
    return _as_source(face)


def _fetch_of(face: CompiledFace) -> Effect | None:
    searches = (
        effect
        for ability in face.abilities
        if ability.when == When.ACTIVATE and ability.cost.sacrifice_self and not ability.cost.mana
        for effect in ability.effects
        if effect.op == Op.SEARCH and effect.place in (Place.BATTLEFIELD, Place.TAPPED)
    )
    return None if face.mana else next(searches, None)


def _as_source(face: CompiledFace) -> LandSummary:
    """Mana “for each” of something may be none, and a creature cannot tap at once (CR 302.6)."""
    fixed = (each for each in face.mana if each.times == ONE)
    sure = [each for each in fixed if each.condition == ALWAYS or _lands_asked(each.condition)]
    if not sure:
        return LandSummary(untapped_if=face.untapped_if)
    first = sure[0]
    return LandSummary(
        kinds=union([kinds for each in sure for kinds in each.makes]) | always_made(face),
        mana=len(first.makes) - first.cost.generic,
        untapped_if=NEVER if face.is_a("creature") else face.untapped_if,
        from_turn=max(1 + first.cost.generic, _lands_asked(first.condition)),
        lands_needed=_lands_needed(face),
    )


def _lands_asked(condition: Amount) -> int:
    of_lands = condition.kind.alternatives == LAND.alternatives
    return condition.low if condition.count == Count.BATTLEFIELD and of_lands else 0


def _lands_needed(face: CompiledFace) -> int:
    """A bounce land needs a land to return, and some others a land to pay with."""
    needed = 0
    for ability in face.abilities:
        if ability.when == When.ENTERS and ability.unless_paid:
            needed += ability.cost.mana + ability.cost.sacrifices
        elif ability.when == When.ENTERS:
            losses = (e for e in ability.effects if e.op == Op.REMOVE and e.who == Who.TARGET)
            needed += sum(effect.amount.base for effect in losses)
    return needed


def traits(face: CompiledFace) -> int:
    bits = COLORS | {"artifact": ARTIFACT, "creature": CREATURE}
    return sum(bit for word, bit in bits.items() if word in face.traits)


def land_types(face: CompiledFace) -> int:
    return sum(bit for name, bit in BASIC_TYPES.items() if f"subtype:{name}" in face.traits)


def is_instant(ability: Ability, face: CompiledFace) -> bool:
    if ability.when in (When.CAST, When.FLASHBACK):
        return face.is_a("instant") or face.keywords & FLASH != 0
    return ability.when < When.STATIC and not ability.as_sorcery


def reacts(ability: Ability, face: CompiledFace) -> bool:
    """Whether it is worth a thought during a combat."""
    tricks = (Op.DAMAGE, Op.LOSE_LIFE, Op.FOG, Op.PUMP, Op.COUNTERS, Op.SHIELD)
    if ability.when == When.CAST and face.is_a("permanent"):
        return True
    return any(effect.op in tricks or effect.op >= Op.BURN for effect in ability.effects)


def attack_bonus(face: CompiledFace) -> int:
    """The power that a creature is sure to gain by attacking."""
    return sum(
        effect.amount.base
        for ability in face.abilities
        for effect in ability.effects
        if (effect.op, effect.who) == (Op.PUMP, Who.SELF)
        if effect.condition.count == Count.ATTACKING
        or (ability.when, ability.who, ability.condition) == (When.ATTACKS, Who.SELF, ALWAYS)
    )


def can_wait(effect: Effect) -> bool:
    is_edict = effect.op == Op.REMOVE and effect.player != Player.YOU
    return is_edict or effect.op >= Op.BURN or effect.op in (Op.PUMP, Op.SHIELD, Op.FOG, Op.COUNTER)


def colors_wanted(face: CompiledFace) -> int:
    return union([pip for cost in face.costs[:1] for pip in cost.pips])


def keywords_granted(face: CompiledFace) -> int:
    statics = (ability for ability in face.abilities if ability.when == When.STATIC)
    return union([e.bits for ability in statics for e in ability.effects if e.who == Who.HOST])


def curve_cost(face: CompiledFace) -> Cost | None:
    """The cost that "on curve" means: the least mana, with X as 1 and Phyrexian mana as life."""
    if not face.costs or face.is_a("land"):
        return None
    cost = min(face.costs, key=lambda each: each.mana)
    return Cost(cost.generic + cost.xs, cost.pips)
