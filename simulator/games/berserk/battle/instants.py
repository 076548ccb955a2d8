"""Instant actions in the opponent's turn (line 238)."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import field, units
from simulator.games.berserk.battle.effects import resolve
from simulator.games.berserk.battle.triggers import declare, tell
from simulator.games.berserk.codes import act, event
from simulator.games.berserk.policy import interrupting
from simulator.games.berserk.state import NOTHING, Table


@kernel
def offer(table: Table, window: int, actor: int, victim: int) -> None:
    """Give the waiting player priority. What it declares is carried out first (line 432)."""
    left = table.responders & units.side(1 - units.whose_turn(table))
    while left & table.alive and not units.is_over(table):
        unit = table.units[field.lowest(left & table.alive)]
        left &= ~(1 << unit.index)
        ability, target = interrupting.instant(table, unit, window, actor, victim)
        if ability != NOTHING:
            tell(table, event.RESPONDS, unit, 0)
            unit.closed = True
            declare(table, unit, ability, target, act.ANY)
            resolve(table)
