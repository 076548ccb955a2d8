"""Moxfield's text: Arena's headings, with whole names, finishes and tags."""

from cards.games.mtg import MAGIC
from decks.files.clients.arena import HEADINGS, with_companion_twice
from decks.files.clients.magic import NAMED_ZONES
from decks.files.text.writing import joined, marked_line, sections
from decks.files.writer import Detail, Export, Writer


def _write(export: Export) -> str:
    return joined(sections(with_companion_twice(export.deck), HEADINGS, marked_line))


WRITER = Writer(
    "moxfield",
    "Moxfield",
    "txt",
    _write,
    MAGIC,
    zones=NAMED_ZONES,
    keeps=frozenset({Detail.PRINTINGS, Detail.FINISHES, Detail.TAGS}),
)
