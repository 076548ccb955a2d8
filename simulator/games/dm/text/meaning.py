"""What a card's text means, before it is laid out as numbers for one deck."""

from dataclasses import dataclass

from simulator.engine.coverage import Unplayed
from simulator.engine.state import MOST_CARDS
from simulator.games.dm import codes
from simulator.games.dm.text.nouns import ANY_CARD, Noun

EVERY = MOST_CARDS  # as an amount


class UnreadError(Exception):
    """No pattern fits this text."""


@dataclass(frozen=True)
class Condition:
    counts: int = codes.NOTHING
    noun: Noun = ANY_CARD
    at_least: int = 0
    at_most: int = EVERY


ALWAYS = Condition()


@dataclass(frozen=True, kw_only=True)
class Effect:
    does: int = codes.MOVE
    scope: int = codes.CHOSEN
    noun: Noun = ANY_CARD
    amount: int = 1
    source: int = codes.BATTLE
    target: int = codes.GRAVEYARD
    traits: int = 0
    floor: int = 0
    optional: bool = False
    chained: bool = False


@dataclass(frozen=True, kw_only=True)
class Ability:
    when: int
    effects: tuple[Effect, ...] = ()
    scope: int = codes.SELF
    noun: Noun = ANY_CARD
    condition: Condition = ALWAYS
    scaled: bool = False


@dataclass(frozen=True, kw_only=True)
class Meaning:
    """Of one line, or of a whole face. An empty one is text that cannot matter to a goldfish."""

    traits: int = 0
    bases: Noun | None = None
    refuge: int | None = None
    abilities: tuple[Ability, ...] = ()
    partial: bool = False  # played, but not exactly

    def __add__(self, other: "Meaning") -> "Meaning":
        return Meaning(
            traits=self.traits | other.traits,
            bases=self.bases or other.bases,
            refuge=other.refuge if self.refuge is None else self.refuge,
            abilities=self.abilities + other.abilities,
        )


IDLE = Meaning()


@dataclass(frozen=True, kw_only=True)
class CompiledFace:
    name: str
    kind: int
    cost: int
    civs: int
    power: int | None
    tags: frozenset[str]  # the words that describe it: civilizations, types and races
    meaning: Meaning


@dataclass(frozen=True)
class CompiledCard:
    faces: tuple[CompiledFace, ...]
    twinpact: bool
    unplayed: Unplayed
