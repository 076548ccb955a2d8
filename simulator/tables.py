"""Reports as tables: several decks side by side, and every figure as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from simulator.engine.estimates import Json
from simulator.engine.sections import Figure, Section, Table, show

_TURNS_COMPARED = 4


def side_by_side(reports: Sequence[Json]) -> Table:
    """A row for each deck, with its wins by each of the turns around the middle deck's mean."""
    means = sorted(filter(None, (report["win_turn"]["mean"] for report in reports)))
    first = max(1, int(means[len(means) // 2]) - 1) if means else 1
    turns = range(first, first + _TURNS_COMPARED)
    columns = ("Deck", "Games", "Mean win turn", "95% interval", *(f"By turn {t}" for t in turns))
    return Table((*columns, "Never won", "Modelled"), tuple(_row(each, turns) for each in reports))


def as_csv(decks: Iterable[tuple[str, Sequence[Section]]]) -> str:
    """One figure a row, unrounded; a table's cells come as the report shows them."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["deck", "section", "row", "figure", "value", "low", "high"])
    for deck, sections in decks:
        for section in sections:
            writer.writerows(map(_inert, (deck, section.title, *row)) for row in _cells(section))
    return text.getvalue()


def _row(report: Json, turns: range) -> tuple[str, ...]:
    wins, games, coverage = report["win_turn"], report["games"], report["coverage"]
    mean = Figure("", wins["mean"], interval=wins["interval"])
    won_by = (sum(n for turn, n in wins["counts"].items() if int(turn) <= last) for last in turns)
    shares = (show(n / games if games else None, "share") for n in (*won_by, wins["unfinished"]))
    modelled = f"{coverage['modelled']} of {coverage['total']}"
    return report["deck"], show(games), mean.text, mean.interval_text, *shares, modelled


def _cells(section: Section) -> Iterator[tuple[object, ...]]:
    for figure in (*section.figures, *section.bars):
        yield "", figure.label, figure.value, *(figure.interval or ("", ""))
    if table := section.table:
        for label, *cells in table.rows:
            for column, cell in zip(table.columns[1:], cells, strict=True):
                yield label, column, cell, "", ""


def _inert(cell: object) -> object:
    """A spreadsheet would run text that opens like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell
