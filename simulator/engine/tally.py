"""Named counts that add, so that a result does not depend on how its games were shared out."""

from itertools import zip_longest
from typing import Any, Self, cast

import numpy as np
from msgspec import Struct

from simulator.engine.state import Counts


class Tally(Struct, frozen=True):
    """Each name has a row of counts, without its trailing zeros. `Tally()` is no games."""

    counts: dict[str, tuple[int, ...]] = {}
    examples: dict[int, int] = {}  # for each result, the lowest number of a game that had it

    @classmethod
    def of(cls, counts: Counts) -> Self:
        """Every field of a game's counts, under its name; a grid's rows are “name.0”, “name.1”."""
        record = cast(Any, counts)
        rows: dict[str, Any] = {}
        for name in record.dtype.names:
            values = np.atleast_1d(record[name])
            if values.ndim == 1:
                rows[name] = values
            else:
                used = np.flatnonzero(values.any(axis=1))
                rows |= {f"{name}.{index}": values[index] for index in used}
        examples = rows.pop("examples")
        return cls(
            {name: _trimmed(row) for name, row in rows.items() if row.any()},
            {int(turn): int(examples[turn]) for turn in np.flatnonzero(rows["results"])},
        )

    def __add__(self, other: "Tally") -> "Tally":
        counts = {
            name: tuple(map(sum, zip_longest(self.row(name), other.row(name), fillvalue=0)))
            for name in sorted(self.counts | other.counts)
        }
        examples = {
            turn: min(self.examples.get(turn, game), game)
            for turn, game in sorted((self.examples | other.examples).items())
        }
        return Tally(counts, examples)

    @property
    def games(self) -> int:
        return self.at("games")

    def row(self, name: str) -> tuple[int, ...]:
        return self.counts.get(name, ())

    def at(self, name: str, index: int = 0) -> int:
        row = self.row(name)
        return row[index] if index < len(row) else 0


def _trimmed(row: Any) -> tuple[int, ...]:
    return tuple(row[: np.flatnonzero(row)[-1] + 1].tolist())
