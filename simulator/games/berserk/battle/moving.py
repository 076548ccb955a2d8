"""Moving a card on the field."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.berserk.battle import field, reach, wounds
from simulator.games.berserk.battle.triggers import announce, fire, tell
from simulator.games.berserk.codes import act, event, moment, tag, trait
from simulator.games.berserk.state import BESIDE, Table, Unit


@kernel
def move(table: Table, unit: Unit, cell: int, nature: int) -> None:
    """What it carries goes with it (line 376). A walk that its moves do not cover is a jump."""
    origin = unit.cell
    if cell == origin:
        return
    table.seats[unit.seat].held ^= 1 << origin | 1 << cell
    unit.cell, unit.moved = cell, table.step
    riders = unit.riders
    while riders:
        table.units[field.lowest(riders)].cell = cell
        riders &= riders - 1
    note(table.log, event.MOVES, unit.index, cell, origin)
    if unit.moments >> moment.MOVES & 1:
        _set_off(table, unit, field.steps(origin, cell), nature)
    announce(table, moment.ANY_MOVE, nature, act.WEAK, unit, unit)


@kernel
def _set_off(table: Table, unit: Unit, steps: int, nature: int) -> None:
    if nature == act.WALK and steps > reach.moves_of(table, unit):
        nature = act.JUMP if unit.traits >> trait.JUMP & 1 else nature
        steps = max(reach.moves_of(table, unit), 1)  # It went by diagonals, or by a jump.
    for _ in range(steps if nature == act.WALK else 1):
        fire(table, unit, moment.MOVES, nature, act.WEAK, unit)


@kernel
def take_flight(table: Table, unit: Unit) -> None:
    """It leaves the field, and what it carried is lost (lines 371, 764)."""
    if not reach.can_move(table, unit):
        return
    table.seats[unit.seat].held &= ~(1 << unit.cell)
    table.forming &= ~(1 << unit.index)
    unit.cell, unit.tags = BESIDE, unit.tags & ~(tag.GROUND | tag.FORMS) | tag.FLYING
    tell(table, event.TAKES_FLIGHT, unit, 0)
    wounds.drop_riders(table, unit)
