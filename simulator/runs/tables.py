"""Reports as tables: several decks side by side, and every figure as CSV."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import median_high

from base.files.formulas import inert
from base.words import _
from simulator.engine.duels import win_rate
from simulator.engine.estimates import Json, figure, share_of
from simulator.engine.reports import median_turn, won_by
from simulator.engine.sections import Figure, Section, Table, show

_TURNS_COMPARED = 4

_Columns = tuple[
    tuple[str, ...], Callable[[Json], tuple[str, ...]]
]  # headings, and a report's cells


def side_by_side(reports: Sequence[Json], *, untrusted: bool = False) -> Table:
    """A row for each deck: its win rates, or its wins by each turn near the middle deck's usual.

    Those of a report that is not trusted are held back, unless `untrusted` asks for them.
    """
    shown = [report for report in reports if untrusted or report["trusted"]]
    sound = [] if len(shown) == len(reports) else [_sound_figures(each) for each in reports]
    columns, cells = (
        _duel_columns(reports[0]) if reports and "duel" in reports[0] else _turn_columns(shown)
    )
    held_back = (_("Held back"), *[""] * (len(columns) - 1))
    modelled = _("{modelled} of {total}")
    return Table(
        (
            _("Deck"),
            _("Matches") if reports and "match" in reports[0] else _("Games"),
            *(sound[0] if sound else ()),
            *columns,
            _("Modelled"),
        ),
        tuple(
            (
                report["deck"],
                show(report["games"]),
                *(sound[place].values() if sound else ()),
                *(cells(report) if untrusted or report["trusted"] else held_back),
                modelled.format(**report["coverage"]),
            )
            for place, report in enumerate(reports)
        ),
    )


def headline(report: Json) -> Figure:
    if "duel" in report:
        return win_rate(_("Matches won") if "match" in report else _("Win rate"), report["duel"])
    return won_by(report["win_turn"], median_turn(report["win_turn"]))


def as_csv(decks: Iterable[tuple[str, Sequence[Section]]]) -> str:
    """One figure a row, unrounded; a table's cells come as the report shows them.

    Each row says whether it can be relied on, since a spreadsheet may show it without the others.
    """
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["deck", "section", "row", "figure", "value", "low", "high", "trusted", "why"])
    for deck, sections in decks:
        for section in sections:
            trust = "false" if section.doubts else "true", " ".join(section.doubts)
            for row in _cells(section):
                cells = deck, section.title, *row, *trust
                writer.writerow(inert(cell) if isinstance(cell, str) else cell for cell in cells)
    return text.getvalue()


def _sound_figures(report: Json) -> dict[str, str]:
    """What rests on hands and mana alone, by its heading."""
    figures = {}
    if "mulligans" in report:
        figures[_("Games with a mulligan")] = show(report["mulligans"]["rate"]["share"], "share")
    if "squad" in report:
        figures[_("Crystals spent")] = show(report["squad"]["crystals"]["mean"])
    if "on_curve" in report:
        figures[_("On curve")] = show(report.get("on_curve_share"), "share")
    return figures


def _turn_columns(reports: Sequence[Json]) -> _Columns:
    usual = [median_turn(each["win_turn"]) for each in reports if each["win_turn"]["counts"]]
    first = max(1, median_high(usual) - 1) if usual else 1
    turns = range(first, first + _TURNS_COMPARED) if usual else range(0)

    def cells(report: Json) -> tuple[str, ...]:
        wins = report["win_turn"]
        never, mean = figure("", share_of(wins["unfinished"], report["games"])), figure("", wins)
        by_turn = (won_by(wins, turn).text for turn in turns)
        return *by_turn, never.text, mean.text, mean.interval_text

    headings = (_("Won by turn {turn}").format(turn=turn) for turn in turns)
    # xgettext: no-python-format
    return (*headings, _("Never won"), _("Mean win turn"), _("95% interval")), cells


def _duel_columns(report: Json) -> _Columns:
    rate = _("The survivors' win rate") if "horde" in report else _("Win rate")
    # xgettext: no-python-format
    interval = _("95% interval")
    return (
        rate,
        interval,
        _("Going first"),
        _("Not going first"),
        _("Draws"),
    ), _duel_cells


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
