"""Brings printed text to one spelling, and holds what all the readers of it share."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from simulator.games.old_mtg.vocabulary import MANY

Reader = TypeVar("Reader", bound=Callable[..., object])

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_VALUES = {word: value for value, word in enumerate(_NUMBERS.split())} | {"a": 1, "an": 1}
NUMBER = rf"(?:[0-9]{{1,4}}|{'|'.join(_VALUES)})\b"
MANA = r"(?:\{[^{}]+\})+"

_SELF = re.compile(
    r"\bthis (?:creature|land|artifact|enchantment|permanent|spell|card|token|planeswalker"
    r"|aura|equipment|vehicle|saga)\b",
    re.IGNORECASE,
)
# Words before a dash are flavour ("Landfall"), except these, which carry rules of their own.
_ABILITY_WORD = re.compile(
    r"^(?!Boast|Exhaust|Forecast|Max speed|Solved|To solve|Visit|Prize|Power-up|Companion|Choose"
    r"|When|At |[IV]+\b)[A-Z][\w' -]+ — (?=\S)"
)
_OTHER_WORDING = (
    (r"enters the battlefield", "enters"),
    (r"\b(an?|another) ([\w ]+?) enters under your control", r"\1 \2 you control enters"),
    (r"converted mana cost", "mana value"),
    (r"\b([Tt])hen shuffle your library", r"\1hen shuffle"),
    (r" to your mana pool", ""),
    (r"Activate this ability only", "Activate only"),
    # As users type it:
    (r"\bcolour", "color"),
    (r"^Tap:", "{T}:"),
    (r"\b(costs?) ([0-9]+) less", r"\1 {\2} less"),
)


class UnreadError(Exception):
    """The text says something that the vocabulary cannot."""


@dataclass(frozen=True)
class Line:
    """One ability, with its modes if it has any."""

    printed: str
    text: str
    modes: tuple[str, ...] = ()


class Patterns(Generic[Reader]):
    """Readers, each registered under the pattern of the text that it reads."""

    def __init__(self) -> None:
        self._readers: list[tuple[re.Pattern[str], Reader]] = []

    def reads(self, pattern: str) -> Callable[[Reader], Reader]:
        def register(reader: Reader) -> Reader:
            self._readers.append((re.compile(pattern, re.IGNORECASE), reader))
            return reader

        return register

    def matching(self, text: str) -> Iterator[tuple[Reader, re.Match[str]]]:
        for pattern, reader in self._readers:
            if found := pattern.fullmatch(text):
                yield reader, found


def match(pattern: str, text: str) -> re.Match[str] | None:
    """The whole text or nothing: a half-read sentence would be a silent guess."""
    return re.fullmatch(pattern, text, re.IGNORECASE)


def number(word: str) -> int:
    if not match(NUMBER, word):
        raise UnreadError
    return min(int(word), MANY) if word.isdecimal() else _VALUES[word.lower()]


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"\.(?: |$)", text) if part]


def lines_of(text: str, name: str, legendary: bool) -> list[Line]:
    """The abilities in a text, with "~" wherever the card speaks of itself."""
    lines: list[Line] = []
    for raw in text.splitlines():
        printed = re.sub(r" ?\([^()]*\)", "", raw).strip()
        plain = _plain(printed, name, legendary)
        if plain.startswith("•") and lines:
            head = lines.pop()
            mode = _ABILITY_WORD.sub("", plain.lstrip("• "))
            lines.append(Line(f"{head.printed} {printed}", head.text, (*head.modes, mode)))
        elif plain:
            lines.append(Line(printed, _ABILITY_WORD.sub("", plain)))
    return lines


def _plain(text: str, name: str, legendary: bool) -> str:
    # A legend goes by its first name: "Breya" for Breya, Etherium Shaper.
    short = re.split(r", | the | of ", name)[0] if legendary else name
    for spelling in filter(None, (name, short)):
        text = re.sub(rf"(?<!\w){re.escape(spelling)}(?!\w)", "~", text)
    text = _SELF.sub("~", " ".join(text.split())).replace("−", "-").replace("’", "'")
    for old, new in _OTHER_WORDING:
        text = re.sub(old, new, text)
    return text.removesuffix(".")
