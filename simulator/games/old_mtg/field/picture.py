"""The grid as a replay page draws it. What stands on it is left out of the players' sides."""

from collections import defaultdict

from msgspec.structs import replace

from base.words import _
from simulator.engine.boards import Board, Cell, Field, Piece, Place, Side
from simulator.engine.state import NO_CARD
from simulator.games.old_mtg.field import state
from simulator.games.old_mtg.field.state import BLANK, NO_LAND, PIECE, FieldTable
from simulator.games.old_mtg.picture import Faces, permanent_piece, side_of
from simulator.games.old_mtg.state import Seat
from simulator.games.old_mtg.vocabulary import COLORS


def board_of(table: FieldTable, faces: Faces) -> Board:
    width, pieces, sides = int(table.width), defaultdict[int, list[Piece]](list), []
    for seat in range(table.players):
        on_grid, beside = _sorted_out(table, table.seats[seat], faces)
        for cell, piece in on_grid:
            pieces[cell].append(piece)
        sides.append(_side(table, seat, faces, beside))
    grounds = {
        cell: _tone(int(table.terrain[cell]))
        for cell in range(width * width)
        if table.lands[cell] != NO_LAND
    }
    cells = (
        Cell(cell % width, cell // width, tuple(pieces.get(cell, ())), grounds.get(cell, ""))
        for cell in sorted({*pieces, *grounds})
    )
    return Board(tuple(sides), Field(width, width, tuple(cells)))


def _sorted_out(
    table: FieldTable, me: Seat, faces: Faces
) -> tuple[list[tuple[int, Piece]], list[Piece]]:
    """A seat's pieces with their cells, and its other permanents but for lands."""
    seat, spots = int(me.number), table.armies[me.number].spots
    drawn: dict[int, Piece] = {}
    loads, beside = defaultdict[int, list[str]](list), []
    if spots[PIECE].stance == state.WALKS:
        drawn[PIECE] = Piece(faces[seat][BLANK].name, "multicolor", f"1/{me.life}", seat=seat)
    for slot in range(me.slots):
        it, spot = me.board[slot], spots[slot]
        if it.face == NO_CARD:
            continue
        piece = permanent_piece(table, me, slot, faces)
        stance = spot.stance if spot.serial == it.serial else state.ABSENT
        if stance == state.WALKS:
            drawn[slot] = replace(piece, note=f"{it.power}/{it.toughness - it.damage}")
        elif stance == state.DROPPED:
            drawn[slot] = Piece(faces[seat][spot.face].name, note=_("dropped"), seat=seat)
        elif stance == state.STANDS:
            drawn[slot] = piece
        elif not me.book.faces[it.face].is_land:
            beside.append(piece)
            if stance == state.CARRIED:
                loads[int(spot.carrier)].append(piece.name)
    placed = [
        (int(spots[slot].cell), replace(piece, attached=tuple(loads[slot])))
        for slot, piece in drawn.items()
    ]
    return placed, beside


def _side(table: FieldTable, seat: int, faces: Faces, beside: list[Piece]) -> Side:
    side = side_of(table, seat, faces)
    _creatures, _others, *places = side.places
    carried = Place(_("Off the grid"), tuple(beside))
    figures = () if table.seats[seat].fallen else side.figures
    return Side(figures, (carried, *places))


def _tone(land_types: int) -> str:
    colors = [name for name, bit in COLORS.items() if land_types & bit]
    return "multicolor" if len(colors) > 1 else next(iter(colors), "colorless")
