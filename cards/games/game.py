"""What the rest of Deckwright knows of a game without asking which game it is."""

from dataclasses import dataclass

from cards.facts import CardFacts

COMMON_FLAGS = ("practice", "multicolor")


@dataclass(frozen=True)
class Color:
    """A colour, civilization or element."""

    id: str
    name: str
    letter: str  # its one-letter form in a search: `c:wu`
    also: tuple[str, ...] = ()  # other words that mean it


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    facts: type[CardFacts]
    colors: tuple[Color, ...]
    color_word: str  # what its players call a colour
    flags: tuple[str, ...]  # every `is:` search that it knows
    has_ban_list: bool  # false where each card carries its own legalities
