"""The pieces that patterns are written in, and a table that tries patterns in turn."""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

from simulator.games.dm.text.meaning import EVERY, UnreadError
from simulator.games.dm.text.nouns import Noun, read_noun

T = TypeVar("T")
Found = re.Match[str]

_NUMBERS = {"a": 1, "an": 1, "one": 1, "another": 1, "two": 2, "three": 3, "four": 4, "five": 5}

# Each <name> in a pattern stands for one of these.
_PIECES = {
    "<n>": r"(?P<n>\d{1,9}|an?|one|two|three|four|five)",
    "<some>": r"(?P<some>(?:up to )?(?:\d{1,9}|an?|one|two|three)|all|each|any number of)",
    "<noun>": r"(?P<noun>[^.:]+?)",
    "<here>": r"(?: in the battle zone)?",
    "<this>": r"this (?:creature|card|cross gear|castle|dragheart|(?:D2 )?field|fortress|tamaseed)",
    "<host>": r"(?:the crossed creature|(?:a|the) creature equipped with this)",
    "<zone>": r"(?P<zone>hand|mana zone|graveyard|hyperspatial zone)",
    "<to>": (
        r"(?:in)?to (?P<to>your hand|(?:its owner's|their owners'|their owner's) hands?"
        r"|your mana zone(?: tapped)?|your graveyard|your shields(?: face down)?|the battle zone)"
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
