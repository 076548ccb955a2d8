"""The cards and rules of one table, as rows that never change during a game."""

from typing import Annotated

from simulator.core.codes import TOPICS
from simulator.engine.records import Array, Int8, Int16, Int32, Record

MOST_NODES = 24_576
MOST_ARGUMENTS = 6
MOST_ABILITIES = 4096
MOST_DEFINITIONS = 1536
MOST_SETS = 14  # of abilities on one object: its own, and those that it has gained
MOST_COUNTER_KINDS = 64
MOST_PROCEDURES = 32

CONSTANT = 1 << 62  # a number n is written in place of a node as n - CONSTANT


class Node(Record):
    """One word of an effect tree. An argument is another node's row, or a constant."""

    word: Int16
    on_each: bool  # the verb is done to each member of its first argument
    # Of a filter: it passes only what has one of these, unless there are none.
    types: Int32
    subtypes: int
    arguments: Annotated[Array[int], MOST_ARGUMENTS]


class Ability(Record):
    """See `simulator.effects.parts.Ability`, from which it is made."""

    topic: Int16
    zones: Int16
    layer: Int8
    marks: Int32
    price: int
    test: int
    needs: int
    amount: int
    group: Int32
    announce: Int32
    cost: Int32
    effect: Int32


class AbilitySet(Record):
    """Abilities that are printed, gained and lost together."""

    first: Int16
    end: Int16
    hears: int  # the bits of their topics
    keywords: int
    features: int


class Traits(Record):
    """What is printed on an object, or what continuous effects have made of that."""

    keywords: int
    features: int  # further keywords
    subtypes: int
    hears: int
    types: Int32
    power: Int32
    toughness: Int32
    cost: Int16  # as one number
    name: Int16
    copied: Int16  # the definition that a copy of it takes
    colors: Int8
    set_count: Int8
    sets: Annotated[Array[Int16], MOST_SETS]


class Definition(Record):
    """A face of a card, or a token."""

    traits: Traits
    price: int
    other_face: Int16


class CounterKind(Record):
    """What one such counter adds to the permanent that it is on."""

    power: Int8
    toughness: Int8
    keywords: int
    features: int


class Program(Record):
    rules: int  # the number of its vocabulary
    # For each topic: its bit in `hears`, and the zones in which any ability has it.
    topic_bits: Annotated[Array[int], TOPICS]
    topic_zones: Annotated[Array[Int16], TOPICS]
    procedures: Annotated[Array[Int32], MOST_PROCEDURES]  # effects that a game's rules start
    counters: Annotated[Array[CounterKind], MOST_COUNTER_KINDS]
    definitions: Annotated[Array[Definition], MOST_DEFINITIONS]
    sets: Annotated[Array[AbilitySet], MOST_ABILITIES]
    abilities: Annotated[Array[Ability], MOST_ABILITIES]
    nodes: Annotated[Array[Node], MOST_NODES]
