"""Putting the squads on the field, and turning their cards up."""

from simulator.engine.kernels import kernel
from simulator.engine.state import MOST_CARDS
from simulator.games.berserk.battle import field, traits
from simulator.games.berserk.battle.triggers import tell
from simulator.games.berserk.battle.units import card_of, units_of
from simulator.games.berserk.cards import (
    ARTIFACT,
    COMPANION,
    CREATURE,
    EQUIPMENT,
    PARASITE,
    TERRAIN,
)
from simulator.games.berserk.codes import event, tag
from simulator.games.berserk.policy import lining_up
from simulator.games.berserk.squad.records import DEAL
from simulator.games.berserk.state import BESIDE, FACE_DOWN, NOBODY, WIDTH, Table, Unit

_STANDING = 1 << CREATURE | 1 << ARTIFACT
_RIDING = 1 << COMPANION | 1 << PARASITE | 1 << EQUIPMENT


@kernel
def clear(table: Table) -> None:
    table.step = table.alive = table.targets = table.forming = table.moments = 0
    table.auras = table.lures = table.gifted = table.last_wound = table.responders = (
        table.fallen
    ) = 0
    for seat in range(2):
        me = table.seats[seat]
        me.deployed = me.held = me.creatures = me.deal.count = 0
        me.outnumbered = False
        me.squad.count = me.squad.count if me.passive else 0


@kernel
def deploy(table: Table, seat: int) -> None:
    """Place the squad, blind to the other (lines 518 to 521). What rides waits for `open_up`."""
    me, placed = table.seats[seat], 0
    lining_up.rank_for_the_front(table, seat)
    for place in range(me.squad.count):
        unit = enlist(table, seat, seat * MOST_CARDS + me.squad.cards[me.order[place]])
        card, cell = card_of(table, unit), BESIDE
        if _RIDING >> card.kind & 1:
            continue
        if _STANDING >> card.kind & 1:
            # The standard squad stands alike in either seat, so that results can be compared.
            cell = field.deployment_cell(seat, me.second and not me.passive, placed)
            placed += 1
        enter(table, unit, cell)
        if _may_hide(table, unit) and lining_up.hides(table, unit):
            _wear(table, unit, FACE_DOWN)
        tell(table, event.HIDES if unit.card == FACE_DOWN else event.DEPLOYS, unit, cell)


@kernel
def enlist(table: Table, seat: int, card: int) -> Unit:
    """Give a card the seat's next unit, which is not yet in play."""
    me, face = table.seats[seat], table.cards[card]
    unit = table.units[seat * DEAL + me.deployed]
    unit.index, unit.seat, unit.alive = seat * DEAL + me.deployed, seat, False
    unit.card = unit.true_card = card
    unit.cell, unit.turns_dead, unit.incarnations = BESIDE, 0, 0
    me.deployed += 1
    for index in range(face.ability_count):
        unit.uses[index].step = unit.uses[index].in_battle = unit.uses[index].in_step = 0
    table.auras |= face.has_aura << unit.index
    if not table.goldfish:
        table.responders |= face.responds << unit.index
    return unit


@kernel
def _may_hide(table: Table, unit: Unit) -> bool:
    """The second player's third row may stay face down (line 523), and so may stealth (769)."""
    if unit.cell == BESIDE:
        return False
    in_back_row = unit.cell // WIDTH == field.row_of(unit.seat, 0)
    return card_of(table, unit).stealthy or (table.seats[unit.seat].second and in_back_row)


@kernel
def open_up(table: Table, seat: int) -> None:
    """Once both squads stand: modifiers start to work, and what rides is given a host."""
    for index in units_of(table, seat):
        unit = table.units[index]
        if unit.alive:
            traits.take_up(table, unit)
            continue
        host = lining_up.host_for(table, unit)
        if host == NOBODY:
            tell(table, event.HAS_NO_HOST, unit, 0)
            continue
        enter(table, unit, table.units[host].cell)
        traits.take_up(table, unit)
        unit.host = host
        table.units[host].riders |= 1 << index
        tell(table, event.RIDES, unit, host)


@kernel
def show(table: Table, unit: Unit) -> None:
    _wear(table, unit, unit.true_card)
    traits.take_up(table, unit)
    tell(table, event.IS_SHOWN, unit, 0)


@kernel
def enter(table: Table, unit: Unit, cell: int) -> None:
    me, card, bit = table.seats[unit.seat], card_of(table, unit), 1 << unit.index
    unit.alive, unit.cell, unit.host = True, cell, NOBODY
    unit.closed = unit.spent = unit.stunned = unit.defending = False
    unit.counters = unit.poison = unit.riders = unit.traits = unit.held_count = 0
    unit.moved = unit.attacked = unit.struck = unit.defended = unit.targeted = -1
    unit.hit = unit.wounded = unit.aimed = unit.armour_step = -1
    _wear(table, unit, unit.card)
    table.alive |= bit
    table.targets |= bit if card.kind < TERRAIN else 0
    me.creatures += 1 if card.tags & tag.CREATURE else 0
    me.held |= 1 << cell if _STANDING >> card.kind & 1 else 0


@kernel
def _wear(table: Table, unit: Unit, card: int) -> None:
    face, bit = table.cards[card], 1 << unit.index
    unit.card, unit.tags, unit.moments = card, face.tags, face.moments
    unit.life = unit.full_life = face.life
    table.moments |= face.moments
    table.forming = table.forming | bit if face.tags & tag.FORMS else table.forming & ~bit
