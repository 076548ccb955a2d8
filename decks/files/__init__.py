"""Deck files in and out: each reader gives a `Listing`, which one resolver turns into a deck."""

from decks.files.native import declared_format
from decks.files.reading import Reading, read_deck
from decks.files.writer import Writer
from decks.files.writing import Written, write_deck, writers_for

__all__ = [
    "Reading",
    "Writer",
    "Written",
    "declared_format",
    "read_deck",
    "write_deck",
    "writers_for",
]
