"""Playing variants of one deck on the same shuffles, within a budget of games."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from deckwright.progress import Progress, silent
from deckwright.words import _
from simulator.advisor.goals import Goal, Marks, Scores
from simulator.engine.plan import Plan
from simulator.engine.simulation import Simulation
from simulator.engine.sitting import Sitting

T = TypeVar("T")
R = TypeVar("R")

# Games from this number on take no part in any choice, so a gain measured on them is unbiased.
FRESH = 5 * 10**9
FEWEST_GAMES = 400  # behind any interval

_CHUNKS_A_SECOND = 3  # of a game's own chunks: a budget that two cores play in a third of its time
_PLAYING_SHARE = 0.6  # of the time; the rest is for laying out tables
_PILOT_CHUNKS = 0.25
_CLOCK_TICK = 0.01  # seconds; a shorter pilot may read as no time at all
_LARGEST_PIECE = 50_000  # games played between two reports of progress


class Trial:
    """One variant of the deck, seated once for each opponent."""

    def __init__(self, sittings: Sequence[Sitting], goal: Goal) -> None:
        self.sittings, self.goal = sittings, goal

    @property
    def listed(self) -> list[str]:
        return self.sittings[0].listed

    def marks(self, first: int, count: int) -> list[Marks]:
        return [sitting.marks(first, count, self.goal.wants) for sitting in self.sittings]

    def scores(self, first: int, count: int) -> Scores:
        each = [self.goal.scores(marks) for marks in self.marks(first, count)]
        return np.asarray(np.mean(each, axis=0))


class Bench:
    """`games` is the budget. It follows from `seconds` alone, unless this machine is too slow."""

    def __init__(
        self,
        simulation: Simulation,
        plan: Plan,
        goal: Goal,
        *,
        seconds: float,
        workers: int = 1,
        progress: Progress = silent,
    ) -> None:
        self.simulation, self.plan, self.goal = simulation, plan, goal
        self.seconds, self.workers, self.progress = seconds, workers, progress
        self._model: list[str] = []
        self._next_game = 0
        simulation.get_ready(self.tables(plan)[0], progress)
        own = self.trial(plan)
        self._model = own.listed
        chunk = simulation.chunk_size(self.tables(plan)[0]) / len(own.sittings)
        self.games = self._affordable(own, int(chunk * _CHUNKS_A_SECOND * seconds), chunk)

    def tables(self, plan: Plan) -> list[Plan]:
        return [replace(plan, against=(other,)) for other in self.goal.against] or [plan]

    def check(self, plan: Plan) -> None:
        for table in self.tables(plan):
            self.simulation.check(table)

    def trial(self, plan: Plan, model: Sequence[str] = ()) -> Trial:
        """Lined up with the model, or else with the bench's own deck."""
        self.check(plan)
        trial = Trial([self.simulation.sit(table) for table in self.tables(plan)], self.goal)
        for sitting in trial.sittings:
            sitting.line_up(model or self._model)
        return trial

    def unplayed_games(self, count: int) -> range:
        """Numbers that no race has used, so that luck in one does not carry over to the next."""
        self._next_game += count
        return range(self._next_game - count, self._next_game)

    def share(self, part: float, among: int = 1) -> int:
        """Games for each of so many variants, from a part of the budget; even, for fair seats."""
        return max(FEWEST_GAMES, int(self.games * part / among) // 2 * 2)

    def each(
        self, work: Callable[[T], R], items: Sequence[T], doing: str, span: tuple[float, float]
    ) -> list[R]:
        """The work done on threads, reported as the part of the whole study that `span` gives."""
        results: list[R] = []
        pool = ThreadPoolExecutor(self.workers)
        try:
            for result in pool.map(work, items):
                results.append(result)
                self.progress(doing, span[0] + (span[1] - span[0]) * len(results) / len(items))
        finally:
            pool.shutdown(cancel_futures=True)
        return results

    def fresh_scores(
        self, plans: Sequence[Plan], count: int, span: tuple[float, float]
    ) -> list[Scores]:
        """Each plan's scores in the same fresh games."""
        size = min(_LARGEST_PIECE, -(-count // self.workers))
        starts = range(0, count, size)

        def play(piece: tuple[Plan, int]) -> Scores:
            plan, start = piece
            return self.trial(plan).scores(FRESH + start, min(size, count - start))

        pieces = [(plan, start) for plan in plans for start in starts]
        played = self.each(play, pieces, _("Measuring on fresh shuffles"), span)
        step = len(starts)
        return [np.concatenate(played[at : at + step]) for at in range(0, len(played), step)]

    def _affordable(self, own: Trial, games: int, chunk: float) -> int:
        """Halved rather than scaled, and by CPU time, so that a seed repeats its result."""
        pilot, started = max(1, int(chunk * _PILOT_CHUNKS)), time.thread_time()
        own.scores(0, pilot)
        rate = pilot / max(time.thread_time() - started, _CLOCK_TICK) * self.workers
        while games > rate * self.seconds * _PLAYING_SHARE and games > FEWEST_GAMES:
            games //= 2
        return games
