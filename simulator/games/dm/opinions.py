"""What each face is worth to a goldfish: the policy's judgement, made once for a deck.

The unit is a tenth of a plain attacker. The figures are rough, and only their order matters much.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from simulator.games.dm import codes
from simulator.games.dm.text.meaning import Ability, CompiledFace, Effect

_BODY = 10
_HASTE = 6
_BASE_FOR_EVOLUTION = 3
_PER_TRAIT = {
    codes.SPEED_ATTACKER: 6,
    codes.DOUBLE_BREAKER: 7,
    codes.ONE_MORE_SHIELD: 7,
    codes.TRIPLE_BREAKER: 12,
    codes.QUADRUPLE_BREAKER: 14,
    codes.WORLD_BREAKER: 18,
    codes.UNLEASHED: 20,
}
# A move is worth the difference between where a card ends and where it was.
_PER_CARD_IN = {codes.HAND: 3, codes.MANA: 5, codes.TAPPED_MANA: 5, codes.BATTLE: 11}
_MOST_CARDS_VALUED = 3


@dataclass(frozen=True)
class Judgement:
    worth: int
    keep: int
    early: int
    boosts: int
    digs: int
    tap_worth: int
    sudden: bool


def judge(face: CompiledFace, deck: Sequence[CompiledFace]) -> Judgement:
    abilities, traits = face.meaning.abilities, face.meaning.traits
    played = [e for ability in abilities if ability.when == codes.PLAYED for e in ability.effects]
    boosts = _granted(e for a in abilities if a.when != codes.TAP_ABILITY for e in a.effects)
    tap_worth = sum(_ability_worth(a, deck) for a in abilities if a.when == codes.TAP_ABILITY)
    worth = max(0, _worth(face, deck))
    ramps = traits & codes.CHARGER or any(effect.target == codes.MANA for effect in played)
    prepares = ramps or any(ability.when in (codes.PRICES, codes.ENTERS) for ability in abilities)
    last = traits & codes.EVOLUTION or (boosts and face.kind == codes.SPELL)
    hasty = traits & (codes.SPEED_ATTACKER | codes.EVOLUTION) and not traits & codes.HELD_BACK
    return Judgement(
        worth=worth,
        keep=60 + 4 * worth if worth else 0,
        early=0
        if last
        else 3
        if prepares
        else 2
        if any(e.source == codes.TOP for e in played)
        else 1,
        boosts=boosts,
        digs=sum(e.amount for e in played if e.source == codes.TOP and not e.optional),
        tap_worth=max(0, tap_worth),
        sudden=bool(hasty or (boosts and face.kind == codes.SPELL)),
    )


def is_welcome(effects: Sequence[Effect], deck: Sequence[CompiledFace]) -> bool:
    """Whether to take up the first of these effects, and with it those that are chained to it."""
    first, *rest = effects
    chain = [first]
    for effect in rest:
        if not effect.chained:
            break
        chain.append(effect)
    worth = sum(_effect_worth(effect, deck) for effect in chain)
    # An even trade for a card in hand is a good one, since the policy offers only an idle card.
    return worth > 0 or (worth == 0 and first.source == codes.HAND and len(chain) > 1)


def _worth(face: CompiledFace, deck: Sequence[CompiledFace]) -> int:
    meaning = face.meaning
    if face.kind == codes.UNKNOWN:
        return 0
    worth = sum(_ability_worth(ability, deck) for ability in meaning.abilities)
    if meaning.traits & codes.CHARGER:
        worth += _PER_CARD_IN[codes.MANA]
    if face.kind != codes.CREATURE:
        return worth
    if any(
        other.meaning.bases and other.meaning.bases.fits(face) and other is not face
        for other in deck
    ):
        worth += _BASE_FOR_EVOLUTION
    if meaning.traits & codes.HELD_BACK:
        granted = _granted(e for o in deck for a in o.meaning.abilities for e in a.effects)
        return worth + (_BODY // 2 if granted & codes.UNLEASHED else 0)
    worth += _BODY + _traits_worth(meaning.traits)
    # An evolution attacks at once, but it uses up a creature.
    return worth + (_HASTE - _BODY if meaning.traits & codes.EVOLUTION else 0)


def _ability_worth(ability: Ability, deck: Sequence[CompiledFace]) -> int:
    unlikely = (codes.FOE_CREATURES, codes.FOE_MANA_LEAD, codes.FOE_CREATURE_LEAD)
    if ability.when in (codes.DESTROYED, codes.DIES, codes.OWN_PRICE):
        return 0
    if ability.condition.counts in unlikely and ability.condition.at_least:
        return 0
    if ability.when == codes.PRICES and not any(map(ability.noun.fits, deck)):
        return 0
    worth = 0
    for index, effect in enumerate(ability.effects):
        if not effect.chained:
            taken = not effect.optional or is_welcome(ability.effects[index:], deck)
        worth += _effect_worth(effect, deck) if taken else 0
    if ability.when == codes.AFTER_ATTACK:
        return max(worth, -_BODY // 2)  # it has had one attack by then
    return worth if ability.condition.counts == codes.NOTHING else worth // 2


def _effect_worth(effect: Effect, deck: Sequence[CompiledFace]) -> int:
    if effect.does == codes.MOVE:
        return _move_worth(effect, deck)
    if effect.does == codes.GRANT:
        hindered = _BODY // 3 if effect.traits & codes.HELD_BACK else 0
        return _traits_worth(effect.traits) * (2 if effect.amount > 1 else 1) - hindered
    if effect.does == codes.BREAK:
        return 8 * min(effect.amount, 5)
    if effect.does == codes.DISCOUNT:
        return 3 * max(-1, min(effect.amount, 2))
    return {codes.FLIP: 6, codes.UNTAP: 4}.get(effect.does, 0)


def _move_worth(effect: Effect, deck: Sequence[CompiledFace]) -> int:
    if not any(map(effect.noun.fits, deck)):
        return 0
    each = _PER_CARD_IN.get(effect.target, 0) - _PER_CARD_IN.get(effect.source, 0)
    if (
        effect.source == codes.BATTLE
        and effect.scope in (codes.ALL, codes.OTHERS)
        and effect.amount > 2
    ):
        return -2  # what a sweep costs depends on the board, so the policy looks when it plays
    if effect.source == codes.GRAVEYARD:
        return min(each, 1)  # a goldfish's graveyard is mostly empty
    return each * min(effect.amount, _MOST_CARDS_VALUED) + (
        effect.source == codes.DECK and each > 0
    )


def _traits_worth(traits: int) -> int:
    return sum(worth for trait, worth in _PER_TRAIT.items() if traits & trait)


def _granted(effects: Iterable[Effect]) -> int:
    traits = 0
    for effect in effects:
        traits |= effect.traits
    return traits & ~codes.HELD_BACK
