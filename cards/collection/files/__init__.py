"""Collection files: bytes to rows and back, in the dialect of each app. No Django."""

from cards.collection.files.ladders import CONDITIONS, FINISHES, LANGUAGES
from cards.collection.files.mapping import FIELDS, ColumnMapping, Columns, UnclearColumnsError
from cards.collection.files.rows import (
    Dialect,
    Reading,
    Row,
    Unreadable,
    Written,
    described,
    forget_printing,
)

__all__ = [
    "CONDITIONS",
    "FIELDS",
    "FINISHES",
    "LANGUAGES",
    "ColumnMapping",
    "Columns",
    "Dialect",
    "Reading",
    "Row",
    "UnclearColumnsError",
    "Unreadable",
    "Written",
    "described",
    "forget_printing",
]
