"""Magic's table: the core's game, and what Magic keeps beside it."""

from typing import Annotated

from simulator.core.state import MOST_PLAYERS, Game
from simulator.engine.records import Array, Int8, Int16, Record
from simulator.engine.state import MOST_CARDS, Counts, Log, Stream
from simulator.games.mtg.combat.state import Combat, Plan

HAND_SIZE = 7
LETHAL_POISON = 10
MANA_KINDS = 6


class Player(Record):
    decked: bool  # has had to draw from an empty library
    mulligans: Int8
    pool: Annotated[Array[Int16], MANA_KINDS]


class Magic(Record):
    """Magic's own part of the state. A copy of a game copies it too."""

    bill: int  # the price that is about to be paid
    players: Annotated[Array[Player], MOST_PLAYERS + 1]


class Decklist(Record):
    """The definition of each card. A shuffle picks places in it."""

    count: int
    cards: Annotated[Array[int], MOST_CARDS]


class Setup(Record):
    """What is the same in every game at a table."""

    players: int
    life: int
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
