"""Phrases that pick out cards: “light or darkness psychic creature that costs 5 or less”."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from simulator.games.dm.codes import CIVILIZATIONS

_NO_LIMIT = (0, 10**9)
_KINDS = {"creature", "spell", "card", "gear", "castle", "dragheart", "weapon", "fortress", "field"}
_TYPES = {*_KINDS, "cross", "evolution", "neo", "psychic", "tamaseed"}
_COLOURS = {*CIVILIZATIONS, "multicolored", "colorless"}

_COLOURED_RACES = ("Light Bringer", "Fire Bird")

_BOUND = r"(?P<n>\d{1,9})(?: or (?P<way>less|more))?"
_COST = re.compile(rf"(?P<rest>.+) (?:that costs?|with cost|that ha(?:s|ve) cost) {_BOUND}")
_POWER = re.compile(rf"(?P<rest>.+) (?:that ha(?:s|ve)|with) power {_BOUND}")
_BLOCKER = re.compile(r'(?P<rest>.+) (?:that ha(?:s|ve)|with) "[Bb]locker"')
_EXCEPT = re.compile(r"(?P<rest>.+) except (?P<colour>\w+) (?:creatures|cards)")
_ALTERNATIVE = re.compile(r" or an? | and all ")
_LIST = re.compile(r",? (?:or|and|and/or) |, ")


class Described(Protocol):
    @property
    def tags(self) -> frozenset[str]: ...
    @property
    def cost(self) -> int: ...
    @property
    def power(self) -> int | None: ...


@dataclass(frozen=True)
class _Kind:
    having: frozenset[str] = frozenset()
    lacking: frozenset[str] = frozenset()
    cost: tuple[int, int] = _NO_LIMIT
    power: tuple[int, int] = _NO_LIMIT

    def fits(self, face: Described) -> bool:
        return (
            self.having <= face.tags
            and not self.lacking & face.tags
            and self.cost[0] <= face.cost <= self.cost[1]
            and self.power[0] <= (face.power or 0) <= self.power[1]
        )


@dataclass(frozen=True)
class Noun:
    """A card of any of these kinds."""

    kinds: tuple[_Kind, ...]

    def fits(self, face: Described) -> bool:
        return any(kind.fits(face) for kind in self.kinds)

    @property
    def changeable(self) -> bool:
        """It asks after power or blocking, which other text can change and we do not follow."""
        return any(kind.power != _NO_LIMIT or "blocker" in kind.having for kind in self.kinds)

    def of_type(self, word: str) -> "Noun":
        return Noun(tuple(replace(kind, having=kind.having | {word}) for kind in self.kinds))


ANY_CARD = Noun((_Kind(),))


def race_tags(races: Iterable[str]) -> set[str]:
    """Every run of words in each race, since an Armored Dragon is also a Dragon."""
    return {
        _race(words[start:end])
        for words in map(str.split, races)
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
    }


def read_noun(text: str) -> Noun | None:
    """None unless every word is understood. A word with a capital is taken for a race."""
    kinds: list[_Kind] = []
    for alternative in _ALTERNATIVE.split(text.strip()):
        rest, limits = _limits(alternative)
        listed = [_words(part.split(), limits) for part in _LIST.split(rest)]
        if listed[-1] is None:
            return None
        # In “light or darkness creatures”, the type that closes the list is true of all of it.
        shared = listed[-1].having & _TYPES
        for kind in listed:
            if kind is None:
                return None
            typed = kind.having & _KINDS
            kinds.append(kind if typed else replace(kind, having=kind.having | shared))
    return Noun(tuple(replace(kind, having=kind.having - {"card"}) for kind in kinds))


def _limits(text: str) -> tuple[str, _Kind]:
    if found := _COST.fullmatch(text):
        return found["rest"], _Kind(cost=_bounds(found))
    if found := _POWER.fullmatch(text):
        return found["rest"], _Kind(power=_bounds(found))
    if found := _BLOCKER.fullmatch(text):
        return found["rest"], _Kind(having=frozenset({"blocker"}))
    if (found := _EXCEPT.fullmatch(text)) and found["colour"] in _COLOURS:
        return found["rest"], _Kind(lacking=frozenset({found["colour"]}))
    return text, _Kind()


def _bounds(found: re.Match[str]) -> tuple[int, int]:
    number = int(found["n"])
    return (
        0 if found["way"] == "less" else number,
        _NO_LIMIT[1] if found["way"] == "more" else number,
    )


def _words(words: list[str], limits: _Kind) -> _Kind | None:
    having, lacking, race = set(limits.having), set(limits.lacking), []
    for word in words:
        plain = word.lower().removeprefix("non-")
        known = next((w for w in (plain, plain.removesuffix("s")) if w in _TYPES | _COLOURS), None)
        # “Light Bringer” and “Fire Bird” are races, but “Light Commands” are light ones.
        if known and not (known in _COLOURS and " ".join(words).startswith(_COLOURED_RACES)):
            (lacking if word.lower().startswith("non-") else having).add(known)
        elif re.fullmatch(r"[A-Z][\w-]*|del", word) and not word.startswith("Non-"):
            race.append(word)
        else:
            return None
    if race:
        having.add(_race(race))
    return replace(limits, having=frozenset(having), lacking=frozenset(lacking)) if words else None


def _race(words: list[str]) -> str:
    """The same for singular and plural: Faerie and Faeries, Army and Armies, Fish and Fishes."""
    stems = (re.sub(r"y$", "i", re.sub(r"[es]+$", "", word.lower())) for word in words)
    return "race:" + " ".join(stems)
