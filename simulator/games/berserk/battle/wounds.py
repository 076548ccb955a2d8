"""Wounds, healing, counters and death."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.berserk.battle import field, harm
from simulator.games.berserk.battle.traits import level
from simulator.games.berserk.battle.triggers import announce, fire, tell
from simulator.games.berserk.battle.units import card_of
from simulator.games.berserk.cards import Effect
from simulator.games.berserk.codes import act, event, moment, tag, trait
from simulator.games.berserk.state import BESIDE, NOBODY, Table, Unit


@kernel
def wound(table: Table, source: Unit, nature: int, unit: Unit, wounds: int) -> None:
    """The unit stays in play until `settle`, since the blows of an exchange land together."""
    if wounds <= 0:
        tell(table, event.UNHARMED, unit, 0)
        return
    unit.life -= wounds
    unit.wounded = table.last_wound = table.step
    unit.hit = table.step if nature & act.ATTACKS else unit.hit
    tell(table, event.SUFFERS_POISON if nature == act.VENOM else event.WOUNDED, unit, wounds)
    fire(table, unit, moment.WOUNDED, nature, act.WEAK, source)


@kernel
def heal(table: Table, unit: Unit, wounds: int) -> None:
    healed = min(wounds, unit.full_life - unit.life)
    if healed > 0 and harm.can_be_healed(table, unit):
        unit.life += healed
        tell(table, event.HEALED, unit, healed)


@kernel
def enlarge(table: Table, unit: Unit, life: int) -> None:
    gained = min(life, card_of(table, unit).most_life - unit.full_life)
    if gained > 0:
        unit.life, unit.full_life = unit.life + gained, unit.full_life + gained
        tell(table, event.GROWS, unit, gained)


@kernel
def drain(table: Table, unit: Unit, wounds: int) -> None:
    """A vampire heals, and keeps what is left over as extra life (line 732)."""
    left_over = wounds - (unit.full_life - unit.life)
    heal(table, unit, wounds)
    enlarge(table, unit, left_over)


@kernel
def redistribute(table: Table, source: Unit, effect: Effect, unit: Unit, bearer: Unit) -> None:
    """Line 763."""
    moved = min(effect.power[0], unit.full_life - unit.life)
    note(table.log, event.REDISTRIBUTES, unit.index, bearer.index, moved)
    heal(table, unit, moved)
    wound(table, source, effect.nature, bearer, moved)
    settle(table, source, effect.nature, bearer)


@kernel
def change_counters(table: Table, unit: Unit, change: int) -> None:
    counters = max(min(unit.counters + change, card_of(table, unit).most_counters), 0)
    if counters != unit.counters:
        unit.counters = counters
        tell(table, event.HAS_COUNTERS, unit, counters)


@kernel
def settle(table: Table, killer: Unit, nature: int, unit: Unit) -> None:
    """A unit with no life left dies, and what it carries with it (lines 374, 413)."""
    if unit.alive and unit.life <= 0:
        _kill(table, killer, nature, unit)


@kernel
def _kill(table: Table, killer: Unit, nature: int, unit: Unit) -> None:
    _bury(table, killer, nature, unit)
    drop_riders(table, unit)
    if killer.index == unit.index:
        return
    fire(table, killer, moment.KILLS, nature, act.WEAK, unit)
    if level(table, killer, trait.CORPSE_EATING) and _can_eat(killer, nature, unit):
        killer.poison = 0
        heal(table, killer, killer.full_life)
        fire(table, killer, moment.EATS, nature, act.WEAK, unit)


@kernel
def drop_riders(table: Table, unit: Unit) -> None:
    while unit.riders:
        _bury(table, unit, act.IMPACT, table.units[field.lowest(unit.riders)])


@kernel
def _can_eat(killer: Unit, nature: int, unit: Unit) -> bool:
    """Line 777."""
    if killer.life <= 0 or killer.seat == unit.seat or nature & act.RANGED:
        return False
    aloft = max(killer.cell, unit.cell) == BESIDE
    near = aloft or field.within(killer.cell, 1) >> unit.cell & 1 == 1
    return near and unit.tags & tag.BODILY != 0


@kernel
def _bury(table: Table, killer: Unit, nature: int, unit: Unit) -> None:
    me, bit = table.seats[unit.seat], 1 << unit.index
    # The card itself is among those that see it die (line 814).
    announce(table, moment.ANY_DEATH, nature, act.WEAK, unit, unit)
    unit.alive = False
    table.alive &= ~bit
    table.targets &= ~bit
    me.creatures -= 1 if unit.tags & tag.CREATURE else 0
    if unit.host == NOBODY:
        me.held &= ~(1 << unit.cell)
    else:
        table.units[unit.host].riders &= ~bit
    if unit.moments >> moment.VALHALLA & 1 and nature & act.ATTACKS and killer.seat != unit.seat:
        table.fallen |= bit
    tell(table, event.DIES, unit, 0)
    fire(table, unit, moment.DIES, nature, act.WEAK, killer)
