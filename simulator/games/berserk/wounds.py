"""Wounds, healing, counters and death."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import MOST_CARDS
from simulator.games.berserk.state import (
    ALONE,
    ARTIFACT,
    CREATURE,
    DIES,
    GAINS_COUNTER,
    HEALED,
    NOBODY,
    WOUNDED,
    Table,
    Unit,
)
from simulator.games.berserk.units import card_of, has_a_body, is_creature


@kernel
def tell(table: Table, what: int, unit: Unit, amount: int) -> None:
    note(table.log, what, unit.seat * MOST_CARDS + unit.card, amount)


@kernel
def past_armour(table: Table, unit: Unit, armour: int, wounds: int) -> int:
    """Armour stops the first wounds of each player's turn."""
    if unit.armour_step != table.step:
        unit.armour_step, unit.armour_used = table.step, 0
    stopped = min(max(armour - unit.armour_used, 0), wounds)
    unit.armour_used += stopped
    return wounds - stopped


@kernel
def wound(table: Table, unit: Unit, wounds: int) -> None:
    """The unit stays in play until `settle`, since the blows of an exchange land together."""
    if wounds > 0:
        unit.life -= wounds
        unit.wounded = table.step
    tell(table, WOUNDED, unit, wounds)


@kernel
def heal(table: Table, unit: Unit, wounds: int) -> None:
    healed = min(wounds, unit.full_life - unit.life)
    if healed > 0 and has_a_body(table, unit):
        unit.life += healed
        tell(table, HEALED, unit, healed)


@kernel
def drain(table: Table, unit: Unit, wounds: int, most_life: int) -> None:
    """A vampire heals, and keeps what is left over as extra life."""
    life = unit.life + wounds
    if most_life:
        life = min(life, max(most_life, unit.full_life))
    if life > unit.life:
        tell(table, HEALED, unit, life - unit.life)
        unit.life, unit.full_life = life, max(unit.full_life, life)


@kernel
def gain_counters(table: Table, unit: Unit, count: int) -> None:
    most = card_of(table, unit).traits[ALONE].most_counters
    if count > 0 and (most == 0 or unit.counters < most):
        unit.counters = min(unit.counters + count, most) if most else unit.counters + count
        tell(table, GAINS_COUNTER, unit, unit.counters)


@kernel
def settle(table: Table, unit: Unit) -> None:
    """A unit with no life left dies, and its symbiote with it."""
    if unit.alive and unit.life <= 0:
        _bury(table, unit)
        if unit.rider != NOBODY:
            _bury(table, table.units[unit.rider])


@kernel
def _bury(table: Table, unit: Unit) -> None:
    me, kind = table.seats[unit.seat], card_of(table, unit).kind
    unit.alive = False
    me.creatures -= 1 if is_creature(table, unit) else 0
    if kind == CREATURE or kind == ARTIFACT:  # noqa: SIM109
        me.held &= ~(1 << unit.cell)
    if unit.host != NOBODY:
        table.units[unit.host].rider = NOBODY
    tell(table, DIES, unit, 0)
