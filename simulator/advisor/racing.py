"""Successive halving: all play the same games, and after each round the weaker half leaves."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil, log2
from typing import Generic, TypeVar

from deckwright.errors import UserError
from deckwright.words import _
from simulator.advisor.bench import Bench, Trial
from simulator.engine.plan import Plan

T = TypeVar("T")

_FEWEST_A_ROUND = 32


@dataclass
class _Runner(Generic[T]):
    change: T
    trial: Trial
    total: float = 0


def race(
    bench: Bench, entrants: Sequence[tuple[T, Plan]], *, keep: int, span: tuple[float, float]
) -> list[T]:
    """The best `keep` changes, best first; of equals, the earlier.

    `span` is the race's part of the study: of its budget, and of its progress.
    """
    rounds = max(1, ceil(log2(max(1, len(entrants)) / keep)))
    step = (span[1] - span[0]) / (rounds + 1)
    runners = _seated(bench, entrants, span[0], step)
    for number in range(1, rounds + 1 if len(runners) > 1 else 0):
        budget = int(bench.games * (span[1] - span[0]) / rounds)
        count = max(_FEWEST_A_ROUND, budget // len(runners) // 2 * 2)
        doing = _("Racing the candidates: {left} left").format(left=len(runners))
        part = span[0] + step * number, span[0] + step * (number + 1)
        totals = bench.each(_total_of(bench.unplayed_games(count)), runners, doing, part)
        for runner, total in zip(runners, totals, strict=True):
            runner.total += total
        runners.sort(key=lambda runner: -runner.total)
        del runners[max(keep, ceil(len(runners) / 2)) :]
    return [runner.change for runner in runners[:keep]]


def _total_of(games: range) -> Callable[[_Runner[T]], float]:
    return lambda runner: float(runner.trial.scores(games.start, len(games)).sum())


def _seated(
    bench: Bench, entrants: Sequence[tuple[T, Plan]], start: float, step: float
) -> list[_Runner[T]]:
    """All are lined up with the first, so that what they have in common falls alike."""
    runners: list[_Runner[T]] = []
    model: list[str] = []
    for done, (change, plan) in enumerate(entrants):
        bench.progress(_("Seating the candidates"), start + step * done / len(entrants))
        # A change that takes the deck past what the simulator can hold is no candidate.
        with suppress(UserError):
            runners.append(_Runner(change, bench.trial(plan, model)))
            model = model or runners[0].trial.listed
    return runners
