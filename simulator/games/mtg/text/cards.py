"""A whole card as a definition, with the lines of it that are not played."""

from dataclasses import dataclass
from functools import cache, lru_cache

from msgspec import json

from cards.games.mtg import MagicCard
from simulator.effects.lexicon import import_all
from simulator.effects.parts import Definition
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.text.casting.faces import Gap, Reading, read_face
from simulator.games.mtg.text.casting.layouts import put_together
from simulator.games.mtg.text.parser import trees_of

__all__ = ["Gap", "ReadCard", "read_card"]


@dataclass(frozen=True)
class ReadCard:
    definition: Definition  # as it is written, not resolved
    gaps: tuple[Gap, ...]


def read_card(card: MagicCard, script: str | None = None) -> ReadCard:
    """It never raises. `script` is a user's own, in place of the printed text."""
    return _read(json.encode(card), script)


@lru_cache(maxsize=4096)
def _read(facts: bytes, script: str | None) -> ReadCard:
    card = json.decode(facts, type=MagicCard)
    readings = _readings(card)
    definition, gaps = put_together(card, [reading.abilities for reading in readings])
    return ReadCard(definition, (*gaps, *(gap for reading in readings for gap in reading.gaps)))


def _readings(card: MagicCard) -> list[Reading]:
    _load_readers()
    try:
        trees = trees_of(card)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic of the parser is no `Exception`
        return [Reading.unread(face, f"the parser failed: {error}") for face in card.faces]
    return [read_face(card, face, tree) for face, tree in zip(card.faces, trees, strict=True)]


@cache
def _load_readers() -> None:
    """A word or a reader that is there twice is our fault, not a card's, so this may raise."""
    import_all(__package__)
    _ = LEXICON.words
