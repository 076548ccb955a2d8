"""The records that Battle the Field adds to Magic's table."""

from typing import Annotated

from simulator.engine.records import Array, Record
from simulator.games.old_mtg.rulebook import MOST_FACES
from simulator.games.old_mtg.state import MOST_SLOTS, MagicCounts, Table

MOST_PLAYERS = 4
CELLS_A_PLAYER = 5  # each way
MOST_CELLS = (MOST_PLAYERS * CELLS_A_PLAYER) ** 2

PIECE_POWER, PIECE_TOUGHNESS = 1, 20
DEFENDER_RANGE = 5  # from its player's piece, as it enters
PIECE_EARSHOT, CREATURE_EARSHOT = 4, 2  # for a counterspell, from the piece of the spell's caster

# The slot of a player's own piece. It lies beyond the permanents, so no card's text sees it.
PIECE = MOST_SLOTS - 1
# A face with no types and no text: that of a piece, and of an artifact that nobody carries.
BLANK = MOST_FACES - 1

NO_CELL = -1
NO_LAND, SCENERY = -1, -2  # in place of the tag of the land that marks a cell

# How a permanent stands to the grid.
ABSENT, WALKS, CARRIED, DROPPED, STANDS, ATTACHED, BESIDE = range(7)

# What the grid needs to know of a face, as bits.
ARTIFACT, ENCHANTMENT, WORLD, SWIMS = (1 << bit for bit in range(4))

# What a cell is to the piece that is moving.
OPEN, OVERFLOWN, SHUT = range(3)

# Events, numbered apart from Magic's. After the amount, which is a cell, comes the card's seat.
(
    STARTS, ENTERS, CROWDED_OUT, MOVES, MARKS, HANDED, DROPS, PICKED_UP, ATTACKS, PAYS_TO_COUNTER,
    FALLS,
) = range(100, 111)  # fmt: skip


class Spot(Record):
    """Where the permanent in one slot is."""

    serial: int
    stance: int
    cell: int  # unless it is carried, attached or beside the grid
    carrier: int  # a slot of the same seat
    face: int  # its own, while it is dropped
    marked: int  # the cell that it gives terrain to
    incoming: int  # the policy's working space: the damage that it means to deal here


class Army(Record):
    spots: Annotated[Array[Spot], MOST_SLOTS]
    natures: Annotated[Array[int], MOST_FACES]
    facing: int  # 1 or -1. Two players scan the grid opposite ways, so ties favour neither.
    countered: int  # the counterspells that it has answered for


class Options(Record):
    piece_range: int  # 0 for as far as its life
    lands_mark: bool
    scenery: int  # cells for each player that are given terrain before the game
    landwalk: bool
    home_ground: bool
    deep_water: bool


class Route(Record):
    """Where one piece can go, as of the last `survey` and `spread`."""

    ways: Annotated[Array[int], MOST_CELLS]  # OPEN, OVERFLOWN or SHUT
    steps: Annotated[Array[int], MOST_CELLS]  # to each cell, or -1
    count: int
    cells: Annotated[Array[int], MOST_CELLS]  # those that it can stop on, the nearest first


class FieldCounts(MagicCounts):
    rounds: int
    falls: int  # games in which seat 0's piece died
    comebacks: int  # and which it still won


class FieldTable(Table):
    width: int
    options: Options
    armies: Annotated[Array[Army], MOST_PLAYERS]
    lands: Annotated[Array[int], MOST_CELLS]  # the tag of the land on each cell
    terrain: Annotated[Array[int], MOST_CELLS]  # and its basic types, as their colours
    route: Route
    # The policy's working space:
    danger: Annotated[Array[int], MOST_CELLS]
    manned: int  # a bit for each block of cells that a creature is heading for
    counts: FieldCounts
