"""Bringing cards into play: at the start of the battle, and back from the graveyard."""

from simulator.engine.kernels import kernel
from simulator.games.berserk import field, policy, units
from simulator.games.berserk.state import (
    ALONE,
    ARTIFACT,
    BESIDE,
    COMPANION,
    CREATURE,
    DEAL,
    DEPLOYS,
    FLYER,
    HAS_NO_HOST,
    NOBODY,
    PARASITE,
    RETURNS,
    RIDES,
    WIDTH,
    Table,
    Unit,
)
from simulator.games.berserk.units import card_of, units_of
from simulator.games.berserk.wounds import tell


@kernel
def deploy(table: Table, seat: int) -> None:
    """Place all of the squad but its symbiotes, which wait until both squads stand."""
    me = table.seats[seat]
    me.held = me.creatures = placed = 0
    _sort_for_the_front(table, seat)
    for place in range(me.squad.count):
        unit = table.units[seat * DEAL + place]
        unit.seat, unit.card = seat, me.squad.cards[place]
        unit.alive = unit.incarnated = False
        unit.turns_dead = 0
        kind, cell = card_of(table, unit).kind, BESIDE
        if COMPANION <= kind <= PARASITE:
            continue
        if kind == CREATURE or kind == ARTIFACT:  # noqa: SIM109
            # The standard squad stands alike in either seat, so that results can be compared.
            cell = field.deployment_cell(seat, me.second and not me.passive, placed)
            placed += 1
        _enter(table, unit, cell)
        traits = card_of(table, unit).traits[ALONE]
        unit.life = unit.full_life = unit.life + traits.extra_life
        unit.counters = traits.first_counters
        tell(table, DEPLOYS, unit, cell)


@kernel
def seat_symbiotes(table: Table, seat: int) -> None:
    for index in units_of(table, seat):
        unit = table.units[index]
        if not COMPANION <= card_of(table, unit).kind <= PARASITE:
            continue
        host = policy.host_for(table, unit)
        if host == NOBODY:
            tell(table, HAS_NO_HOST, unit, 0)
            continue
        _enter(table, unit, table.units[host].cell)
        traits = card_of(table, unit).traits[ALONE]
        unit.life = unit.full_life = unit.life + traits.extra_life
        unit.counters = traits.first_counters
        unit.host, table.units[host].rider = host, index
        tell(table, RIDES, unit, unit.cell)


@kernel
def incarnate(table: Table, unit: Unit) -> None:
    """Count a turn in the graveyard. Once a battle, the card returns closed to the back row."""
    card = card_of(table, unit)
    turns = card.traits[ALONE].incarnation
    if not turns or unit.incarnated or card.kind > FLYER:
        return
    unit.turns_dead += 1
    room = units.free_cells(table) & field.ROW << field.row_of(unit.seat, 0) * WIDTH
    if unit.turns_dead >= turns and (room or card.kind == FLYER):
        _enter(table, unit, BESIDE if card.kind == FLYER else field.foremost(unit.seat, room))
        unit.closed = unit.incarnated = True
        tell(table, RETURNS, unit, unit.cell)


@kernel
def _enter(table: Table, unit: Unit, cell: int) -> None:
    me, card = table.seats[unit.seat], card_of(table, unit)
    unit.alive, unit.closed, unit.cell = True, False, cell
    unit.life = unit.full_life = card.life
    unit.counters = unit.poison = 0
    unit.host = unit.rider = NOBODY
    unit.aimed = unit.wounded = unit.armour_step = -1
    me.creatures += 1 if units.is_creature(table, unit) else 0
    if card.kind == CREATURE or card.kind == ARTIFACT:
        me.held |= 1 << cell


@kernel
def _sort_for_the_front(table: Table, seat: int) -> None:
    me = table.seats[seat]
    for count in range(1, me.squad.count):
        card, place = me.squad.cards[count], count
        rank = policy.front_rank(me.cards[card])
        while place > 0 and policy.front_rank(me.cards[me.squad.cards[place - 1]]) < rank:
            me.squad.cards[place] = me.squad.cards[place - 1]
            place -= 1
        me.squad.cards[place] = card
