"""How large a collection file may be: several times the largest collection that we know of."""

from deckwright.errors import UserError
from deckwright.words import _

MOST_BYTES = 128 * 2**20
MOST_UNPACKED = 256 * 2**20  # of a workbook
MOST_ROWS = 500_000
MOST_LINES = 4 * MOST_ROWS  # with empty ones, and notes of several lines
MOST_COPIES = 1_000_000  # in one row
MOST_PRICE = 10**10 - 1
LONGEST_NAME = 500  # the longest real name has about 210 characters
LONGEST_LABEL = 200  # a set, a number, a binder, a word for a condition


def check_bytes(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        refusal = _("The file is larger than {size} MB; import it in parts.")
        raise UserError(refusal.format(size=MOST_BYTES // 2**20))


def check_lines(text: str) -> None:
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        refusal = _("The file has more than {most:,} lines; import it in parts.")
        raise UserError(refusal.format(most=MOST_LINES))


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        refusal = _("The file has more than {most:,} rows; import it in parts.")
        raise UserError(refusal.format(most=MOST_ROWS))
