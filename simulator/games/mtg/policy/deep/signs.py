"""The signs by which `deep` judges a side of the table."""

from enum import IntEnum, auto
from typing import Annotated

from simulator.engine.records import Array, Record


class Sign(IntEnum):
    TO_MOVE = 0
    LIFE = auto()
    LOW_LIFE = auto()  # the part of it up to 10
    LAST_LIFE = auto()  # up to 4
    CREATURES = auto()
    POWER = auto()
    EVASIVE_POWER = auto()
    TOUGHNESS = auto()
    KEYWORDS = auto()
    PRESSURE = auto()  # power, in tenths of an opponent's life
    OTHERS = auto()  # permanents that are neither creatures nor lands
    TEXT = auto()  # of permanents, in tens of `quick`'s points
    COST = auto()  # of permanents
    LOYALTY = auto()
    FIRST_SOURCES = auto()  # of mana, up to 3
    NEXT_SOURCES = auto()  # up to 6
    LAST_SOURCES = auto()
    COLORS = auto()  # that the deck needs and the sources give
    READY_SPELLS = auto()  # in the hand, that the sources could pay for next turn
    DISTANT_SPELLS = auto()
    NEEDED_LANDS = auto()  # in the hand
    SPARE_LANDS = auto()
    GRAVEYARD = auto()  # in tens of `quick`'s points
    DECKING = auto()  # the cards by which the library is short of 6


class Scales(Record):
    """A weight is in thousandths of the log of the odds of winning."""

    weights: Annotated[Array[int], len(Sign)]
    signs: Annotated[Array[int], len(Sign)]  # scratch space
    harm: int  # the weight of a goldfish's life, which is all that counts on its side
    big_lead: int  # that is worth half as much as winning
