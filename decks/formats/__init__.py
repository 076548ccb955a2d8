"""Every built-in format, and the one validator that judges a deck by any format."""

from decks.formats.builtin import FORMATS, formats_of
from decks.formats.context import Context
from decks.formats.format import Format
from decks.formats.validation import validate

__all__ = ["FORMATS", "Context", "Format", "formats_of", "validate"]
