"""What `deep` means to do, and the room that it searches in.

It plays as its playout does, but for a line: a few nudges, each of which says what to do in place
of some move. A move is known by a code, so a line means the same however hidden cards are dealt.
"""

from enum import IntEnum, auto
from typing import Annotated

from simulator.core.state import MOST_PLAYERS, State
from simulator.engine.records import Array, Int16, Record
from simulator.engine.state import Stream
from simulator.players.prospects import Studied

MOST_NUDGES = 8
MOST_TRIALS = 96
MOST_FORESEEN = 96
MOST_NOTED = 512
MOST_SETTLED = 256

SURE = 10_000  # the worth of a game that is won; a lost one has as much below 0


class Way(IntEnum):
    """What a nudge does in place of a move."""

    TAKES = 0  # another, once
    REPEATS = auto()  # another, time after time
    SHUNS = auto()  # what the playout would do without it, for the whole turn
    GOES_ON = auto()  # anything, where the playout would stop, time after time


class Nudge(Record):
    instead_of: int
    move: int
    times: Int16  # that are left
    way: Int16
    # For a replay:
    question: Int16
    card: Int16  # the definition that its move is about, or minus a player
    number: Int16


class Line(Record):
    count: int
    nudges: Annotated[Array[Nudge], MOST_NUDGES]


class Intent(Record):
    """One seat's, for one turn."""

    turn: int  # plus 1
    spent: int  # steps
    line: Line
    # The positions that the line was seen to lead to. Any other calls for a new search.
    foreseen_count: int
    foreseen: Annotated[Array[int], MOST_FORESEEN]


class Trial(Record):
    """A line, and how it has done against the present one in the same worlds."""

    line: Line
    worlds: int
    gain: int  # in all
    squares: int
    is_running: bool


class Occasion(IntEnum):
    OPENING = 0  # before the first turn
    OWN_TURN = auto()
    THEIR_TURN = auto()


class Temper(Record):
    """How hard and how warily it searches. Steps are the interpreter's."""

    search_steps: int
    turn_steps: int  # for all the searches of one turn
    playout_steps: int
    turns: int  # that a playout goes on for after this one, at a table of two
    rounds: int  # in which one search may add to its line
    worlds: int  # that the best lines are tried in
    width: int  # the lines that go on after the first world; fewer do after each
    patience: int  # the worlds after which a line must be ahead to go on
    slack: int  # that it may be behind by until then
    least_gain: int  # on average, for a line to be taken up
    doubt: int  # the standard errors that its gain must come to, in tenths
    certainty: int  # those that end a race early
    haste: int  # the worth of winning a turn sooner, or losing one later


class Search(Record):
    tempers: Annotated[Array[Temper], len(Occasion)]
    intents: Annotated[Array[Intent], MOST_PLAYERS + 1]

    # Scratch space for one search:
    temper: Temper
    me: int
    turn: int
    horizon: int
    steps: int  # that are left
    key: int  # of its worlds
    chance: Stream
    following: Line
    trial_count: int
    trials: Annotated[Array[Trial], MOST_TRIALS]  # the first is the present line
    noted_count: int
    noted: Annotated[Array[int], MOST_NOTED]  # what has been thought of already
    # Positions at the end of the turn, and their worth, by their hash:
    settled: Annotated[Array[int], MOST_SETTLED]
    settled_worths: Annotated[Array[int], MOST_SETTLED]
    root: State


class Searched(Studied):
    search: Search
