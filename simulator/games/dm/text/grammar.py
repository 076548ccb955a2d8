"""The pieces that patterns are written in, and a table that tries patterns in turn."""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

from simulator.games.dm import codes
from simulator.games.dm.state import EVERY
from simulator.games.dm.text.meaning import UnreadError
from simulator.games.dm.text.nouns import Noun, read_noun

T = TypeVar("T")
Found = re.Match[str]

_NUMBERS = {"a": 1, "an": 1, "one": 1, "another": 1, "two": 2, "three": 3, "four": 4, "five": 5}

_WHOSE = r"(?:your|his|their|its owner's|their owners'|their owner's)"
_DESTINATIONS = {
    "hand": codes.HAND,
    "tapped": codes.TAPPED_MANA,
    "mana": codes.MANA,
    "graveyard": codes.GRAVEYARD,
    "shields": codes.SHIELDS,
    "battle": codes.BATTLE,
    "top": codes.TOP,
    "bottom": codes.BOTTOM,
}
_NOT_A_CREATURE = re.compile(
    r"\b(?:card|gear|tamaseed|castle|field|fortress|weapon|spell|element"
    r"|dragheart(?! creature))s?\b",
    re.IGNORECASE,
)

# Each <name> in a pattern stands for one of these.
_PIECES = {
    "<n>": r"(?P<n>\d{1,9}|an?|one|two|three|four|five)",
    "<some>": r"(?P<some>(?:up to )?(?:\d{1,9}|an?|one|two|three)|all|each|any number of)",
    "<noun>": r"(?P<noun>[^.:]+?)",
    "<here>": r"(?: in the battle zone)?",
    "<this>": (
        r"this (?:creature|card|cross gear|castle|dragheart|(?:D2 )?field|fortress|tamaseed"
        r"|impulse)"
    ),
    "<host>": r"(?:the (?:crossed|equipped) creature|(?:a|the) creature equipped with this)",
    "<zone>": r"(?P<zone>hand|mana zone|graveyard|hyperspatial zone)",
    "<to>": (
        rf"(?P<to>(?:in)?to {_WHOSE} (?:hands?|mana zones?(?: tapped)?|graveyards?)"
        rf"|(?:in)?to (?:{_WHOSE} shields(?: face down)?|the battle zone)"
        rf"|on (?:top|the (?:top|bottom)) of {_WHOSE} decks?)"
    ),
}


class Patterns(Generic[T]):
    """Regular expressions that must fit a whole text, each with the function that reads it."""

    def __init__(self) -> None:
        self._readers: list[tuple[re.Pattern[str], Callable[[Found], T]]] = []

    def on(self, *patterns: str) -> Callable[[Callable[[Found], T]], Callable[[Found], T]]:
        def register(reader: Callable[[Found], T]) -> Callable[[Found], T]:
            self._readers += [(pattern(each), reader) for each in patterns]
            return reader

        return register

    def read(self, text: str) -> T:
        for expression, reader in self._readers:
            if found := expression.fullmatch(text):
                try:
                    return reader(found)
                except UnreadError:
                    continue
        raise UnreadError(text)


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"(?<!\?P)<\w+>", lambda m: _PIECES[m[0]], source), re.IGNORECASE)


def part(found: Found, name: str) -> str:
    """A group's text, or nothing if this pattern has no such group."""
    return found.groupdict().get(name) or ""


def number(word: str) -> int:
    return min(int(word), EVERY) if word.isdecimal() else _NUMBERS[word.lower()]


def noun(text: str) -> Noun:
    if (read := read_noun(text)) is None:
        raise UnreadError(text)
    return read


def creatures(text: str) -> Noun:
    """Of the battle zone only creatures are counted or touched, so a phrase must mean those."""
    if _NOT_A_CREATURE.search(text):
        raise UnreadError(text)
    return noun(text)


def destination(found: Found) -> int:
    """The zone that <to> names."""
    return next(zone for word, zone in _DESTINATIONS.items() if word in found["to"].lower())
