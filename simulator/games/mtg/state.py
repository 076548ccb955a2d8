"""Magic's table: the core's game, and what Magic keeps beside it."""

from typing import Annotated

from simulator.core.state import MOST_PLAYERS, Game
from simulator.engine.records import Array, Int8, Int16, Record
from simulator.engine.state import MOST_CARDS, Counts, Log, Stream
from simulator.games.mtg.combat.state import Combat, Plan
from simulator.games.mtg.subtypes import Family

HAND_SIZE = 7
LETHAL_POISON = 10
MANA_KINDS = 6


class Player(Record):
    decked: bool  # has had to draw from an empty library
    mulligans: Int8
    pool: Annotated[Array[Int16], MANA_KINDS]


class Play(Record):
    """The spell or ability that is being announced and paid for, or tried for an offer."""

    it: Int16
    card: Int16  # the object that the spell was
    permit: Int16  # the row of the permission by which it is cast
    grantor: Int16  # the object that has that permission
    depth: Int16  # of the frames, to go back to if it cannot be paid for
    costs_begun: Int8
    fell_short: bool


class Magic(Record):
    """Magic's own part of the state. A copy of a game copies it too."""

    bill: int  # the price that is about to be paid
    play: Play
    players: Annotated[Array[Player], MOST_PLAYERS + 1]


class Decklist(Record):
    """The definition of each card. A shuffle picks places in it."""

    count: int
    cards: Annotated[Array[int], MOST_CARDS]


class Setup(Record):
    """What is the same in every game at a table."""

    players: int
    life: int
    subtypes: Annotated[Array[int], len(Family)]  # the bits of each family
    decks: Annotated[Array[Decklist], MOST_PLAYERS + 1]


class Table(Game):
    magic: Magic
    setup: Setup
    combat: Combat  # scratch space, but for its setting `ordered`
    plan: Plan
    chance: Stream  # the players' own randomness
    seed: int
    counts: Counts
    log: Log
