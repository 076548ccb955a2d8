"""Keeps the grid in step with Magic's table: permanents that come and go, and pieces that die."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.games.mtg.combat.keywords import COLORS, DEFENDER
from simulator.games.old_mtg.field import carrying, reach, state
from simulator.games.old_mtg.field.grid import ground, nearest_open, piece_cell, survey, walks
from simulator.games.old_mtg.field.policy.moves import cell_to_enter
from simulator.games.old_mtg.field.state import ABSENT, BLANK, NO_CELL, PIECE, WALKS, FieldTable
from simulator.games.old_mtg.rules.board import leave
from simulator.games.old_mtg.rules.settling import refresh
from simulator.games.old_mtg.state import LETHAL_POISON, LOSES_GAME, MOST_SLOTS, Seat
from simulator.games.old_mtg.vocabulary import Place

_MOST_PASSES = 16


@kernel
def settle(table: FieldTable) -> None:
    """Magic's state-based actions and the grid's, until neither has more to do."""
    for _ in range(_MOST_PASSES):
        changed = False
        for seat in range(table.players):
            changed |= _see_off(table, table.seats[seat])
        for seat in range(table.players):
            me = table.seats[seat]
            changed |= _take_in(table, me)
            changed |= carrying.shift_loads(table, me)
            changed |= _fall(table, me)
            changed |= table.options.home_ground and _feel_ground(table, me)
        if not changed:
            break
        refresh(table)
    for seat in range(table.players):
        me = table.seats[seat]
        if me.fallen and not me.lost and not _has_creatures(table, me):
            me.lost = True
            note(table.log, LOSES_GAME, NO_CARD, 0, seat)
        reach.measure(table, me)


@kernel
def _stance_of(table: FieldTable, me: Seat, row: int) -> int:
    face, nature = me.book.faces[row], table.armies[me.number].natures[row]
    if row == BLANK:
        return state.DROPPED
    if face.is_creature:
        return WALKS
    if face.is_land or nature & state.WORLD:
        return state.BESIDE
    if nature & state.ARTIFACT:
        return state.CARRIED
    return state.ATTACHED if face.needs_host else state.STANDS


@kernel
def _see_off(table: FieldTable, me: Seat) -> bool:
    """Clear the spots of permanents that have left, or have become or ceased to be creatures."""
    army, changed = table.armies[me.number], False
    if army.countered < me.countered:
        army.countered, changed = me.countered, True
        reach.pay_for_counterspell(table, me, table.resolving.that_seat)
    for slot in range(me.slots):
        spot, it = army.spots[slot], me.board[slot]
        if spot.stance == ABSENT:
            continue
        gone = it.face == NO_CARD or it.serial != spot.serial
        if not gone and spot.stance == _stance_of(table, me, it.face):
            continue
        if spot.stance == WALKS:
            changed |= carrying.unload(table, me, slot, gone and it.gone_to == Place.GRAVEYARD)
        if gone and spot.marked != NO_CELL:
            table.lands[spot.marked] = state.NO_LAND
        spot.stance = ABSENT
    return changed


@kernel
def _take_in(table: FieldTable, me: Seat) -> bool:
    """Give each new permanent its place. True if that may have changed what any can do."""
    changed = False
    for slot in range(me.slots):
        spot, it = table.armies[me.number].spots[slot], me.board[slot]
        if it.face == NO_CARD or spot.stance != ABSENT:
            continue
        if spot.serial != it.serial:
            spot.serial, spot.marked = it.serial, NO_CELL
            if table.options.lands_mark and me.book.faces[it.face].is_land:
                _mark(table, me, slot)
        stance, spot.cell = _stance_of(table, me, it.face), NO_CELL
        if stance == WALKS:
            _enter(table, me, slot)
        elif stance == state.CARRIED:
            carrying.hand_on(table, me, slot)
            changed |= spot.stance == state.DROPPED
        else:
            spot.stance = stance
            if stance == state.STANDS:
                spot.cell = piece_cell(table, me.number)
                note(table.log, state.ENTERS, it.face, spot.cell, me.number)
    return changed


@kernel
def _enter(table: FieldTable, me: Seat, slot: int) -> None:
    spot, it = table.armies[me.number].spots[slot], me.board[slot]
    within = state.DEFENDER_RANGE if it.keywords & DEFENDER else 1
    survey(table, me, slot)
    crowded = nearest_open(table, me.number, within) > within or table.route.count == 0
    spot.cell = cell_to_enter(table, me) if table.route.count else piece_cell(table, me.number)
    spot.stance = WALKS
    it.tapped |= crowded
    it.frozen |= crowded
    note(table.log, state.CROWDED_OUT if crowded else state.ENTERS, it.face, spot.cell, me.number)


@kernel
def _mark(table: FieldTable, me: Seat, slot: int) -> None:
    """A land goes under its player's piece, or on the nearest cell that has none."""
    ways, lands = table.route.ways, table.lands
    for cell in range(table.width * table.width):
        ways[cell] = state.OPEN if lands[cell] == state.NO_LAND else state.SHUT
    nearest_open(table, me.number, 0)
    if table.route.count:
        cell, face = cell_to_enter(table, me), me.board[slot].face
        table.armies[me.number].spots[slot].marked = cell
        lands[cell], table.terrain[cell] = (
            me.number * MOST_SLOTS + slot,
            me.book.faces[face].land_types,
        )
        note(table.log, state.MARKS, face, cell, me.number)


@kernel
def _feel_ground(table: FieldTable, me: Seat) -> bool:
    """+1/+0 for each creature on terrain of its own colour. True if any gains or loses it."""
    changed = False
    for slot in range(me.slots):
        it, at_home = me.board[slot], 0
        if walks(table, me, slot):
            cell = table.armies[me.number].spots[slot].cell
            at_home = int(me.book.faces[it.face].traits & COLORS & ground(table, cell) != 0)
        changed |= it.face != NO_CARD and it.ground_power != at_home
        it.ground_power = at_home
    return changed


@kernel
def _fall(table: FieldTable, me: Seat) -> bool:
    """A player whose piece is dead loses all their cards but their creatures."""
    if not (me.fallen or me.life <= 0 or me.decked or me.poison >= LETHAL_POISON):
        return False
    army, falls_now = table.armies[me.number], not me.fallen
    if falls_now:
        me.fallen, army.spots[PIECE].stance = True, ABSENT
        note(table.log, state.FALLS, BLANK, piece_cell(table, me.number), me.number)
    me.life, changed = 0, falls_now
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face == NO_CARD:
            continue
        it.face = army.spots[slot].face if it.face == BLANK else it.face
        kept = army.natures[it.face] & (state.ARTIFACT | state.ENCHANTMENT) == 0
        if me.lost or not kept or me.book.faces[it.face].is_land:
            leave(table, me, slot, Place.GRAVEYARD.value)
            changed = True
    while falls_now and me.hand.count:
        zones.add(me.exile, zones.take(me.hand, 0))
    while falls_now and me.graveyard.count:
        zones.add(me.exile, zones.take(me.graveyard, 0))
    while falls_now and me.deck.count:
        zones.add(me.exile, zones.draw(me.deck))
    return changed


@kernel
def _has_creatures(table: FieldTable, me: Seat) -> bool:
    found = False
    for slot in range(me.slots):
        found |= walks(table, me, slot)
    return found
