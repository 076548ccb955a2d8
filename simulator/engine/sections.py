"""A report in shapes that any page or terminal can draw without knowing the game."""

from typing import Literal

from msgspec import Struct

from base.words import _, pgettext

Unit = Literal["number", "share"]  # a share runs from 0 to 1, and is shown as a percentage


class Figure(Struct, frozen=True):
    """One labelled value: a headline number, or a bar of a chart."""

    label: str
    value: int | float | None  # a stored count stays whole; None if there is nothing to measure
    unit: Unit = "number"
    interval: tuple[float, float] | None = None  # 95%; None where the value is exact

    @property
    def text(self) -> str:
        return show(self.value, self.unit)

    @property
    def top(self) -> float | None:
        """How far its bar reaches, with the interval's whisker."""
        return self.interval[1] if self.interval else self.value

    @property
    def interval_text(self) -> str:
        if not self.interval:
            return ""
        low, high = (show(end, self.unit) for end in self.interval)
        return _("{low} to {high}").format(low=low, high=high)


class Table(Struct, frozen=True):
    """Cells are ready to show."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Section(Struct, frozen=True, kw_only=True):
    """A title and a note over any of: headline figures, a bar chart, a table."""

    key: str  # stable, for anchors and for lining up several decks' reports
    title: str
    note: str = ""
    figures: tuple[Figure, ...] = ()
    bars: tuple[Figure, ...] = ()
    table: Table | None = None
    warning: bool = False  # the note limits how far the other figures can be trusted
    doubts: tuple[str, ...] = ()  # why it cannot be relied on; with any, it is shown on request


def show(value: float | None, unit: Unit = "number") -> str:
    return "–" if value is None else with_own_marks(_in_english(value, unit))


def with_own_marks(number: str) -> str:
    """A number that Python has formatted, with the reader's marks for decimals and thousands."""
    marks = pgettext("decimal mark", "."), pgettext("thousands separator", ",")
    return number.translate(dict(zip(map(ord, ".,"), marks, strict=True)))


def _in_english(value: float, unit: Unit) -> str:
    if unit == "number":
        return f"{value:,}" if isinstance(value, int) else f"{value:,.2f}"
    # Rounding must not make the rare look impossible, nor the likely certain.
    if 0 < value < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= value < 1 else f"{value:.1%}"
