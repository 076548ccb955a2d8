"""Reads the practice cards: a small set of our own for each game, so no start is empty."""

from pathlib import Path

from msgspec.structs import replace

from cards.games.game import Game
from cards.sources import sheets
from cards.sources.batch import Batch, CardFile
from cards.sources.merging import PRACTICE

_FOLDER = Path(__file__).parents[1] / "practice"


def file_of(game: Game) -> Path:
    return _FOLDER / f"{game.id}.csv"


def read(game: Game) -> Batch:
    """Their keys are their own, so none merges with a real card that comes to share its name."""
    sheet = sheets.read(CardFile(game, "the practice cards", file_of(game)))
    batch = Batch(PRACTICE, skipped=sheet.skipped)
    for card_key, printing in sheet.printings.values():
        key = f"{PRACTICE}:{card_key}"
        card = replace(sheet.cards[card_key], key=key, practice=True)
        batch.add(card, [replace(printing, key=key)])
    return batch
