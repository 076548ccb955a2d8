"""What distance allows: attacks, destroying artifacts and enchantments, and counterspells."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.games.mtg.combat import keywords as kw
from simulator.games.old_mtg.field import state
from simulator.games.old_mtg.field.grid import (
    cell_of,
    distance,
    ground,
    nth_slot,
    piece_cell,
    walks,
)
from simulator.games.old_mtg.field.state import NO_CELL, PIECE, FieldTable
from simulator.games.old_mtg.rules.amounts import is_protected
from simulator.games.old_mtg.rules.board import leave
from simulator.games.old_mtg.state import NOWHERE, Seat
from simulator.games.old_mtg.vocabulary import Place


@kernel
def is_prey(table: FieldTable, me: Seat, slot: int, them: Seat, other: int) -> bool:
    """Whether the creature could attack that piece, creature or planeswalker from next to it."""
    if them.number == me.number:
        return False
    if other == PIECE:
        return not them.fallen
    it, prey, spot = me.board[slot], them.board[other], table.armies[them.number].spots[other]
    if not walks(table, them, other):
        stands = prey.face != NO_CARD and spot.stance == state.STANDS
        return stands and them.book.faces[prey.face].is_planeswalker
    if prey.keywords & ~it.keywords & kw.FLYING or (prey.keywords ^ it.keywords) & kw.SHADOW:
        return False
    if table.options.landwalk and prey.keywords >> kw.LANDWALK & ground(table, spot.cell):
        return False
    return not is_protected(prey, me.book.faces[it.face].traits | kw.CREATURE)


@kernel
def can_strike(table: FieldTable, me: Seat, slot: int, them: Seat, other: int) -> bool:
    if not is_prey(table, me, slot, them, other):
        return False
    here, there = table.armies[me.number].spots[slot], table.armies[them.number].spots[other]
    return distance(table, here.cell, there.cell) <= 1


@kernel
def measure(table: FieldTable, me: Seat) -> None:
    """Tell Magic's rules which of this seat's permanents, and whose spells, are too far off."""
    army = table.armies[me.number]
    for slot in range(me.slots):
        it = me.board[slot]
        it.out_of_reach = 0
        if it.face == NO_CARD or army.spots[slot].stance == state.WALKS:
            continue
        if army.natures[it.face] & (state.ARTIFACT | state.ENCHANTMENT):
            cell = cell_of(table, me.number, slot)
            for seat in range(table.players):
                if seat != me.number and not _is_beside(table, table.seats[seat], cell):
                    it.out_of_reach |= 1 << seat
    me.out_of_earshot = 0
    for seat in range(table.players if me.book.has_answers else 0):
        if not _pieces_are_close(table, me, seat) and _listener(table, me, seat) == NOWHERE:
            me.out_of_earshot |= 1 << seat


@kernel
def _is_beside(table: FieldTable, them: Seat, cell: int) -> bool:
    """What lies beside the grid can be reached from anywhere."""
    for index in range(them.slots + 1):
        slot = nth_slot(them, index)
        if walks(table, them, slot):
            here = table.armies[them.number].spots[slot].cell
            if cell == NO_CELL or distance(table, here, cell) <= 1:
                return True
    return False


@kernel
def _pieces_are_close(table: FieldTable, me: Seat, seat: int) -> bool:
    apart = distance(table, piece_cell(table, me.number), piece_cell(table, seat))
    return apart <= state.PIECE_EARSHOT


@kernel
def _listener(table: FieldTable, me: Seat, seat: int) -> int:
    """The creature near that seat's piece that it costs least to counter a spell through."""
    found, least = NOWHERE, 1 << 40
    for slot in range(me.slots):
        if not walks(table, me, slot):
            continue
        it, cell = me.board[slot], table.armies[me.number].spots[slot].cell
        cost = it.power + it.toughness + (1 << 20 if it.tapped else 0)
        if (
            cost < least
            and distance(table, cell, piece_cell(table, seat)) <= state.CREATURE_EARSHOT
        ):
            found, least = slot, cost
    return found


@kernel
def pay_for_counterspell(table: FieldTable, me: Seat, seat: int) -> None:
    """Unless the players are close, a creature taps for it, or a tapped one is sacrificed."""
    slot = NOWHERE if _pieces_are_close(table, me, seat) else _listener(table, me, seat)
    if slot == NOWHERE:
        return
    it = me.board[slot]
    was_tapped, it.tapped = it.tapped, True
    note(table.log, state.PAYS_TO_COUNTER, it.face, cell_of(table, me.number, slot), me.number)
    if was_tapped:
        leave(table, me, slot, Place.GRAVEYARD.value)
