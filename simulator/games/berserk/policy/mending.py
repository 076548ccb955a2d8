"""Choosing the card that takes over another's wounds."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import field, reach
from simulator.games.berserk.cards import Effect
from simulator.games.berserk.policy.scale import ROLLS
from simulator.games.berserk.policy.weights import loss, rate, weight
from simulator.games.berserk.state import NOBODY, Table, Unit


@kernel
def bearer(table: Table, unit: Unit, effect: Effect, patient: Unit) -> tuple[int, int]:
    """As (unit, what the unit's player gains by it all). The wounds are never divided."""
    moved = min(effect.power[0], patient.full_life - patient.life)
    left = reach.bearers(table, unit, effect, patient) if moved else 0
    relief = moved * weight(table, patient) * (1 if patient.seat == unit.seat else -1)
    chosen, best, gain = NOBODY, 0, 0
    while left:
        other = table.units[field.lowest(left)]
        left &= left - 1
        cost = loss(table, other, weight(table, other), moved)
        value = relief - cost if other.seat == unit.seat else relief + cost
        rank = rate(table.seats[unit.seat], value)
        if chosen == NOBODY or rank > best:
            chosen, best, gain = other.index, rank, value
    return chosen, ROLLS * gain
