"""What a player knows of a card before the battle: rough worths, in 36ths of a wound."""

from simulator.games.berserk.cards import ARTIFACT, NO_LIMIT
from simulator.games.berserk.codes import act, moment, place, trait
from simulator.games.berserk.designs import Ability, Design, Effect, Modifier
from simulator.games.berserk.policy.scale import ROLLS

_USUAL_COUNTERS = 3  # saved by a card whose text sets no limit
_USUAL_WOUNDS = 3
_BURDENS = (trait.CURSED, trait.UNHEALABLE, trait.NEVER_DEFENDS, trait.ONLY_AHEAD)
_PER_POINT = {trait.POWER: 24, trait.GUARD: 24, trait.ARMOUR: 18, trait.DICE: 12}
_SMALL = 8


def worth(effect: Effect) -> int:
    """To the player who aims it well, on a usual target."""
    weak, medium, strong = (min(power, 12) for power in effect.power)
    mean = 18 * weak + 12 * medium + 6 * strong
    shares = {act.POISON: 2 * mean, act.FINISH: mean // 4, act.DESTROY: 8 * ROLLS}
    shares |= {act.EXTRA_LIFE: mean * 3 // 4, act.STUN: ROLLS}
    shares |= {act.CLOSE_OR_WOUND: ROLLS // 2, act.SUMMON: 6 * ROLLS, act.REVIVE: 6 * ROLLS}
    if effect.kind == act.REDISTRIBUTE:
        return mean if effect.second.sides == place.FOES else ROLLS // 2
    if effect.kind == act.HEAL:  # To mend itself threatens nobody, and few have more wounds.
        return 0 if effect.whom.place == place.ITSELF else min(mean, _USUAL_WOUNDS * ROLLS) * 3 // 4
    if effect.kind == act.STRIKE:
        return 16 * weak + 9 * medium + 5 * strong  # It is answered more often than not.
    if effect.kind <= act.WOUND:
        return (-mean if effect.whom.place == place.ITSELF else mean) * effect.times
    return shares.get(effect.kind, abs(gift_worth(effect)))


def gift_worth(effect: Effect) -> int:
    """To the card that gets it."""
    return sum(map(_modifier_worth, effect.gifts)) * (3 if effect.until == act.BATTLE else 1)


def rider_worth(design: Design, effect: Effect) -> int:
    """Of what the card's other text adds to an attack."""
    riders = (
        ability
        for ability in design.abilities
        if ability.moment == moment.ATTACKS and ability.natures & effect.nature
    )
    return sum(_ability_worth(each) * each.blows.bit_count() // 4 for each in riders)


def is_hostile(effect: Effect) -> bool:
    harms = effect.kind <= act.STUN or gift_worth(effect) < 0
    return harms and effect.whom.place != place.ITSELF and bool(effect.whom.sides & place.FOES)


def menace(design: Design) -> int:
    """What the card does in a turn."""
    each_turn = (moment.TURN_START, moment.FOES_TURN_END, moment.TURN_END)
    free = sum(_ability_worth(it) for it in design.abilities if it.moment in each_turn)
    auras = sum(_modifier_worth(it) for it in design.modifiers if it.audience.place != place.ITSELF)
    return max(max(_actions(design), default=0) + free + abs(auras), 0)


def price(ability: Ability) -> int:
    """The least that a response should gain, since what it spends might meet a better chance."""
    if not (ability.closes or ability.moment >= moment.TARGETING):
        return 0
    scarce = ability.closes or ability.spends > 0 or ability.per_battle < NO_LIMIT
    least = ROLLS * 3 // 4 if scarce else ROLLS // 2 * (ability.per_turn < NO_LIMIT)
    return max(least - sum(map(_own_worth, ability.effects[1:])), 0)


def vigil(design: Design) -> int:
    """What staying open for the opponent's turn is worth, unless the card opens for it anyway."""
    if any(
        it.moment == moment.FOES_TURN_START and it.effects[0].kind == act.OPEN
        for it in design.abilities
    ):
        return 0
    return max(map(_vigil_for, design.abilities), default=0)


def hangs_back(design: Design) -> bool:
    """Whether it does more from afar than by striking."""
    return _best_action(design, close=False) > _best_action(design, close=True)


def front(design: Design) -> int:
    """The higher, the nearer the front: hard strikers first, then shooters, then artifacts."""
    if design.kind == ARTIFACT:
        return -NO_LIMIT * ROLLS
    return 2 * design.life + _best_action(design, close=True) - _best_action(design, close=False)


def counters(design: Design) -> tuple[int, int]:
    """What closing for a counter is worth, and how many the card can use."""
    most = design.most_counters if design.most_counters < NO_LIMIT else _USUAL_COUNTERS
    uses = [(_ability_worth(it) // (it.needs + 1), it.needs) for it in design.abilities if it.needs]
    uses += [(it.effects[0].per_counter * ROLLS, most) for it in design.abilities]
    # A counter that outlasts an attack adds to the next ones too.
    scaled = (it for it in design.modifiers if it.scale == trait.PER_COUNTER)
    uses += [(max(it.amount, 0) * ROLLS * most // 2, most) for it in scaled]
    return max([(0, 0), *(use for use in uses if use[0] > 0)])


def _vigil_for(ability: Ability) -> int:
    first = ability.effects[0]
    if ability.instant:
        guards = any(it.trait >= trait.GUARD or it.natures == act.ANSWER for it in first.gifts)
        return 2 * ROLLS if first.kind == act.CLOSE else ROLLS * guards
    return ROLLS if ability.closes and first.kind != act.STRENGTHEN else 0


def _own_worth(effect: Effect) -> int:
    return (
        gift_worth(effect) if effect.gifts and effect.whom.place == place.ITSELF else worth(effect)
    )


def _actions(design: Design, close: bool | None = None) -> list[int]:
    return [
        (_ability_worth(ability) + rider_worth(design, first)) // (ability.needs + 1)
        + sum(_bonus(each, first) for each in design.modifiers)
        for ability in design.abilities
        for first in ability.effects[:1]
        if ability.moment == moment.ACTION and close in (None, _is_close(first))
    ]


def _is_close(effect: Effect) -> bool:
    return effect.kind <= act.MAGIC_STRIKE or effect.kind == act.FINISH


def _best_action(design: Design, close: bool) -> int:
    return max(_actions(design, close), default=0)


def _bonus(modifier: Modifier, effect: Effect) -> int:
    applies = modifier.trait == trait.POWER and modifier.natures & effect.nature
    return modifier.amount * ROLLS // 2 if applies and not modifier.against.narrows else 0


def _ability_worth(ability: Ability) -> int:
    return sum(map(worth, ability.effects[ability.priced :]))


def _modifier_worth(modifier: Modifier) -> int:
    if modifier.trait in _BURDENS:
        return -_SMALL
    if modifier.trait in _PER_POINT:
        return _PER_POINT[modifier.trait] * min(modifier.amount, 3)
    return _SMALL if modifier.amount > 0 else -_SMALL
