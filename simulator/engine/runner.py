"""A table that is laid out, and what can be done at it."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from simulator.engine.boards import Board
from simulator.engine.loading import load_keep_rule
from simulator.engine.overlays import overlay
from simulator.engine.plan import Want
from simulator.engine.records import fill
from simulator.engine.replays import Event, Replay, Turn, watching
from simulator.engine.state import MARKED_GAMES, OTHER_RESULTS, WIN_TURNS, AnyTable, Pile
from simulator.engine.tally import Tally


@dataclass(frozen=True)
class Runner:
    """Used by one thread at a time. `sentence` and `board` are called as each event happens."""

    table: AnyTable
    entry: Callable[[Any, int, int], None]  # plays (table, first game, count)
    keys: Sequence[str]  # the key of the card in each of seat 0's rows
    sentence: Callable[[Event], str]  # empty for an event that is not worth a line
    board: Callable[[], Board]

    @property
    def decklist(self) -> Pile:
        """Seat 0's."""
        return cast(Pile, cast(Any, self.table).seats[0].deck.listed)

    @property
    def places(self) -> NDArray[np.int64]:
        """The row at each place of seat 0's list, from which shuffles pick. It can be written to.

        Two lists that agree in most places are dealt mostly the same games.
        """
        listed = cast(Any, self.decklist)
        return cast(NDArray[np.int64], listed.cards[: listed.count])

    @property
    def listed(self) -> list[str]:
        """The key of the card at each of the `places`."""
        return [self.keys[row] for row in self.places]

    def relist(self, keys: Sequence[str]) -> None:
        """Deal from these cards from now on. Each must have a row on the table."""
        rows = {key: row for row, key in reversed(list(enumerate(self.keys)))}
        fill(self.decklist.cards, [rows[key] for key in keys])
        self.decklist.count = len(keys)

    def line_up(self, model: Sequence[str]) -> None:
        """Move each card that another deck's `listed` has too into that deck's place for it."""
        rows: dict[str, list[int]] = defaultdict(list)
        for row in self.places:
            rows[self.keys[row]].append(int(row))
        size = len(self.places)
        wanted = [*model[:size], *[""] * (size - len(model))]
        matched = [rows[key].pop() if rows[key] else None for key in wanted]
        others = (row for left in rows.values() for row in left)
        self.places[:] = [next(others) if row is None else row for row in matched]

    def play(self, first: int, count: int) -> Tally:
        self.entry(self.table, first, count)
        return Tally.of(self.table.counts)

    def marks(self, first: int, count: int, goal: Sequence[Want] = ()) -> NDArray[Any]:
        """A `Mark` for each game. The goal's wants have no upper limits."""
        marks = self.table.log.marks
        load_keep_rule(marks.goal, goal, self.keys)
        written = cast(Any, marks.games)
        found = np.zeros(count, written.dtype)
        for start in range(0, count, MARKED_GAMES):
            size = min(MARKED_GAMES, count - start)
            written[:size] = found[start : start + size]
            marks.on, marks.count = True, 0
            self.entry(self.table, first + start, size)
            found[start : start + size] = written[:size]
        return found

    def watch(self, game: int, watch: Callable[[Event], None]) -> int:
        """Play one game through the same kernels as plain Python, and return its result."""
        with watching(watch):
            inspect.unwrap(self.entry)(overlay(self.table), game, 1)
        (result,) = Tally.of(self.table.counts).examples
        return result

    def tell(self, game: int, hear: Callable[[Event, str, Callable[[], Board]], None]) -> int:
        """Play one game, passing on each line with its event and a way to draw the board."""

        def watch(event: Event) -> None:
            if line := self.sentence(event):
                hear(event, line, self.board)

        return self.watch(game, watch)

    def replay(self, game: int, *, boards: bool = False) -> Replay:
        told: list[tuple[Event, str]] = []
        seen: list[Board] = []

        def hear(event: Event, line: str, board: Callable[[], Board]) -> None:
            told.append((event, line))
            if boards:
                seen.append(board())

        result = self.tell(game, hear)
        turns = tuple(
            Turn(turn, seat, tuple(line for _, line in lines))
            for (turn, seat), lines in groupby(told, lambda each: (each[0].turn, each[0].seat))
        )
        win_turn = result if result in WIN_TURNS else None
        return Replay(game, OTHER_RESULTS.get(result, "won"), win_turn, turns, tuple(seen))
