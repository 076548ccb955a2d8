"""What holds effect trees: abilities, and the definitions of faces and tokens.

Each class here, or tuple of one, is a sort of its own, which macros may take and give. Where a
tuple is wanted, a list of nodes that give such tuples will do: `[w.flying, w.haste]`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from simulator.core.codes import Layer, Zone
from simulator.effects.tree import ALWAYS, NOTHING, Amount, Change, Effect, Group, Node, Test


@dataclass(frozen=True, kw_only=True)
class Ability:
    """The rules find it by its topic, while its object is in one of its zones."""

    topic: int = 0  # a `Role` plus an event; 0 for one that is keywords alone
    zones: tuple[Zone, ...] = (Zone.BATTLEFIELD,)  # with PAST, also as it leaves those
    test: Test = ALWAYS  # whether it applies; `it` is the event's subject
    amount: Amount = 1  # of a rule, its say; of a replacement, the event's new amount
    marks: int = 0
    # To put it on the stack:
    needs: Test = ALWAYS  # resolving adds that there are targets enough
    announce: Effect = NOTHING  # resolving adds the choice of modes and targets
    price: int = 0  # in the game's own notation
    cost: Effect = NOTHING
    effect: Effect = NOTHING
    # Of a continuous effect, whose `effect` is a change:
    group: Group = NOTHING
    layer: Layer = Layer.COPY
    # Bits that its object's traits have for it:
    keywords: int = 0
    features: int = 0


Abilities: TypeAlias = tuple[Ability, ...]


# What a macro gives that writes its abilities in other words: `return w.when(...)`.
Written: TypeAlias = Annotated[Node | Sequence[Node | Ability], Abilities]


@dataclass(frozen=True, kw_only=True)
class Definition:
    name: str = ""
    types: int = 0
    subtypes: tuple[str, ...] = ()
    colors: int = 0
    cost: int = 0
    price: int = 0
    power: int = 0
    toughness: int = 0
    abilities: tuple[Node | Ability, ...] = ()
    other_face: "Definition | None" = None  # whose own other face is then this one


@dataclass(frozen=True)
class Watch:
    """Some of the events of one kind. In the test, `it` is the event's subject."""

    event: int
    test: Test = ALWAYS
    looks_back: bool = False  # it is also seen by what leaves its zone at that moment


Watches: TypeAlias = tuple[Watch, ...]


@dataclass(frozen=True)
class Alteration:
    layer: Layer
    change: Change
    silences: bool = False  # it takes away abilities


Alterations: TypeAlias = tuple[Alteration, ...]


@dataclass(frozen=True)
class Announced:
    """A tree that has something chosen as its ability is put on the stack."""

    choice: Effect
    needs: Test
    result: Node


@dataclass(frozen=True)
class Guarded:
    """Effects whose targets are chosen only if a test, settled on announcing, leads there."""

    test: Test
    effect: Effect
    otherwise: Effect


@dataclass(frozen=True)
class Needs:
    """The test that an effect has all that it needs to be announced."""

    effect: Effect
