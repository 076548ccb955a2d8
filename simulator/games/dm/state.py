"""The records that a game of Duel Masters is played on."""

from typing import Annotated

from simulator.engine.records import Array, Record
from simulator.engine.state import MOST_CARDS, Counts, Deck, Log, Pile

DRAWS, CHARGES, SUMMONS, BREAKS = range(4)


class Card(Record):
    cost: int


class Seat(Record):
    passive: bool
    shields: int
    deck: Deck
    hand: Pile
    mana: Pile
    creatures: Pile
    cards: Annotated[Array[Card], MOST_CARDS]


class DmCounts(Counts):
    summoned: int


class Table(Record):
    seed: int
    first_seat: int
    seats: Annotated[Array[Seat], 2]
    counts: DmCounts
    log: Log
