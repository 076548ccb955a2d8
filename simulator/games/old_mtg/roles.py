"""What a card is for, which decides how much the policy wants to draw it and to cast it."""

from simulator.games.mtg.combat.keywords import DEFENDER
from simulator.games.old_mtg.abilities import ZERO, Ability, CompiledFace, Effect
from simulator.games.old_mtg.vocabulary import BASIC_TYPES, Op, Place, Player, Role, When, Who

_LAND_WORDS = frozenset({"land", "basic"} | {f"subtype:{name}" for name in BASIC_TYPES})
_UPKEEP = (Op.CHARGE, Op.REMOVE)  # as a Saga counts its chapters, and leaves after the last


def role_of(face: CompiledFace) -> Role:
    casts = [ability for ability in face.abilities if ability.when in (When.CAST, When.FLASHBACK)]
    if not casts:
        return Role.NONE
    if _fights(face):
        return Role.ACTION
    roles = [_role_of_effect(effect, face.for_duel) for each in casts for effect in each.effects]
    roles += [Role.RAMP] * bool(face.mana)
    for ability in face.abilities:
        if ability.when >= When.ACTIVATE:
            roles += [_role_of_effect(effect, duel=True) for effect in ability.effects]
    return max(roles, default=Role.NONE)


def earns_keep(face: CompiledFace) -> bool:
    """False for a permanent that is only as good as its arrival, its size or the graveyard."""
    standing = (ability for ability in face.abilities if ability.when >= When.ACTIVATE)
    return _fights(face) or bool(face.mana) or any(map(_is_lasting, standing))


def _fights(face: CompiledFace) -> bool:
    attacks = (face.power > 0 or face.counters != ZERO) and not face.keywords & DEFENDER
    return face.is_a("creature") and (attacks or face.for_duel)


def _role_of_effect(effect: Effect, duel: bool) -> Role:
    toughens = effect.op == Op.PUMP and effect.amount == ZERO and not effect.bits
    if toughens or effect.op in (Op.GAIN_LIFE, Op.FOG, Op.SHIELD):
        return Role.ACTION if duel else Role.NONE
    if effect.op in (Op.MANA, Op.EXTRA_LAND) or _brings_lands(effect):
        return Role.RAMP
    if effect.op in _UPKEEP and effect.who == Who.SELF:
        return Role.NONE
    to_hand = effect.op in (Op.SEARCH, Op.RECOVER) and effect.place == Place.HAND
    sifts = to_hand or effect.op in (Op.DRAW, Op.SCRY, Op.DIG)
    return Role.SIFTING if sifts and effect.player == Player.YOU else Role.ACTION


def _brings_lands(effect: Effect) -> bool:
    fetches = effect.op in (Op.SEARCH, Op.PUT_FROM_HAND)
    return fetches and all(words & _LAND_WORDS for words in effect.kind.alternatives)


def _is_lasting(ability: Ability) -> bool:
    if (ability.when, ability.who) == (When.ENTERS, Who.SELF):
        return any(effect.op in (Op.ATTACH, Op.CURSE, Op.COUNTERS) for effect in ability.effects)
    own = (*_UPKEEP, Op.PUMP) if ability.when == When.STATIC else _UPKEEP
    return any(
        effect.op != Op.RECOVER and not (effect.op in own and effect.who == Who.SELF)
        for effect in ability.effects
    )
