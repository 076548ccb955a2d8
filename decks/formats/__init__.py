"""Every built-in format, and the one validator that judges a deck by any format."""

from cards.games.game import Game
from decks.formats import berserk, dm, heroes, mtg
from decks.formats.context import Context
from decks.formats.format import Format
from decks.formats.validation import validate

__all__ = ["FORMATS", "Context", "Format", "formats_of", "validate"]

FORMATS = {each.id: each for each in (*dm.FORMATS, *berserk.FORMATS, *heroes.FORMATS, *mtg.FORMATS)}


def formats_of(game: Game) -> tuple[Format, ...]:
    """The game's built-in formats, in the order to offer them."""
    return tuple(each for each in FORMATS.values() if each.game == game)
