"""Artifacts, which a piece or a creature has to carry."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.engine.streams import below
from simulator.games.old_mtg.field import state
from simulator.games.old_mtg.field.grid import distance, nth_slot, piece_cell, walks
from simulator.games.old_mtg.field.state import BLANK, CARRIED, DROPPED, NO_CELL, PIECE, FieldTable
from simulator.games.old_mtg.rules.board import destroy
from simulator.games.old_mtg.state import NOWHERE, Seat


@kernel
def _carries(table: FieldTable, me: Seat, carrier: int, slot: int) -> bool:
    spot = table.armies[me.number].spots[slot]
    return spot.stance == CARRIED and spot.carrier == carrier and me.board[slot].face != NO_CARD


@kernel
def _room(table: FieldTable, me: Seat, carrier: int) -> int:
    room = state.PIECE_TOUGHNESS if carrier == PIECE else me.board[carrier].toughness
    for slot in range(me.slots):
        room -= _carries(table, me, carrier, slot)
    return room


@kernel
def hand_on(table: FieldTable, me: Seat, slot: int) -> None:
    """Give a new artifact to the piece, or to a creature that a chain of neighbours joins to it.

    The policy keeps it on the piece while there is room, since it would die with a creature.
    """
    spots, chain = table.armies[me.number].spots, table.route.cells
    chain[0], linked, seen = PIECE, 1, 0
    carrier, choices = PIECE, 0
    while seen < linked and (choices == 0 or me.at_random):
        link = chain[seen]
        seen += 1
        if _room(table, me, link) > 0:
            choices += 1
            carrier = link if choices == 1 or below(me.dice, choices) == 0 else carrier
        for other in range(me.slots):
            near = (
                walks(table, me, other)
                and distance(table, spots[link].cell, spots[other].cell) <= 1
            )
            if near and not _is_linked(table, other, linked):
                chain[linked] = other
                linked += 1
    spots[slot].stance, spots[slot].carrier, spots[slot].cell = CARRIED, carrier, NO_CELL
    if choices == 0:
        _drop(table, me, slot, piece_cell(table, me.number))
    elif carrier != PIECE:
        face, bearer = me.board[slot].face, me.board[carrier].face
        note(table.log, state.HANDED, face, spots[carrier].cell, me.number, me.number, bearer)


@kernel
def _is_linked(table: FieldTable, slot: int, linked: int) -> bool:
    found = False
    for index in range(linked):
        found |= table.route.cells[index] == slot
    return found


@kernel
def _drop(table: FieldTable, me: Seat, slot: int, cell: int) -> None:
    """It stays in its slot with a blank face, so that it does nothing and nothing sees it."""
    spot, it = table.armies[me.number].spots[slot], me.board[slot]
    spot.stance, spot.cell, spot.face = DROPPED, cell, me.book.faces[it.face].rests_as
    it.face, it.host = BLANK, NOWHERE
    note(table.log, state.DROPS, spot.face, cell, me.number)


@kernel
def unload(table: FieldTable, me: Seat, carrier: int, died: bool) -> bool:
    """A carrier has left the grid: its load dies with it, or else drops. True if it had any."""
    spots, loaded = table.armies[me.number].spots, False
    for slot in range(me.slots):
        if _carries(table, me, carrier, slot) and spots[slot].serial == me.board[slot].serial:
            loaded = True
            if died:
                destroy(table, me, slot)
            if me.board[slot].face != NO_CARD:
                _drop(table, me, slot, spots[carrier].cell)
    return loaded


@kernel
def shift_loads(table: FieldTable, me: Seat) -> bool:
    """Equipment goes to its host, too much is dropped, and what lies underfoot is picked up.

    True if an artifact has stopped or started working.
    """
    spots, changed = table.armies[me.number].spots, False
    for slot in range(me.slots):
        spot, it = spots[slot], me.board[slot]
        if it.face != NO_CARD and spot.stance == DROPPED:
            changed |= _pick_up(table, me, slot)
        elif it.face != NO_CARD and spot.stance == CARRIED:
            if it.host != NOWHERE and it.host_seat == me.number and walks(table, me, it.host):
                spot.carrier = it.host
            if spot.carrier != PIECE and _room(table, me, spot.carrier) < 0:
                _drop(table, me, slot, spots[spot.carrier].cell)
                changed = True
    return changed


@kernel
def _pick_up(table: FieldTable, me: Seat, slot: int) -> bool:
    spots = table.armies[me.number].spots
    spot = spots[slot]
    for index in range(me.slots + 1):
        finder = nth_slot(me, index)
        here = walks(table, me, finder) and spots[finder].cell == spot.cell
        if here and _room(table, me, finder) > 0:
            spot.stance, spot.carrier, me.board[slot].face = CARRIED, finder, spot.face
            bearer = me.board[finder].face
            note(table.log, state.PICKED_UP, spot.face, spot.cell, me.number, me.number, bearer)
            return True
    return False
