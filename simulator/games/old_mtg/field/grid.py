"""Distances, terrain, and the cells that a piece can reach."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.mtg.combat.keywords import BLUE, DEFENDER, FLYING, SHADOW
from simulator.games.old_mtg.field import state
from simulator.games.old_mtg.field.state import NO_CELL, OPEN, OVERFLOWN, PIECE, SHUT, FieldTable
from simulator.games.old_mtg.rules.combat import tagged
from simulator.games.old_mtg.state import NOWHERE, Seat


@kernel
def distance(table: FieldTable, one: int, other: int) -> int:
    """A diagonal is one step."""
    width = table.width
    return max(abs(one % width - other % width), abs(one // width - other // width))


@kernel
def piece_cell(table: FieldTable, seat: int) -> int:
    """Where a player's piece stands, or last stood."""
    return table.armies[seat].spots[PIECE].cell


@kernel
def walks(table: FieldTable, me: Seat, slot: int) -> bool:
    """Whether the slot holds a creature on the grid, or a player's living piece."""
    spot = table.armies[me.number].spots[slot]
    if spot.stance != state.WALKS:
        return False
    return slot == PIECE or (
        me.board[slot].face != NO_CARD and me.board[slot].serial == spot.serial
    )


@kernel
def nth_slot(me: Seat, index: int) -> int:
    """For a loop up to `me.slots + 1` that takes in the player's piece."""
    return index if index < me.slots else PIECE


@kernel
def cell_of(table: FieldTable, seat: int, slot: int) -> int:
    """The cell of a permanent, or of whatever bears it; NO_CELL beside the grid."""
    for _ in range(3):  # an Aura, on an Equipment, on a creature
        spot, it = table.armies[seat].spots[slot], table.seats[seat].board[slot]
        if spot.stance == state.CARRIED:
            slot = spot.carrier
        elif spot.stance == state.ATTACHED and it.host != NOWHERE:
            seat, slot = it.host_seat, it.host
        else:
            return spot.cell
    return NO_CELL


@kernel
def ground(table: FieldTable, cell: int) -> int:
    """The basic land types in force on a cell: those of a tapped land are not."""
    land = table.lands[cell]
    if land == state.NO_LAND or (land != state.SCENERY and tagged(table, land).tapped):
        return 0
    return table.terrain[cell]


@kernel
def life_of(me: Seat, slot: int) -> int:
    return me.life if slot == PIECE else me.board[slot].toughness - me.board[slot].damage


@kernel
def speed(table: FieldTable, me: Seat, slot: int) -> int:
    """How many cells it may move in a turn, if it is untapped."""
    life = max(life_of(me, slot), 0)
    if slot == PIECE:
        return min(life, table.options.piece_range) if table.options.piece_range else life
    it = me.board[slot]
    if it.keywords & DEFENDER:
        return 0
    return life + max(me.book.faces[it.face].toughness, 0) if it.keywords & FLYING else life


@kernel
def survey(table: FieldTable, me: Seat, slot: int) -> None:
    """Work out what each cell is to this piece."""
    ways, keywords = table.route.ways, me.board[slot].keywords
    barred = OVERFLOWN if keywords & FLYING else SHUT
    swims = slot == PIECE or table.armies[me.number].natures[me.board[slot].face] & state.SWIMS != 0
    wary = table.options.deep_water and not swims
    for cell in range(table.width * table.width):
        ways[cell] = barred if wary and ground(table, cell) & BLUE else OPEN
    for seat in range(table.players):
        them = table.seats[seat]
        for index in range(them.slots + 1):
            other = nth_slot(them, index)
            if not walks(table, them, other) or (seat == me.number and other == slot):
                continue
            it = them.board[other]
            if other == PIECE or not (it.tapped or (it.keywords ^ keywords) & SHADOW):
                ways[table.armies[seat].spots[other].cell] = barred


@kernel
def spread(table: FieldTable, me: Seat, slot: int) -> None:
    """List the cells where this piece could end its move, its own first."""
    survey(table, me, slot)
    route, width, facing = table.route, table.width, table.armies[me.number].facing
    ways, steps, cells = route.ways, route.steps, route.cells
    for cell in range(width * width):
        steps[cell] = -1
    start, most = table.armies[me.number].spots[slot].cell, speed(table, me, slot)
    cells[0], steps[start], ways[start] = start, 0, OPEN
    seen, found = 0, 1
    while seen < found and steps[cells[seen]] < most:
        here = cells[seen]
        seen += 1
        for way in range(9):
            column = here % width + facing * (way % 3 - 1)
            row = here // width + facing * (way // 3 - 1)
            cell = row * width + column
            if 0 <= column < width and 0 <= row < width and steps[cell] < 0 and ways[cell] != SHUT:
                steps[cell], cells[found] = steps[here] + 1, cell
                found += 1
    kept = 0
    for index in range(found):
        if ways[cells[index]] == OPEN:
            cells[kept] = cells[index]
            kept += 1
    route.count = kept


@kernel
def nearest_open(table: FieldTable, seat: int, within: int) -> int:
    """List the OPEN cells within so many of a player's piece or, failing those, the nearest.

    Gives the distance that it took.
    """
    route, cells, origin = table.route, table.width * table.width, piece_cell(table, seat)
    ways, backwards = route.ways, table.armies[seat].facing < 0
    route.count = 0
    while route.count == 0 and within < max(table.width, state.DEFENDER_RANGE + 1):
        for index in range(cells):
            cell = cells - 1 - index if backwards else index
            if ways[cell] == OPEN and distance(table, origin, cell) <= within:
                route.cells[route.count] = cell
                route.count += 1
        within += 1
    return within - 1
