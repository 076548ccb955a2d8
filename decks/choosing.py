"""The formats that a user can choose from: the built-in ones and their own."""

from cards.games.game import Game
from decks.formats import FORMATS, Format
from deckwright.accounts.models import User
from deckwright.errors import UserError
from deckwright.words import _


def formats_for(owner: User, game: Game | None = None) -> list[Format]:
    formats = [*FORMATS.values(), *(house.format for house in owner.formats.all())]
    return [each for each in formats if game in (None, each.game)]


def format_named(format_id: str, owner: User) -> Format:
    if format_id in FORMATS:
        return FORMATS[format_id]
    formats = {each.id: each for each in formats_for(owner)}
    if format_id not in formats:
        raise UserError(
            _("There is no format “{format_id}”; the formats are {names}.").format(
                format_id=format_id, names=", ".join(formats)
            )
        )
    return formats[format_id]
