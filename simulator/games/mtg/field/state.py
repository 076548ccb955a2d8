"""What Battle the Field adds to Magic's table, and the numbers of its events and questions."""

from enum import IntEnum, auto
from typing import Annotated

from simulator.core.codes import TOPICS
from simulator.core.program import MOST_DEFINITIONS
from simulator.core.state import MOST_OBJECTS
from simulator.engine.records import Array, Record
from simulator.games.mtg.codes import Question
from simulator.games.mtg.state import Table

FIELD_RULES = 1  # the number of its lexicon

MOST_PLAYERS = 4
CELLS_A_PLAYER = 5  # each way
MOST_CELLS = (MOST_PLAYERS * CELLS_A_PLAYER) ** 2

PIECE_POWER, PIECE_TOUGHNESS = 1, 20
DEFENDER_RANGE = 5  # from its player's piece, as it enters
PIECE_EARSHOT, CREATURE_EARSHOT = 4, 2  # for a counterspell, from the piece of the spell's caster

NO_CELL = -1
PLACED = 1 << 30  # the last bit of `Object.status`: its spot is its own, and no earlier object's

ROUNDS, FALLS, COMEBACKS = range(3)  # its own counts; the last two are of the first seat's piece


class Stance(IntEnum):
    """How a player or a permanent stands to the grid."""

    BESIDE = 0  # or wherever the thing that it is attached to is
    WALKS = auto()
    STANDS = auto()
    CARRIED = auto()
    DROPPED = auto()


class Way(IntEnum):
    """What a cell is to the piece that is moving."""

    OPEN = 0
    OVERFLOWN = auto()
    SHUT = auto()


class Placing(IntEnum):
    """Questions about an option's `thing`. The `number` is a cell."""

    START = max(Question) + 1
    ENTER = auto()
    MARK = auto()
    MOVE = auto()  # the first option is to stay
    HAND_ON = auto()  # to `other`


class Told(IntEnum):
    """Events that only a replay hears. The amount is a cell."""

    STARTS = TOPICS
    ENTERS = auto()
    CROWDED_OUT = auto()
    MOVES = auto()  # the detail is the cell that it has left
    MARKS = auto()
    HANDED = auto()  # to `other`
    DROPS = auto()
    PICKED_UP = auto()  # by `other`
    PAYS_TO_COUNTER = auto()
    FALLS = auto()


class Spot(Record):
    stance: int
    cell: int  # unless it is carried or beside the grid; a fallen piece keeps its last
    carrier: int
    marked: int  # the cell that it gives terrain to


class Grid(Record):
    """The field's own part of the state."""

    spots: Annotated[Array[Spot], MOST_OBJECTS]  # of each object
    lands: Annotated[Array[int], MOST_CELLS]  # the last to mark each cell
    scenery: Annotated[Array[int], MOST_CELLS]  # a basic land type, as its colour


class Terms(Record):
    """What the players have agreed on."""

    piece_range: int  # 0 for as far as its life
    lands_mark: bool
    scenery: int  # cells for each player that are given terrain before the game
    landwalk: bool
    deep_water: bool
    swimmers: Annotated[Array[bool], MOST_DEFINITIONS]


class Route(Record):
    """Scratch space for finding where one piece can go."""

    ways: Annotated[Array[int], MOST_CELLS]
    steps: Annotated[Array[int], MOST_CELLS]  # to each cell, or -1
    queue: Annotated[Array[int], MOST_OBJECTS]


class Tactics(Record):
    """The policy's working space."""

    turn: int  # for which moves are being planned
    incoming: Annotated[Array[int], MOST_OBJECTS]  # the damage that it means to deal to each
    danger: Annotated[Array[int], MOST_CELLS]  # of each option
    manned: int  # a bit for each block of cells that a creature is heading for


class FieldTable(Table):
    width: int
    terms: Terms
    grid: Grid
    route: Route
    tactics: Tactics
    # What `deep` puts back after a playout:
    saved_grid: Grid
    saved_tactics: Tactics
