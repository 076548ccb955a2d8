"""Cards that come into play during the battle: by incarnation, summoning or revival."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.battle import deployment, field, reach, traits
from simulator.games.berserk.battle.triggers import announce, fire, tell
from simulator.games.berserk.battle.units import card_of
from simulator.games.berserk.cards import FLYER, Effect
from simulator.games.berserk.codes import act, event, moment
from simulator.games.berserk.policy import reinforcing
from simulator.games.berserk.state import BESIDE, NOTHING, WIDTH, Table, Unit


@kernel
def incarnate(table: Table, unit: Unit) -> None:
    """Count a turn in the graveyard. The card returns closed to the back row (line 745)."""
    card = card_of(table, unit)
    if unit.incarnations >= card.most_incarnations:
        return
    unit.turns_dead += 1
    room = reach.free_cells(table) & field.ROW << field.row_of(unit.seat, 0) * WIDTH
    if unit.turns_dead >= card.incarnation and (room or card.kind == FLYER):
        _arrive(table, unit, room, True)
        unit.incarnations += 1
        tell(table, event.RETURNS, unit, unit.cell)
        fire(table, unit, moment.INCARNATES, act.ANY, act.WEAK, unit)
        announce(table, moment.ANY_INCARNATION, act.ANY, act.WEAK, unit, unit)


@kernel
def call_up(table: Table, unit: Unit, effect: Effect) -> None:
    """Summon a card from the deck (line 734), or revive one from the graveyard (733)."""
    chosen, room = reinforcing.choice(table, unit, effect)[0], reach.room(table, unit, effect)
    if chosen == NOTHING:
        return
    is_new = effect.kind == act.SUMMON
    comer = deployment.enlist(table, unit.seat, chosen) if is_new else table.units[chosen]
    others = table.alive if is_new else 0
    while others:
        traits.take_from(table, table.units[field.lowest(others)], comer)
        others &= others - 1
    _arrive(table, comer, room, effect.enters_closed)
    table.reopened = True
    tell(table, event.SUMMONS if is_new else event.REVIVES, unit, comer.index)


@kernel
def _arrive(table: Table, unit: Unit, room: int, closed: bool) -> None:
    flies = card_of(table, unit).kind == FLYER
    deployment.enter(table, unit, BESIDE if flies else field.foremost(unit.seat, room))
    traits.take_up(table, unit)
    unit.closed, unit.turns_dead = closed, 0
    table.fallen &= ~(1 << unit.index)
