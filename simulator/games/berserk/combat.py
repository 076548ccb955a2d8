"""Carrying out an attack."""

from simulator.engine.kernels import kernel
from simulator.engine.streams import below
from simulator.games.berserk import dice, field, policy, units, wounds
from simulator.games.berserk.state import (
    BESIDE,
    DEFENDS,
    FINISH,
    LUNGE,
    MAGIC_STRIKE,
    MISS,
    MISSES,
    NOBODY,
    POISONED,
    ROLLS,
    SHOT,
    SPECIAL_STRIKE,
    STRIKE,
    STRIKES_BACK,
    THROW,
    WEAK,
    Attack,
    Table,
    Unit,
)
from simulator.games.berserk.units import card_of, traits_of
from simulator.games.berserk.wounds import tell

_NOT_MAGIC = sum(1 << kind for kind in (STRIKE, SPECIAL_STRIKE, SHOT, THROW, LUNGE))


@kernel
def make_attack(table: Table, unit: Unit, attack: Attack, target: Unit) -> bool:
    """Returns False for a strike that missed."""
    tell(table, attack.kind, unit, target.cell)
    if attack.kind == STRIKE:
        return _strike(table, unit, attack, target)
    if attack.kind == FINISH:
        target.life = 0
    else:
        traits, blow = traits_of(table, unit), WEAK
        if not attack.power[0] == attack.power[1] == attack.power[2]:
            blow = dice.strength(_roll(table, unit, units.dice_edge(traits, attack)))
        harm = units.power(unit, traits, attack, blow)
        if _NOT_MAGIC >> attack.kind & 1:
            harm = wounds.past_armour(table, target, traits_of(table, target).armour, harm)
        wounds.wound(table, target, harm)
        _poison(table, target, attack.poison)
    unit.counters = max(unit.counters - attack.spends, 0)
    wounds.gain_counters(table, unit, attack.gains)
    _aftermath(table, unit, attack, target)
    return True


@kernel
def _strike(table: Table, unit: Unit, attack: Attack, aimed_at: Unit) -> bool:
    traits = traits_of(table, unit)
    defender = NOBODY
    if not (table.seats[aimed_at.seat].passive or traits.direct or traits.unanswered):
        defender = policy.defender(table, unit, aimed_at)
    target = aimed_at
    if defender != NOBODY:
        target = table.units[defender]
        tell(table, DEFENDS, target, 0)
    roll = _roll(table, unit, units.dice_edge(traits, attack))
    dealt, taken = dice.strength(roll), MISS
    if units.answers(table, traits, target):
        theirs = traits_of(table, target)
        answer = _roll(table, target, theirs.all_dice + theirs.defence_dice)
        dealt, taken = dice.exchange(roll, answer)
    if dealt == MISS:
        tell(table, MISSES, unit, 0)
    else:
        _land(table, unit, target, dealt)
    if taken != MISS:
        tell(table, STRIKES_BACK, target, 0)
        _land(table, target, unit, taken)
    target.closed = target.closed or defender != NOBODY
    wounds.settle(table, unit)
    _aftermath(table, unit, attack, target)
    return dealt != MISS


@kernel
def _roll(table: Table, unit: Unit, edge: int) -> int:
    roll = below(table.seats[unit.seat].dice, 6) + 1 + edge
    tell(table, ROLLS, unit, roll)
    return roll


@kernel
def _land(table: Table, striker: Unit, target: Unit, blow: int) -> None:
    mine, theirs = traits_of(table, striker), traits_of(table, target)
    harm = units.power(striker, mine, card_of(table, striker).attacks[0], blow) - theirs.guard
    if theirs.diagonal_guard and _diagonal(striker.cell, target.cell):
        harm -= theirs.diagonal_guard
    if theirs.strike_cap:
        harm = min(harm, theirs.strike_cap)
    harm = wounds.past_armour(table, target, theirs.armour, max(harm, 0))
    wounds.wound(table, target, harm)
    if mine.vampirism and striker.life > 0 and units.has_a_body(table, target):
        wounds.drain(table, striker, harm, mine.most_life)
    _poison(table, target, mine.poison[blow])


@kernel
def _poison(table: Table, target: Unit, poison: int) -> None:
    if poison > target.poison and units.has_a_body(table, target):
        target.poison = poison
        tell(table, POISONED, target, poison)


@kernel
def _diagonal(cell: int, other: int) -> bool:
    if cell == BESIDE or other == BESIDE:
        return False
    return not field.spread(1 << cell, False) >> other & 1


@kernel
def _aftermath(table: Table, unit: Unit, attack: Attack, target: Unit) -> None:
    wounds.settle(table, target)
    if target.alive or not unit.alive or not traits_of(table, unit).corpse_eating:
        return
    close = attack.kind <= MAGIC_STRIKE or attack.kind == FINISH
    if close and units.has_a_body(table, target):
        unit.poison = 0
        wounds.heal(table, unit, unit.full_life)
