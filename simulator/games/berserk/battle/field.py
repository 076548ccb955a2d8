"""The field's geometry. A set of cells is an integer with a bit for each.

Cell 0 is in the back row of seat 0, and cells run along each row. Bit 30 is “beside the field”.
"""

import numpy as np

from simulator.engine.kernels import kernel
from simulator.games.berserk.state import BESIDE, DEPTH, WIDTH

FIELD = (1 << BESIDE) - 1
ASIDE = 1 << BESIDE
ROW = (1 << WIDTH) - 1
_LEFT_EDGE = sum(1 << row * WIDTH for row in range(DEPTH))
_RIGHT_EDGE = _LEFT_EDGE << WIDTH - 1


def _around(cell: int, reach: int) -> int:
    row, column = divmod(cell, WIDTH)
    return sum(
        1 << other
        for other in range(BESIDE)
        if max(abs(other // WIDTH - row), abs(other % WIDTH - column)) <= reach
    )


_WITHIN = np.array([[_around(cell, reach) for cell in range(BESIDE)] for reach in range(DEPTH)])
_EDGES_FIRST = np.array([0, 4, 1, 3, 2])
# (row from the back, column), in the order that they are filled. The first nine are the first
# player's own cells, and the second player adds the last two to those.
_DEPLOYMENT = np.array(
    [(row, column) for row in (2, 1, 0) for column in (2, 1, 3)]
    + [(row, column) for row in (1, 0, 2) for column in (0, 4)]
)


@kernel
def within(cell: int, reach: int) -> int:
    """The cells up to so many steps away, diagonals included. A reach of 0 is any distance."""
    cells: int = _WITHIN[reach if 0 < reach < DEPTH else DEPTH - 1, cell]
    return cells


@kernel
def spread(cells: int, diagonal: bool) -> int:
    """These cells and those one move from them."""
    wide = cells | (cells & ~_RIGHT_EDGE) << 1 | (cells & ~_LEFT_EDGE) >> 1
    tall = wide if diagonal else cells
    return (wide | tall << WIDTH | tall >> WIDTH) & FIELD


@kernel
def row_of(seat: int, from_back: int) -> int:
    """The field's row that is so far from a seat's own back row."""
    return from_back if seat == 0 else DEPTH - 1 - from_back


@kernel
def half(seat: int) -> int:
    return FIELD >> BESIDE // 2 << seat * BESIDE // 2


@kernel
def foremost(seat: int, cells: int) -> int:
    """Of some cells, the one that leaves most room for friends: the farthest, then the outmost."""
    for from_back in range(DEPTH - 1, -1, -1):
        start = row_of(seat, from_back) * WIDTH
        if cells >> start & ROW:
            for index in range(WIDTH):
                cell: int = start + _EDGES_FIRST[index]
                if cells >> cell & 1:
                    return cell
    return BESIDE


@kernel
def deployment_cell(seat: int, whole_front: bool, place: int) -> int:
    """The cell of the card that is deployed after `place` others, from the front to the back."""
    if whole_front and place >= 3:
        place = place + 10 if place < 5 else place - 2
    column: int = _DEPLOYMENT[place, 1]
    return row_of(seat, _DEPLOYMENT[place, 0]) * WIDTH + column


@kernel
def across_a_cell(cell: int, blocked: int) -> int:
    """The cells two away in a straight line, with no blocked cell between."""
    middles = spread(1 << cell, False) & ~blocked & ~(1 << cell)
    left = (middles & (1 << cell) >> 1 & ~_LEFT_EDGE) >> 1
    right = (middles & (1 << cell) << 1 & ~_RIGHT_EDGE) << 1
    back = (middles & (1 << cell) >> WIDTH) >> WIDTH
    ahead = (middles & (1 << cell) << WIDTH) << WIDTH
    return (left | right | back | ahead) & FIELD


@kernel
def ahead(seat: int, cell: int) -> int:
    """The cell in front of a seat's card, as a set."""
    return (1 << cell << WIDTH if seat == 0 else 1 << cell >> WIDTH) & FIELD


@kernel
def steps(cell: int, other: int) -> int:
    return abs(cell // WIDTH - other // WIDTH) + abs(cell % WIDTH - other % WIDTH)


@kernel
def lowest(members: int) -> int:
    """The first of a set of cells or of units, which is not empty."""
    return int(members & -members).bit_length() - 1


@kernel
def count(members: int) -> int:
    found = 0
    while members:
        members &= members - 1
        found += 1
    return found
