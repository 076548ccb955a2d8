"""Short ways to read and write decks of real cards."""

from decks.files import read_deck, write_deck
from decks.formats import FORMATS
from tests import realdata


def catalogue(format_id):
    game = FORMATS[format_id].game.id
    return realdata.practice_catalogue(game) if game == "heroes" else realdata.real_catalogue(game)


def read(data, format_id="mtg-modern"):
    data = data.encode() if isinstance(data, str) else data
    return read_deck(data, FORMATS[format_id], catalogue(format_id))


def write(deck, to, format_id="mtg-modern"):
    return write_deck(deck, to, FORMATS[format_id], catalogue(format_id))


def convert(text, to, format_id="mtg-modern"):
    return write(read(text, format_id).deck, to, format_id)


def cards(reading):
    """Each entry as "zone count name", with a question mark after an unknown name."""
    return [f"{e.zone} {e.count} {e.name}{'' if e.card else '?'}" for e in reading.deck.entries]


def codes(result):
    return [warning.code for warning in result.warnings]


def place(entry):
    return entry.printing and (entry.printing.set_code, entry.printing.number)
