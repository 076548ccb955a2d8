"""What a reader or a writer gathers on its way, told in a few sentences however long the file."""

from collections import Counter
from collections.abc import Iterable

from cards.collection.files.limits import check_rows
from cards.collection.files.rows import Dialect, Reading, Row, Unreadable

_MOST_REMARKS = 40
_LINES_NAMED = 5


class UnreadableError(Exception):
    """A row or a cell cannot be read; the message is a sentence that says why."""


class Findings:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self._unreadable: list[Unreadable] = []
        self._general: list[str] = []
        self._lines: dict[str, list[int]] = {}  # by remark

    def add(self, row: Row) -> None:
        self.rows.append(row)
        check_rows(len(self.rows) + len(self._unreadable))

    def refuse(self, line: int, text: str, reason: object) -> None:
        self._unreadable.append(Unreadable(line, text, str(reason)))
        check_rows(len(self.rows) + len(self._unreadable))

    def say(self, sentence: str) -> None:
        self._general.append(sentence)

    def remark(self, line: int, sentence: str) -> None:
        if sentence not in self._lines and len(self._lines) >= _MOST_REMARKS:
            sentence = "More of the same kinds."
        self._lines.setdefault(sentence, []).append(line)

    def reading(self, dialect: Dialect) -> Reading:
        placed = (
            f"Line{'s' * (len(lines) > 1)} {listed(map(str, lines), ', ')}: {sentence}"
            for sentence, lines in self._lines.items()
        )
        remarks = tuple(dict.fromkeys([*self._general, *placed]))
        return Reading(dialect, tuple(self.rows), tuple(self._unreadable), remarks)


class Losses:
    """What a dialect could not carry, with the cards that it concerns."""

    def __init__(self) -> None:
        self._names: dict[str, Counter[str]] = {}

    def add(self, sentence: str, row: Row) -> None:
        if sentence not in self._names:
            self._names[sentence] = Counter()
        self._names[sentence][row.name or f"{row.set_code} {row.number}"] += 1

    def warnings(self) -> tuple[str, ...]:
        return tuple(
            f"{sentence} ({names.total():,} row{'s' * (names.total() > 1)}: {listed(names, '; ')})."
            for sentence, names in self._names.items()
        )


def listed(words: Iterable[str], between: str) -> str:
    distinct = list(dict.fromkeys(words))
    more = len(distinct) - _LINES_NAMED
    return between.join(distinct[:_LINES_NAMED]) + (f" and {more:,} more" if more > 0 else "")


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text}”" if len(text) <= 60 else f"“{text[:59]}…”"
