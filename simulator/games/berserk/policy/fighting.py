"""The choices within a strike: who steps in, and whether to pull a blow."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import dice, field, reach
from simulator.games.berserk.battle.units import card_of, strike_of, units_of
from simulator.games.berserk.codes import act
from simulator.games.berserk.policy.scale import POINT, WOUND
from simulator.games.berserk.policy.values import attack_value, blow_loss
from simulator.games.berserk.policy.weights import rate, weight
from simulator.games.berserk.state import BESIDE, NOBODY, Seat, Table, Unit

_WAITING, _PRESSING = 6, 3  # sixteenths of the threat that count, with more firepower and less
_LULL = 2  # steps without a wound
_CLOSING = WOUND // 4  # a defender cannot answer, or step in, for the rest of the turn


@kernel
def defender(table: Table, attacker: Unit, target: Unit) -> int:
    """The creature on which the strike would gain least, if that is not its target."""
    me, strike = table.seats[target.seat], strike_of(table, attacker)
    value = rate(me, attack_value(table, attacker, strike, target))
    return _best_reply(table, me, attacker, attacker.cell, target, value)[0]


@kernel
def past_defenders(
    table: Table, unit: Unit, target: Unit, value: int, cells: int
) -> tuple[int, int]:
    """What a strike is worth once the other player has replied, and the cells where it is."""
    me = table.seats[unit.seat]
    if me.at_random or reach.is_direct(table, unit, target):
        return value, cells
    best = stations = 0
    while cells:
        cell = field.lowest(cells)
        cells &= cells - 1
        left = _best_reply(table, me, unit, cell, target, value)[1]
        if left > best or not stations:
            best, stations = left, 0
        stations |= (left == best) << cell
    return best, stations


@kernel
def _best_reply(
    table: Table, judge: Seat, attacker: Unit, cell: int, target: Unit, value: int
) -> tuple[int, int]:
    strike, chosen = strike_of(table, attacker), NOBODY
    for index in units_of(table, target.seat):
        unit = table.units[index]
        if reach.can_defend(table, unit, cell, target):
            left = rate(judge, attack_value(table, attacker, strike, unit) + _CLOSING)
            if left < value:
                chosen, value = index, left
    return chosen, value


@kernel
def weigh_firepower(table: Table) -> None:
    for seat in range(2):
        table.seats[seat].firepower = 0
        for index in units_of(table, seat):
            unit = table.units[index]
            if unit.alive and (unit.cell == BESIDE or card_of(table, unit).hangs_back):
                table.seats[seat].firepower += card_of(table, unit).menace


@kernel
def exposure(table: Table, unit: Unit, cell: int) -> int:
    """What closing on a cell gives the strikers around it, and loses in responses."""
    if table.step - table.last_wound > _LULL:  # Somebody has to start.
        return 0
    vigil = card_of(table, unit).vigil
    if cell == BESIDE:
        return vigil
    threat, near = 0, field.within(cell, 1)
    for index in units_of(table, 1 - unit.seat):
        foe = table.units[index]
        if foe.alive and near >> foe.cell & 1 and not card_of(table, foe).hangs_back:
            threat += card_of(table, foe).menace
    can_wait = table.seats[unit.seat].firepower >= table.seats[1 - unit.seat].firepower
    return vigil + threat * weight(table, unit) * (_WAITING if can_wait else _PRESSING) // POINT


@kernel
def pulls_blow(table: Table, unit: Unit, target: Unit, dealt: int, taken: int) -> bool:
    """Whether the higher roll gives up some wounds of its own blow, to take none."""
    me = table.seats[unit.seat if dealt > taken else target.seat]
    if me.passive:
        return False
    softer, safer = dice.pulled(dealt, taken)
    gain = _balance(table, unit, target, softer, safer) - _balance(
        table, unit, target, dealt, taken
    )
    return rate(me, gain if dealt > taken else -gain) > rate(me, 0)


@kernel
def _balance(table: Table, unit: Unit, target: Unit, dealt: int, taken: int) -> int:
    theirs = blow_loss(table, unit, 1 << act.STRIKE, dealt, target)
    return theirs - blow_loss(table, target, act.ANSWER, taken, unit)
