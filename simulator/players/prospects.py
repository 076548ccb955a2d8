"""What a player expects of an effect, as rows that `foreseeing` writes and `weighing` reads.

A prospect is an effect tree turned inside out: all that depends on a choice lies within that
choice, whatever needs hidden cards is gone, and the leaves are deeds, which a game's judges value.
"""

from enum import IntEnum, auto
from typing import Annotated

from simulator.core.program import MOST_ABILITIES, MOST_NODES
from simulator.core.state import MOST_FOUND, Game
from simulator.engine.kernels import Switch
from simulator.engine.records import Array, Int8, Int16, Int32, Record

MOST_PROSPECTS = 16_384
MOST_TERMS = 4
WHOLE = 100  # a share, in percent

# A judge gives the worth of one deed to the player who thinks. It is declared like an `amount`.
JUDGES = Switch()


class Form(IntEnum):
    """Each but the first has the worth of its `inner` prospects."""

    DEED = 0  # done to each of the group; the terms are its judge's arguments
    IF = auto()  # term 0 holds; else it has the worth of `otherwise`
    TIMES = auto()  # so many as term 0
    EACH = auto()  # with each of the group in the variable in turn
    PICK = auto()  # with the actor's best of the group in the variable: from term 0 to term 1
    NUMBER = auto()  # with the actor's best number in the variable, likewise
    BEST = auto()  # of those inner IFs that hold, as many as the actor likes, likewise


class Prospect(Record):
    form: Int8
    judge: Int8
    share: Int16  # of its worth, that counts
    name: Int16
    next: Int16  # its worth is added
    inner: Int16
    otherwise: Int16
    actor: Int32  # a reference to whom its text calls "you", if that is someone new
    group: Int32
    terms: Annotated[Array[int], MOST_TERMS]


class Thought(Record):
    """Scratch space for one decision."""

    me: int
    memos: int  # imagined ones, which lie after the last real one
    objects: int  # likewise
    worths: Annotated[Array[Int32], MOST_FOUND]  # beside `found`


class Stops(Record):
    """When `quick` wants to be offered each ability, as bits that a game gives to its moments."""

    are_for_all: bool  # every seat is offered no more than that
    any_moments: int
    moments: Annotated[Array[Int8], MOST_ABILITIES]


class Studied(Game):
    """A game whose program a player has studied."""

    prospects: Annotated[Array[Prospect], MOST_PROSPECTS]
    at_stake: Annotated[Array[Int16], MOST_NODES]  # for each node that asks, a prospect
    stops: Stops
    thought: Thought
