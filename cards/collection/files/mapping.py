"""Which column of a table holds what, for the tables where the user has to say."""

from dataclasses import dataclass

from msgspec import Struct

from deckwright.errors import UserError

FIELDS = {
    "name": "Card name",
    "copies": "Copies",
    "set": "Set (code or name)",
    "set_code": "Set code",
    "set_name": "Set name",
    "number": "Collector number",
    "scryfall": "Scryfall ID",
    "finish": "Finish",
    "language": "Language",
    "condition": "Condition",
    "binder": "Binder",
    "price": "Price paid",
    "currency": "Currency",
    "bought": "Date bought",
    "notes": "Notes",
    "trade": "Copies for trade",
    "wish": "On the wish list",
}


class ColumnMapping(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The user's answers. One that is left out is worked out from the file."""

    columns: tuple[str, ...] = ()  # for each column, one of `FIELDS`, or "" to keep it as it is
    has_header: bool = True  # false where the first row is a card already
    decimal_mark: str = ""  # "." or ","
    day_first: bool | None = None  # whether 01/02/2024 is in February


@dataclass(frozen=True)
class Columns:
    """What a page needs to ask for a `ColumnMapping`."""

    headers: tuple[str, ...]
    samples: tuple[tuple[str, ...], ...]  # the first rows, each as wide as the headers
    guess: ColumnMapping


class UnclearColumnsError(UserError):
    """The file is a table, and can be read once the user has said what its columns are."""

    def __init__(self, message: str, columns: Columns) -> None:
        super().__init__(message)
        self.columns = columns
