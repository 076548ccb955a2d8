"""Playing variants of one deck on the same shuffles, within a budget of games."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from base.progress import Progress, silent
from base.words import _
from simulator.advisor.gains import Gain
from simulator.advisor.goals import Goal, Marks, Scores
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan
from simulator.engine.reports import win_turn
from simulator.engine.runner import Runner
from simulator.engine.simulation import Simulation
from simulator.engine.state import LOST, MOST_TURNS, UNFINISHED

T = TypeVar("T")
R = TypeVar("R")

# Games from this number on take no part in any choice, so a gain measured on them is unbiased.
FRESH = 5 * 10**9
FEWEST_GAMES = 400  # behind any interval

_CHUNKS_A_SECOND = 4  # of a game's own chunks: a budget that two cores play in 40% of its time
_PLAYING_SHARE = 0.8  # of the time, at most; the rest is for reading cards and laying out tables
_USUAL_TURNS = 8  # of the games that a chunk is sized for
_SLOWING = 1.5  # a game's work grows as this power of its turns, since the board fills up
_PILOT_CHUNKS = 0.25
_SAMPLE_OF_DEEP = 100  # games, where a chunk is too few to say how long they last
_LONGEST_SILENCE = 1  # seconds between reports of progress, by which a study is cancelled
_CLOCK_TICK = 0.01  # seconds; a shorter pilot may read as no time at all


@dataclass(frozen=True)
class Cores:
    """How many threads may play. No result depends on how many are free."""

    most: int = os.cpu_count() or 1
    share: Callable[[], int] | None = None  # what other jobs leave of them just now

    def free(self) -> int:
        return min(self.most, self.share()) if self.share else self.most


ALL_CORES = Cores()


class Trial:
    """One variant of the deck, seated once for each opponent."""

    def __init__(self, runners: Sequence[Runner], goal: Goal) -> None:
        self.runners, self.goal = runners, goal

    @property
    def listed(self) -> list[str]:
        return self.runners[0].listed

    def relist(self, keys: Sequence[str]) -> None:
        for runner in self.runners:
            runner.relist(keys)

    def marks(self, first: int, count: int) -> list[Marks]:
        return [runner.marks(first, count, self.goal.wants) for runner in self.runners]

    def scores(self, first: int, count: int) -> Scores:
        each = [self.goal.scores(marks) for marks in self.marks(first, count)]
        return np.asarray(np.mean(each, axis=0))


class Bench:
    """`games` is the budget. It is `cut_short` on a machine that is too slow for it.

    `beside` is another deck that will be measured, and may be much slower than any variant.
    """

    def __init__(
        self,
        simulation: Simulation,
        plan: Plan,
        goal: Goal,
        *,
        seconds: float,
        beside: Plan | None = None,
        cores: Cores = ALL_CORES,
        progress: Progress = silent,
    ) -> None:
        self.simulation, self.plan, self.goal = simulation, plan, goal
        self.seconds, self.cores, self.progress = seconds, cores, progress
        self.listed: list[str] = []
        self._next_game = 0
        simulation.get_ready(self.tables(plan)[0], progress)
        own = self.trial(plan)
        self.listed = own.listed
        self.chunk = max(1, simulation.chunk_size(self.tables(plan)[0]) // len(own.runners))
        self.looks_ahead = self.tables(plan)[0].looks_ahead
        self._sample = _SAMPLE_OF_DEEP // len(own.runners) if self.looks_ahead else self.chunk
        started = time.thread_time()
        results = self._pilot(own)
        self.games, self.cut_short = self._budget(results, time.thread_time() - started)
        if beside:
            results = np.concatenate([results, self._pilot(self.trial(beside))])
        # Any later turn would let a few lost games outweigh all the others.
        if slowest := int(results[results < LOST].max(initial=0)):
            self.goal = replace(goal, unwon_turn=slowest + 1)

    def value(self, plan: Plan, scores: Gain) -> Json:
        """How a deck does, from the mean of its scores. Its speed is told as in its report."""
        if self.goal.id != "speed":
            return {"value": round(scores.mean, 6), "interval": scores.interval}
        wins = win_turn(self.simulation.play(plan, 0, self._sample))
        return {
            "value": wins["mean"],
            "interval": wins["interval"],
            "win_turn": wins,
            "unwon_turn": self.goal.unwon_turn,
        }

    def tables(self, plan: Plan) -> list[Plan]:
        others = (self.plan,) if self.goal.measure.mirror else self.goal.against
        player = self.goal.opponent_player or plan.player
        return [replace(plan, against=(other.played_by(player),)) for other in others] or [plan]

    def for_searching(self) -> "Bench":
        """`deep` is too slow to try many variants, so `quick` finds those that it measures."""
        if not self.looks_ahead:
            return self
        return Bench(
            self.simulation,
            self.plan.played_by("quick"),
            replace(self.goal, opponent_player=None),
            seconds=self.seconds,
            cores=self.cores,
            progress=self.progress,
        )

    def trial(self, plan: Plan) -> Trial:
        """Lined up with the bench's own deck."""
        for table in self.tables(plan):
            self.simulation.check(table)
        trial = Trial([self.simulation.runner_for(table) for table in self.tables(plan)], self.goal)
        for runner in trial.runners:
            runner.line_up(self.listed)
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
        started: list[Future[R]] = []
        playing: set[Future[R]] = set()
        with ThreadPoolExecutor(self.cores.most) as pool:
            while playing or len(started) < len(items):
                room = max(0, self.cores.free() - len(playing))
                for item in items[len(started) : len(started) + room]:
                    started.append(pool.submit(work, item))
                    playing.add(started[-1])
                playing = wait(playing, _LONGEST_SILENCE, FIRST_COMPLETED).not_done
                done = (len(started) - len(playing)) / len(items)
                self.progress(doing, span[0] + (span[1] - span[0]) * done)
        return [each.result() for each in started]

    def pieces(self, games: range, variants: int = 1) -> list[range]:
        """The games in runs that take so many variants a moment, between reports of progress."""
        size = max(1, self.chunk // variants)
        return [games[at : at + size] for at in range(0, len(games), size)]

    def fresh_scores(
        self, plans: Sequence[Plan], count: int, span: tuple[float, float]
    ) -> list[Scores]:
        """Each plan's scores in the same games, which take no part in any choice."""
        games = range(FRESH, FRESH + count)
        return self.scores(plans, games, _("Measuring on fresh shuffles"), span)

    def scores(
        self, plans: Sequence[Plan], games: range, doing: str, span: tuple[float, float]
    ) -> list[Scores]:
        runs = self.pieces(games)

        def play(piece: tuple[Plan, range]) -> Scores:
            plan, run = piece
            return self.trial(plan).scores(run.start, len(run))

        played = self.each(play, [(plan, run) for plan in plans for run in runs], doing, span)
        step = len(runs)
        return [np.concatenate(played[at : at + step]) for at in range(0, len(played), step)]

    def _pilot(self, trial: Trial) -> Marks:
        games = max(1, int(self._sample * _PILOT_CHUNKS))
        return np.concatenate([marks["result"] for marks in trial.marks(0, games)])

    def _budget(self, results: Marks, seconds: float) -> tuple[int, bool]:
        """The games that fit the time, and whether this machine is too slow for them all.

        They follow from how long the deck's games last, and not from the clock.
        """
        pilot = len(results) / len(self.tables(self.plan))
        rate = pilot / max(seconds, _CLOCK_TICK) * self.cores.most
        pace = min(1, _USUAL_TURNS / _mean_turns(results, self.goal.measure.duel)) ** _SLOWING
        games = wanted = int(self.chunk * _CHUNKS_A_SECOND * self.seconds * pace)
        while games > max(FEWEST_GAMES, rate * self.seconds * _PLAYING_SHARE):
            games //= 2
        return games, games < wanted


def _mean_turns(results: Marks, duel: bool) -> float:
    """A lost game's length is not on record; a goldfish's may well end in an empty deck."""
    turns = np.where(results == UNFINISHED, MOST_TURNS, results)
    turns = turns[results != LOST] if duel else turns.clip(max=MOST_TURNS)
    return float(turns.mean()) if len(turns) else _USUAL_TURNS
