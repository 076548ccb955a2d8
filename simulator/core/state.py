"""All that changes in a game, as one flat record, and the room that the interpreter works in.

An object is named by its row in `objects`. Players are objects too, in rows 1 and up, which are
also their rows in `seats`. An object that changes zones becomes a new one (CR 400.7), and its old
row stays in `Zone.PAST` until the turn ends: that is both its last known state and the turn's
history.
"""

from typing import Annotated

from simulator.core.codes import Zone
from simulator.core.program import MOST_ARGUMENTS, Program, Traits
from simulator.engine.records import Array, Int8, Int16, Int32, Record
from simulator.engine.state import Stream

MOST_PLAYERS = 5
MOST_OBJECTS = 1536
MOST_MEMOS = 8 * MOST_OBJECTS  # several effects may each remember a whole battlefield
MOST_FRAMES = 256
MOST_OPTIONS = 1024
MOST_STEPS = 200_000  # of the interpreter, in one turn
COUNTER_KINDS = 4  # on one object
TALLIES = 16
MOST_FOUND = 16 * MOST_OBJECTS
MOST_SEARCHES = 500_000  # in one step
MOST_NESTED = 32
MOST_ENTRIES = 4 * MOST_OBJECTS

OWN_ZONES = int(Zone.GRAVEYARD)
PILES = len(Zone) + OWN_ZONES * MOST_PLAYERS


class Happening(Record):
    """The particulars of an event. What each means is said where the event is named."""

    subject: Int16
    other: Int16
    amount: Int32
    detail: Int32


class Object(Record):
    traits: Traits
    stamp: Int32  # the moment at which it came to its zone; in the past, at which it left
    status: Int32
    damage: Int32
    x: Int32
    event: Happening  # that triggered this ability
    turn: Int16  # on which it came to its zone
    card: Int16  # the definition that it has when it changes zones
    definition: Int16  # the one that it has now
    ability: Int16  # that this is, or by which it was cast
    source: Int16  # of an ability or an effect; any other object is its own
    host: Int16  # what it is attached to
    foe: Int16  # what it attacks or blocks
    memory: Int16  # its first memo
    became: Int16  # in the past: the object that it is now. Unused: the next unused row
    mover: Int16  # in the past: the spell or ability that moved it
    kind: Int8
    zone: Int8
    came_from: Int8
    was_in: Int8  # in the past: the zone that it left
    went_to: Int8
    owner: Int8
    controller: Int8
    usual_controller: Int8  # but for continuous effects
    last_controller: Int8
    acting: Int8  # the player whom its text now calls "you", if not its controller
    seen_by: Int8  # of a hidden card: a bit for each player who knows it
    counter_kinds: Annotated[Array[Int8], COUNTER_KINDS]
    counters: Annotated[Array[Int16], COUNTER_KINDS]


class Memo(Record):
    """One entry of an object's variable: a member of a group, a number, or both."""

    name: Int16
    next: Int16
    thing: Int16
    number: Int32
    legal: Int32  # of a target: the group that it must still be in


class Pile(Record):
    """From the bottom to the top."""

    count: Int16
    things: Annotated[Array[Int16], MOST_OBJECTS]


class Seat(Record):
    life: Int32
    team: Int8
    lost: bool
    turns: Int16  # begun
    # So many cards of the library lie in a settled order; those between have none yet.
    on_top: Int16
    on_bottom: Int16
    shuffles: Stream
    this_turn: Annotated[Array[Int32], TALLIES]  # a game's own counts


class Frame(Record):
    """An effect under way."""

    node: Int32
    scope: Int16  # the spell, ability or effect whose text this is
    step: Int16  # where its verb goes on, from 0
    noting: Int16  # the variable that collects what its verbs act on
    done: bool
    a: Int32  # the verb's own, between its steps
    b: Int32


class Option(Record):
    thing: Int16
    ability: Int16
    other: Int16
    number: Int32


class Course(Record):
    """The part of a state whose size is fixed."""

    players: int
    active: int
    turn: int  # of the whole game, from 1
    phase: int  # in the game's own numbers
    over: bool
    outgrown: int  # a `Capacity`
    steps: int
    moment: int  # what happens at one moment happens at once
    stale: bool  # continuous effects must be worked out again
    unchecked: bool  # something has happened since the game's own checks
    made: int  # rows of `objects` that have been used
    unused: int
    memos_made: int
    unused_memo: int
    depth: int  # of `frames`
    admitted: int  # of those that are arriving, so many have begun to enter
    admitting: int  # the depth at which the last of them began
    entering: int  # effects under way that what arrives must wait for
    question: int  # an `Ask`, about the top frame
    asked: int  # the player
    option_count: int
    answer: Option
    dice: Stream
    seats: Annotated[Array[Seat], MOST_PLAYERS + 1]


class State(Record):
    """Only the first rows of each array are in use, and only those are copied."""

    now: Course
    options: Annotated[Array[Option], MOST_OPTIONS]
    frames: Annotated[Array[Frame], MOST_FRAMES]
    arriving: Pile
    altered: Pile
    piles: Annotated[Array[Pile], PILES]
    memos: Annotated[Array[Memo], MOST_MEMOS]
    objects: Annotated[Array[Object], MOST_OBJECTS]


class Entry(Record):
    what: Int16  # an event
    event: Happening


class Journal(Record):
    """While it is on, the interpreter pauses after each step that has written in it."""

    on: bool
    paused: bool  # in the midst of a game
    count: int
    entries: Annotated[Array[Entry], MOST_ENTRIES]


class Work(Record):
    """A continuous effect, while the layers are worked out."""

    holder: Int16
    row: Int16  # of its next layer
    begun: bool
    first: Int16  # once it has begun, it changes `found[first:end]`
    end: Int16


class Game(State):
    """A state, its program, and scratch space that holds nothing between two steps."""

    found_count: int
    found: Annotated[Array[Int16], MOST_FOUND]
    searches: int  # for groups, in this step
    work_count: int
    works: Annotated[Array[Work], MOST_OBJECTS]
    nested: int
    events: Annotated[Array[Happening], MOST_NESTED]
    arguments: Annotated[Array[int], MOST_ARGUMENTS]
    journal: Journal
    horizon: int  # a turn at whose start the interpreter stops; 0 for none
    asks_always: bool  # stop whenever a player may act, even if they can only pass
    program: Program
