"""The cells of a CSV file or an XLSX workbook, however a spreadsheet saved them."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from cards.encodings import decode
from cards.sources.batch import CardFile
from cards.sources.sheets.columns import column_of
from cards.sources.streams import (
    LARGEST_ARCHIVE,
    MEGABYTE,
    check_members,
    damaged,
    head_of,
    opened,
    opened_zip,
    too_large,
)
from cards.sources.text import mended
from deckwright.errors import UserError

LARGEST_CSV = 64 * MEGABYTE
_HEADER_WITHIN = 30  # rows from the top
_WIDEST = 200  # columns
_SEPARATORS = ",;\t|"


class Line(NamedTuple):
    where: str
    cells: list[str]


class Table(NamedTuple):
    header: list[str]
    lines: list[Line]


def tables_of(file: CardFile) -> list[Table]:
    """Each sheet that has a header."""
    sheets = _workbook(file) if head_of(file).startswith(b"PK\x03\x04") else [_csv(file)]
    return [table for lines in sheets if (table := _under_header(lines))]


def is_header(cells: Iterable[str]) -> bool:
    columns = {column_of(cell) for cell in cells} - {None}
    return "Name" in columns and len(columns) > 1


def _under_header(lines: list[Line]) -> Table | None:
    lines = [line for line in lines if any(line.cells)]
    for place, line in enumerate(lines[:_HEADER_WITHIN]):
        if is_header(line.cells):
            return Table(line.cells, lines[place + 1 :])
    return None


def _csv(file: CardFile) -> list[Line]:
    with opened(file) as stream:
        data = stream.read(LARGEST_CSV + 1)
    if len(data) > LARGEST_CSV:
        raise too_large(file, LARGEST_CSV)
    try:
        text = decode(data)
    except UserError as error:
        raise UserError(f"{file.name}: {error}") from error
    top = islice(io.StringIO(text, newline=None), 10 * _HEADER_WITHIN)
    separator = next((each for line in top for each in _SEPARATORS if _heads(line, each)), None)
    if separator is None:
        return []
    lines = list(_csv_lines(file, text, separator))
    widths = [len(line.cells) for line in lines[-3:]]
    if not text.endswith(("\n", "\r")) and len(set(widths[:-1])) == 1 and widths[-1] < widths[0]:
        raise damaged(file, "its last row stops early")
    return lines


def _heads(line: str, separator: str) -> bool:
    """Whether this is the header when split so. A `sep=` line is passed over like any title."""
    return is_header(line.split(separator)[:_WIDEST])


def _csv_lines(file: CardFile, text: str, separator: str) -> Iterator[Line]:
    # Strict reading would refuse a hand-typed `"Quoted" Name`. A marker row shows as well
    # whether a quotation mark was left open, by being swallowed.
    end = "\0"
    source = io.StringIO(f"{text.replace(end, '')}\n{end}", newline=None)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                raise damaged(file, f"a quotation mark on line {start} is never closed")
            if cells:
                yield Line(f"{file.name}, line {start}", [_cell(cell) for cell in cells])
            start = reader.line_num + 1
    except csv.Error as error:
        raise damaged(file, f"line {start}: {error}") from error


def _workbook(file: CardFile) -> list[list[Line]]:
    import openpyxl  # slow to load, and seldom needed

    with opened_zip(file) as archive:
        check_members(file, archive.infolist(), LARGEST_ARCHIVE)
    # Opened here, since openpyxl would judge a path by its extension.
    with file.path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
        try:
            with closing(openpyxl.load_workbook(stream, read_only=True, data_only=True)) as book:
                return [list(_sheet_lines(file, sheet)) for sheet in book.worksheets]
        except Exception as error:  # openpyxl raises whatever the damage happens to lead to
            raise damaged(file, "it is not a sound XLSX workbook") from error


def _sheet_lines(file: CardFile, sheet: Any) -> Iterator[Line]:
    sheet.reset_dimensions()  # some programs write a wrong size
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if cells := [_cell(value) for value in values[:_WIDEST]]:
            yield Line(f"{file.name}, {sheet.title} row {number}", cells)


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, date):
        value = f"{value:%Y-%m-%d}"
    # An apostrophe keeps a spreadsheet from reading "+1 ..." as a formula.
    text = "" if value is None else re.sub(r"^'(?=[-+=@\d])", "", str(value))
    return mended(text.replace("_x000D_", ""))
