"""What an effect is worth to the player who uses it."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import dice, harm, reach, units
from simulator.games.berserk.battle.units import card_of
from simulator.games.berserk.cards import Effect
from simulator.games.berserk.codes import act
from simulator.games.berserk.policy import mending
from simulator.games.berserk.policy.scale import POINT, ROLLS, WOUND
from simulator.games.berserk.policy.weights import loss, rate, weight
from simulator.games.berserk.state import Table, Unit

_PATIENT_STEPS = 30  # after which a player strikes whatever the answer, sooner than draw


@kernel
def effect_value(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    if effect.kind == act.HEAL and target.life == target.full_life:
        return 0
    if effect.kind <= act.WOUND:
        gain = -attack_value(table, unit, effect, target)
    elif harm.is_protected(table, unit, effect.nature, target):
        gain = 0
    elif effect.kind == act.REDISTRIBUTE:
        return mending.bearer(table, unit, effect, target)[1]
    elif effect.kind <= act.STUN:
        gain = -_affliction(table, unit, effect, target)
    else:
        gain = _favour(table, effect, target)
    return gain if target.seat == unit.seat else -gain


@kernel
def attack_value(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    """The target's loss over all rolls, less what its answer may cost."""
    nature, each = effect.nature, weight(table, target)
    answered = effect.kind == act.STRIKE and reach.answers(table, unit, target)
    edge = harm.edge(table, unit, nature, target)
    edge -= harm.edge(table, target, act.ANSWER, unit) if answered else 0
    armour = harm.armour_left(table, unit, nature, target)
    weak, medium, strong = harm.blows_of(table, unit, effect, nature, target)
    value = dice.chances(answered, edge, act.WEAK) * loss(table, target, each, weak - armour)
    value += dice.chances(answered, edge, act.MEDIUM) * loss(table, target, each, medium - armour)
    value += dice.chances(answered, edge, act.STRONG) * loss(table, target, each, strong - armour)
    if target.traits and harm.is_camouflaged(table, nature, target):
        value //= 4  # It only opens the way for the next attack.
    if answered and value and not table.goldfish:
        value = max(value - _risk(table, unit, target, edge) // 2, table.step > _PATIENT_STEPS)
    return value + effect.worth


@kernel
def _risk(table: Table, unit: Unit, target: Unit, edge: int) -> int:
    risk = 0
    for blow in range(act.STRONG):
        risk += dice.risks(edge, blow) * blow_loss(table, target, act.ANSWER, blow, unit)
    return risk


@kernel
def blow_loss(table: Table, unit: Unit, nature: int, blow: int, target: Unit) -> int:
    """What one simple strike, or answer, costs the target's player, in points."""
    if blow == act.MISS:
        return 0
    strike = units.strike_of(table, unit)
    wounds = harm.blows_of(table, unit, strike, nature, target)[blow]
    wounds -= harm.armour_left(table, unit, nature, target)
    return loss(table, target, weight(table, target), wounds)


@kernel
def _affliction(table: Table, unit: Unit, effect: Effect, target: Unit) -> int:
    kind, power, each = effect.kind, effect.power[1], weight(table, target)
    if harm.kills_outright(table, unit, effect, power, target):
        return ROLLS * loss(table, target, each, target.life)
    if kind == act.POISON:
        more = harm.poison_after(table, unit, effect, power, target) - target.poison
        return ROLLS * each * min(3 * more, target.life - 1)
    if kind == act.CLOSE and not target.closed:
        return _closing(table, target)
    if kind == act.CLOSE_OR_WOUND:
        wounds = attack_value(table, unit, effect, target)
        return wounds if target.closed else min(wounds, _closing(table, target))
    if kind == act.STUN and target.closed and not target.stunned:
        return _turn_of(table, target)
    return 0


@kernel
def would_close(table: Table, unit: Unit, effect: Effect, target: Unit) -> bool:
    """Whether the target's player closes it, sooner than have the effect wound it."""
    me, wounds = table.seats[target.seat], attack_value(table, unit, effect, target)
    return not target.closed and rate(me, _closing(table, target)) < rate(me, wounds)


@kernel
def _closing(table: Table, unit: Unit) -> int:
    return _turn_of(table, unit) if units.whose_turn(table) == unit.seat else WOUND // 2


@kernel
def _favour(table: Table, effect: Effect, target: Unit) -> int:
    kind, power, card = effect.kind, effect.power[1], card_of(table, target)
    life = ROLLS * weight(table, target) * 3 // 4  # Less than a wound, which ends games.
    if kind == act.HEAL and harm.can_be_healed(table, target):
        return life * min(power, target.full_life - target.life)
    if kind == act.EXTRA_LIFE:
        return life * max(min(power, card.most_life - target.full_life), 0)
    if kind == act.CURE:
        return 3 * life * target.poison
    if kind == act.COUNTERS:
        wanted = max(card.counters_wanted - target.counters, 0)
        return card.counter_worth * max(min(power, wanted), -target.counters)
    if kind == act.OPEN and target.closed:
        return _turn_of(table, target) if units.whose_turn(table) == target.seat else WOUND
    if kind == act.GRANT and not target.traits & effect.named_gifts:
        return effect.worth + effect.worth * card.menace // 1024  # The stronger makes more of it.
    if kind == act.FLY:
        return WOUND if reach.can_move(table, target) and not target.riders else 0
    return 1 if kind >= act.STEP else 0


@kernel
def _turn_of(table: Table, unit: Unit) -> int:
    return 0 if table.seats[unit.seat].passive else card_of(table, unit).menace * POINT
