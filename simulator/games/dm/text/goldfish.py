"""Leaving out of a meaning all that needs an opponent who does something."""

from dataclasses import replace

from simulator.games.dm import codes
from simulator.games.dm.text.meaning import Ability, Effect, Meaning

_NEVER_COME = (codes.STRIKES, codes.VERSUS, *range(codes.BLOCKS, codes.AFTER_BATTLE + 1))
# A player's own cards may ask after this and after power, so both are kept though they win no race.
_ASKED_AFTER = codes.BLOCKER


def for_a_goldfish(meaning: Meaning) -> Meaning:
    abilities = tuple(ability for ability in meaning.abilities if _is_kept(ability))
    return replace(
        meaning,
        traits=meaning.traits & (codes.GOLDFISH_TRAITS | _ASKED_AFTER),
        warded_from=None,
        abilities=abilities,
        partial_in_duels=False,
    )


def can_matter(meaning: Meaning) -> bool:
    """Whether a meaning that is ready for a goldfish does more than give power or “blocker”."""
    abilities = tuple(ability for ability in meaning.abilities if not _only_describes(ability))
    traits = meaning.traits & codes.GOLDFISH_TRAITS
    return replace(meaning, traits=traits, attack_bonus=0, abilities=abilities) != Meaning()


def needs_an_opponent(meaning: Meaning) -> bool:
    """Whether some part of a whole meaning shows only in a duel."""
    effects = [effect for ability in meaning.abilities for effect in ability.effects]
    granted = (effect.traits & ~codes.GOLDFISH_TRAITS or effect.power for effect in effects)
    return (
        meaning.partial_in_duels
        or bool(meaning.attack_bonus or meaning.traits & ~codes.GOLDFISH_TRAITS)
        or any(granted)
        or any(ability.side & codes.THEIRS for ability in meaning.abilities)
        or any(effect.side & codes.THEIRS or effect.by_foe for effect in effects)
    )


def is_idle_effect(effect: Effect) -> bool:
    """The goldfish has no creatures, mana, hand or graveyard; but it does have shields."""
    if effect.does == codes.BREAK or effect.source == codes.SHIELDS:
        return False
    if effect.by_foe or effect.side == codes.THEIRS:
        return True
    if effect.does == codes.GRANT:
        return not effect.traits & codes.GOLDFISH_TRAITS and effect.power >= 0
    # What is meant for the opponent's creatures can be declined.
    return effect.side == codes.BOTH and effect.optional


def _is_kept(ability: Ability) -> bool:
    if ability.when in _NEVER_COME or ability.side == codes.THEIRS:
        return False
    if _only_describes(ability):
        return True
    if ability.when == codes.TURN_ENDS and all(e.does == codes.UNTAP for e in ability.effects):
        return False
    return not all(map(is_idle_effect, ability.effects))


def _only_describes(ability: Ability) -> bool:
    effect = ability.effects[0]
    if ability.when == codes.POWER:
        return effect.power > 0
    return ability.when == codes.STATIC and effect.traits == _ASKED_AFTER
