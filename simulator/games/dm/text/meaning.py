"""What a card's text means, before it is laid out as numbers for one deck."""

from dataclasses import dataclass

from simulator.engine.coverage import Unplayed
from simulator.games.dm import codes
from simulator.games.dm.state import EVERY
from simulator.games.dm.text.nouns import ANY_CARD, Noun


class UnreadError(Exception):
    """No pattern fits this text."""


@dataclass(frozen=True)
class Condition:
    """As `state.Condition`; the next two are as their namesakes there too."""

    counts: int = codes.NOTHING
    noun: Noun = ANY_CARD
    at_least: int = 0
    at_most: int = EVERY
    side: int = codes.MINE
    others: bool = False


ALWAYS = Condition()


@dataclass(frozen=True, kw_only=True)
class Effect:
    does: int = codes.MOVE
    scope: int = codes.CHOSEN
    side: int = codes.MINE
    noun: Noun = ANY_CARD
    amount: int = 1
    source: int = codes.BATTLE
    target: int = codes.GRAVEYARD
    traits: int = 0
    power: int = 0
    stance: int = 0
    floor: int = 0
    seals: int = 0
    per: Condition = ALWAYS
    against: Noun | None = None  # its traits hold only against such creatures
    optional: bool = False
    chained: bool = False
    by_foe: bool = False
    at_random: bool = False
    lasting: bool = False


Effects = tuple[Effect, ...]

# Stands for words that are not played, and that could matter in a duel only.
DUEL_ONLY = Effect(does=codes.GRANT, amount=0)


@dataclass(frozen=True, kw_only=True)
class Ability:
    when: int
    effects: tuple[Effect, ...] = ()
    scope: int = codes.SELF
    side: int = codes.MINE
    noun: Noun = ANY_CARD
    condition: Condition = ALWAYS
    at_player: bool = False


@dataclass(frozen=True, kw_only=True)
class Meaning:
    """Of one line, or of a whole face."""

    traits: int = 0
    attack_bonus: int = 0
    bases: Noun | None = None
    links: Noun | None = None
    unsealed_by: Noun | None = None  # where not every Command of its civilization will do
    warded_from: Noun | None = None
    abilities: tuple[Ability, ...] = ()
    partial: bool = False  # played, but not exactly
    partial_in_duels: bool = False

    def __add__(self, other: "Meaning") -> "Meaning":
        return Meaning(
            traits=self.traits | other.traits,
            attack_bonus=self.attack_bonus + other.attack_bonus,
            bases=self.bases or other.bases,
            links=self.links or other.links,
            unsealed_by=self.unsealed_by or other.unsealed_by,
            warded_from=self.warded_from or other.warded_from,
            abilities=self.abilities + other.abilities,
            partial=self.partial or other.partial,
            partial_in_duels=self.partial_in_duels or other.partial_in_duels,
        )


BLANK = Meaning()
UNREAD_IN_DUELS = Meaning(partial_in_duels=True)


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
