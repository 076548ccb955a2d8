"""Phrases that pick out cards: “light or darkness psychic creature that costs 5 or less”."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from simulator.games.dm.codes import CIVILIZATIONS, EITHER_WAY, TAPPED, UNTAPPED

NO_LIMIT = (0, 10**9)
_KINDS = {"creature", "spell", "card", "gear", "castle", "dragheart", "weapon", "fortress", "field"}
_TYPES = {*_KINDS, "cross", "evolution", "neo", "psychic", "tamaseed", "d2"}
_COLOURS = {*CIVILIZATIONS, "multicolored", "colorless"}

_NO_RACE = re.compile(r"Twinpact|Victory|King Master|Non-")  # layouts and rarities
_COLOURED_RACES = ("Light Bringer", "Fire Bird")

_BOUND = r"(?P<n>\d{1,9})(?: or (?P<way>less|more))?"
_COST = re.compile(rf"(?P<rest>.+) (?:that costs?|with cost|that ha(?:s|ve) cost) {_BOUND}")
_POWER = re.compile(rf"(?P<rest>.+) (?:that ha(?:s|ve)|with) power {_BOUND}")
_BLOCKER = re.compile(r'(?P<rest>.+) (?:that ha(?:s|ve)|with) "[Bb]locker"')
_NAME = re.compile(r'(?P<rest>.+) that ha(?:s|ve) "(?P<name>\w[^"]*)" in (?:its|their) names?')
_EXCEPT = re.compile(r"(?P<rest>.+) except (?P<colour>\w+) (?:creatures|cards)")
_ALTERNATIVE = re.compile(r" or an? | and all ")
_LIST = re.compile(r",? (?:or|and|and/or) |, ")


class Described(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def tags(self) -> frozenset[str]: ...
    @property
    def cost(self) -> int: ...
    @property
    def power(self) -> int | None: ...


@dataclass(frozen=True)
class State:
    """What a phrase asks that other cards can change."""

    power: tuple[int, int] = NO_LIMIT
    blocker: bool = False
    tapped: int = EITHER_WAY


@dataclass(frozen=True)
class _Kind:
    having: frozenset[str] = frozenset()
    lacking: frozenset[str] = frozenset()
    cost: tuple[int, int] = NO_LIMIT
    in_name: str = ""  # folded

    def fits(self, face: Described) -> bool:
        return (
            self.having <= face.tags
            and not self.lacking & face.tags
            and self.cost[0] <= face.cost <= self.cost[1]
            and (not self.in_name or self.in_name in _folded(face.name))
        )


@dataclass(frozen=True)
class Noun:
    """A card of any of these kinds."""

    kinds: tuple[_Kind, ...]
    state: State = State()

    def fits(self, face: Described) -> bool:
        """By what is printed."""
        least, most = self.state.power
        printed = least <= (face.power or 0) <= most
        return (
            printed and self.could_fit(face) and (not self.state.blocker or "blocker" in face.tags)
        )

    def could_fit(self, face: Described) -> bool:
        """In some state."""
        return any(kind.fits(face) for kind in self.kinds)

    @property
    def changeable(self) -> bool:
        """It asks after power or blocking."""
        return self.state.power != NO_LIMIT or self.state.blocker

    def of_type(self, word: str) -> "Noun":
        kinds = tuple(replace(kind, having=kind.having | {word}) for kind in self.kinds)
        return replace(self, kinds=kinds)


ANY_CARD = Noun((_Kind(),))


def tagged(tags: Iterable[str]) -> Noun:
    return Noun(tuple(_Kind(having=frozenset({tag})) for tag in tags))


def named(names: Iterable[str]) -> Noun:
    """The cards that have any of these in their names."""
    return Noun(tuple(_Kind(in_name=_folded(name)) for name in names))


def _folded(name: str) -> str:
    return re.sub(r"\W+", "", name.casefold())


def race_tags(races: Iterable[str]) -> set[str]:
    """Every run of words in each race, since an Armored Dragon is also a Dragon."""
    return {
        _race(words[start:end])
        for words in map(str.split, races)
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
    }


def name_tags(name: str) -> set[str]:
    """Text calls a card by its name just as it does by a race: “a Bubble Lamp”."""
    words = name.partition(",")[0].split()
    return {_race(words)} if len(words) > 1 else set()


def read_noun(text: str) -> Noun | None:
    """None unless every word is understood. A word with a capital is a race or a name."""
    text, state = _state(text.strip())
    alternatives = _ALTERNATIVE.split(text)
    if state != State() and len(alternatives) > 1:
        return None  # it may be said of one of them only
    kinds: list[_Kind] = []
    for alternative in alternatives:
        rest, limits = _limits(alternative)
        listed = [_words(part.split(), limits) for part in _LIST.split(rest)]
        if listed[-1] is None or (limits.in_name and len(listed) > 1):
            return None
        # In “light or darkness creatures”, the type that closes the list is true of all of it.
        shared = {tag for tag in listed[-1].having if tag not in _COLOURS}
        for kind in listed:
            if kind is None:
                return None
            whole = kind.having & _KINDS
            added = shared if kind.having <= _COLOURS else shared & _TYPES
            kinds.append(kind if whole else replace(kind, having=kind.having | added))
    return Noun(tuple(replace(kind, having=kind.having - {"card"}) for kind in kinds), state)


def _state(text: str) -> tuple[str, State]:
    way, _, rest = text.partition(" ")
    tapped = {"tapped": TAPPED, "untapped": UNTAPPED}.get(way, EITHER_WAY)
    text = text if tapped == EITHER_WAY else rest
    if found := _POWER.fullmatch(text):
        return found["rest"], State(power=_bounds(found), tapped=tapped)
    if found := _BLOCKER.fullmatch(text):
        return found["rest"], State(blocker=True, tapped=tapped)
    return text, State(tapped=tapped)


def _limits(text: str) -> tuple[str, _Kind]:
    if found := _COST.fullmatch(text):
        return found["rest"], _Kind(cost=_bounds(found))
    if found := _NAME.fullmatch(text):
        return found["rest"], _Kind(in_name=_folded(found["name"]))
    if (found := _EXCEPT.fullmatch(text)) and found["colour"] in _COLOURS:
        return found["rest"], _Kind(lacking=frozenset({found["colour"]}))
    return text, _Kind()


def _bounds(found: re.Match[str]) -> tuple[int, int]:
    number = int(found["n"])
    return (
        0 if found["way"] == "less" else number,
        NO_LIMIT[1] if found["way"] == "more" else number,
    )


def _words(words: list[str], limits: _Kind) -> _Kind | None:
    if _NO_RACE.search(" ".join(words)):
        return None
    having, lacking, race = set(limits.having), set(limits.lacking), []
    for word in words:
        plain = word.lower().removeprefix("non-")
        known = next((w for w in (plain, plain.removesuffix("s")) if w in _TYPES | _COLOURS), None)
        # “Light Bringer” and “Fire Bird” are races, but “Light Commands” are light ones.
        if known and not (known in _COLOURS and " ".join(words).startswith(_COLOURED_RACES)):
            (lacking if word.lower().startswith("non-") else having).add(known)
        elif re.fullmatch(r"[A-Z][\w-]*|del", word):
            race.append(word)
        else:
            return None
    if race:
        having.add(_race(race))
    return replace(limits, having=frozenset(having), lacking=frozenset(lacking)) if words else None


def _race(words: list[str]) -> str:
    """The same for singular and plural: Faerie and Faeries, Army and Armies, Fish and Fishes."""
    stems = (re.sub(r"y$", "i", re.sub(r"[es]+$", "", word.lower())) for word in words)
    return "race:" + "".join(stems)
