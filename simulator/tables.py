"""Reports as tables: several decks side by side, and every figure as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from cards.tables.formulas import inert
from deckwright.words import _
from simulator.engine.duels import win_rate
from simulator.engine.estimates import Json, figure
from simulator.engine.reports import LOW_COVERAGE, modelled_share
from simulator.engine.sections import Figure, Section, Table, show

_TURNS_COMPARED = 4


def side_by_side(reports: Sequence[Json]) -> Table:
    """A row for each deck: its win rates, or its wins by each turn near the middle deck's mean."""
    # xgettext: no-python-format
    interval = _("95% interval")
    if reports and "duel" in reports[0]:
        columns = _("Win rate"), interval, _("Going first"), _("Not going first")
        return _table((*columns, _("Draws")), reports, map(_duel_cells, reports))
    means = sorted(filter(None, (report["win_turn"]["mean"] for report in reports)))
    first = max(1, int(means[len(means) // 2]) - 1) if means else 1
    turns = range(first, first + _TURNS_COMPARED)
    by_turn = (_("By turn {turn}").format(turn=turn) for turn in turns)
    rows = (_goldfish_cells(report, turns) for report in reports)
    return _table((_("Mean win turn"), interval, *by_turn, _("Never won")), reports, rows)


def headline(report: Json) -> Figure:
    if "duel" in report:
        return win_rate(_("Win rate"), report["duel"])
    return figure(_("Mean win turn"), report["win_turn"])


def poorly_modelled(reports: Sequence[Json]) -> list[str]:
    """The decks, on either side, whose coverage is low."""
    seats = (seat for report in reports for seat in (report, *report.get("against", ())))
    low = (seat["deck"] for seat in seats if modelled_share(seat["coverage"]) < LOW_COVERAGE)
    return list(dict.fromkeys(low))


def as_csv(decks: Iterable[tuple[str, Sequence[Section]]]) -> str:
    """One figure a row, unrounded; a table's cells come as the report shows them."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["deck", "section", "row", "figure", "value", "low", "high"])
    for deck, sections in decks:
        for section in sections:
            for row in _cells(section):
                cells = deck, section.title, *row
                writer.writerow(inert(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue()


def _table(columns: Sequence[str], reports: Sequence[Json], rows: Iterable[Sequence[str]]) -> Table:
    modelled = _("{modelled} of {total}")
    return Table(
        (_("Deck"), _("Games"), *columns, _("Modelled")),
        tuple(
            (report["deck"], show(report["games"]), *row, modelled.format(**report["coverage"]))
            for report, row in zip(reports, rows, strict=True)
        ),
    )


def _goldfish_cells(report: Json, turns: range) -> tuple[str, ...]:
    wins, games = report["win_turn"], report["games"]
    mean = figure("", wins)
    won_by = (sum(n for turn, n in wins["counts"].items() if int(turn) <= last) for last in turns)
    shares = (show(n / games if games else None, "share") for n in (*won_by, wins["unfinished"]))
    return mean.text, mean.interval_text, *shares


def _duel_cells(report: Json) -> tuple[str, ...]:
    duel = report["duel"]
    whole, first, second = (win_rate("", part) for part in (duel, duel["first"], duel["second"]))
    return whole.text, whole.interval_text, first.text, second.text, show(duel["draws"])


def _cells(section: Section) -> Iterator[tuple[object, ...]]:
    for each in (*section.figures, *section.bars):
        yield "", each.label, each.value, *(each.interval or ("", ""))
    if table := section.table:
        for label, *cells in table.rows:
            for column, cell in zip(table.columns[1:], cells, strict=True):
                yield label, column, cell, "", ""
