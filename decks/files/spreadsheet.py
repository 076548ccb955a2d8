"""CSV with a header row: ours, and the exports of deck sites and collection apps."""

import csv
import io
from collections.abc import Iterator

from cards.names import name_key
from cards.tables.formulas import inert, restored
from cards.tables.lines import SEPARATORS, Line, TableError, csv_lines
from decks.files.listing import Listing, Mention, line_at, listed, one_line, quoted
from decks.files.text.headings import is_aside, is_total, zone_named
from decks.files.writer import Detail, Export, Writer
from decks.lists import Zone
from deckwright.errors import UserError
from deckwright.words import _

# The titles that each column goes by, as `name_key`s; the earlier wins where a file has two.
_COLUMNS = {
    "name": ("cardname", "name", "card", "название", "карта", "имя"),
    "count": ("count", "quantity", "qty", "amount", "copies", "количество", "колво"),
    "zone": ("zone", "board", "section", "зона"),
    "set": ("setcode", "editioncode", "setid", "set", "edition", "setname", "editionname"),
    "number": ("collectornumber", "cardnumber", "number", "номер"),
    "finish": ("finish", "foil", "printing"),
    "tags": ("tags", "categories", "category"),
    "card_key": ("cardkey",),
    "printing_key": ("printingkey", "scryfallid"),
}
_HEADER = ("Count", "Name", "Zone", "Set", "Number", "Finish", "Tags", "Card key", "Printing key")
_HEADER_WITHIN = 10  # rows; people put a title above the table
_FOIL_WORDS = {"foil", "true", "yes", "1"}


def read(lines: list[str]) -> Listing | None:
    for index, line in enumerate(lines[:_HEADER_WITHIN]):
        for delimiter in SEPARATORS:
            columns = _columns(line, delimiter)
            if "name" in columns and len(columns) > 1:
                return _table(lines, index, delimiter, columns)
            if "count" in columns and len(columns) > 1:
                raise UserError(
                    _("Line {line} heads a table that has no “Name” column.").format(line=index + 1)
                )
    return None


def _columns(line: str, delimiter: str) -> dict[str, int]:
    if line.startswith(("//", "# ")) or line[:1].isdecimal():
        return {}
    titles = [name_key(cell) for cell in line.split(delimiter)]
    return {
        column: titles.index(title)
        for column, known in _COLUMNS.items()
        for title in reversed(known)
        if title in titles
    }


def _table(lines: list[str], header: int, delimiter: str, columns: dict[str, int]) -> Listing:
    listing = Listing("csv")
    for number, line in enumerate(lines[:header], 1):
        text = one_line(line.strip(f'{delimiter}" '))
        if text and not text.lower().startswith("sep="):
            listing.unread(line_at(number), text, _("it is above the table's header"))
    width = len(lines[header].split(delimiter))
    for number, row, _text in _rows(lines, header + 1, delimiter):
        where = line_at(number)
        cells = {name: _cell(row[at]) if at < len(row) else "" for name, at in columns.items()}
        if any(cell.strip() for cell in row[width:]):
            reason = _(
                "it has more cells than the header; put a name with “{delimiter}” in quotes"
            ).format(delimiter=delimiter)
            listing.unread(where, delimiter.join(row), reason)
        elif not _is_furniture(row, cells["name"]):
            _add(listing, where, cells)
    if "card_key" in columns and listing.mentions:  # ours, where an empty zone is meant to be empty
        listing.declared = set(Zone)
    return listing


def _is_furniture(row: list[str], name: str) -> bool:
    """A repeated header, a total, or the rule under the header of a Markdown table."""
    is_rule = not "".join(row).strip("-: ")
    return is_rule or name_key(name) in _COLUMNS["name"] or any(map(is_total, row[:2]))


def _rows(lines: list[str], start: int, delimiter: str) -> Iterator[Line]:
    try:
        yield from csv_lines([f"{line}\n" for line in lines], delimiter, start)
    except TableError as error:
        raise UserError(_("The CSV cannot be read: {cause}.").format(cause=error)) from error


def _cell(text: str) -> str:
    return restored(one_line(text))


def _add(listing: Listing, where: str, cells: dict[str, str]) -> None:
    name, board = cells["name"], cells.get("zone", "")
    if is_aside(board):
        listing.left_out(board, [name])
        return
    count = listing.count(where, name, cells.get("count") or "1")
    if count is None:
        return
    if name and cells.get("count") == "":
        listing.warn(
            "count",
            _("{where} has no count, so one {name} was read.").format(
                where=where, name=quoted(name)
            ),
        )
    if board and not zone_named(board):
        listing.warn(
            "unknown-zone",
            _("{where}: {board} is not a zone, and was ignored.").format(
                where=where, board=quoted(board)
            ),
        )
    tags = [tag.strip() for tag in cells.get("tags", "").split(",") if tag.strip()]
    zone = zone_named(board)
    if "zone" not in cells:  # Archidekt has no such column: a category is the zone
        zone = next(filter(None, map(zone_named, tags)), None)
        tags = [tag for tag in tags if not zone_named(tag)]
    finish = cells.get("finish", "").lower()
    listing.add(
        Mention(
            where=where,
            count=count,
            name=name,
            zone=zone,
            set_code=cells.get("set", ""),
            number=cells.get("number", ""),
            card_key=cells.get("card_key", ""),
            printing_key=cells.get("printing_key", ""),
            finish="etched" if "etched" in finish else "foil" if finish in _FOIL_WORDS else "",
            tags=tuple(dict.fromkeys(tags)),
            exact="card_key" in cells,
        )
    )


def _write(export: Export) -> str:
    if parted := [tag for entry in export.deck.entries for tag in entry.tags if "," in tag]:
        export.warn(
            "dropped-detail",
            _("Commas part tags, so these lost theirs: {names}.").format(names=listed(parted)),
        )
    out = io.StringIO()
    table = csv.writer(out)
    table.writerow(_HEADER)
    for entry in export.deck.entries:
        printing = entry.printing
        place = (printing.set_code, printing.number) if printing else ("", "")
        tags = ", ".join(one_line(tag.replace(",", " ")) for tag in entry.tags)
        keys = [facts.key if facts else "" for facts in (entry.card, printing)]
        cells = [entry.name, entry.zone.value, *place, entry.finish, tags, *keys]
        table.writerow([entry.count, *map(inert, cells)])
    text = out.getvalue()
    return text if text.isascii() else f"\ufeff{text}"  # Excel takes UTF-8 only with its mark


WRITER = Writer(
    "csv",
    "CSV",
    "csv",
    _write,
    media_type="text/csv; charset=utf-8",
    keeps=frozenset({Detail.PRINTINGS, Detail.FINISHES, Detail.TAGS}),
)
