"""Fits the weights by which `deep` judges a position, and prints them for `policy/deep/tempers.py`.

    python -m benchmarks.deep_weights [GAMES OF EACH DECK]

`quick` plays the mirrors of today's decks, and a logistic regression tells the winner from the
signs at the start of a turn. In a mirror no sign can stand for "the better deck". No result of a
real tournament is used.
"""

import sys
from collections.abc import Iterable, Iterator
from typing import cast

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from simulator.engine.overlays import overlay
from simulator.engine.plan import Plan
from simulator.games import SIMULATIONS
from simulator.games.mtg.policy.deep.position import read_signs
from simulator.games.mtg.policy.deep.signs import Sign
from simulator.games.mtg.state import Table
from tests.simulator.games.mtg.decks import todays_plans

GAMES = 200
STRIDE = 3  # turns between two positions of a game: odd, so that both players are to move
LAST_TURN = 26
RIDGE = 5.0

Numbers = NDArray[np.float64]


def leads(plan: Plan, games: int) -> Iterator[Numbers]:
    """The winner's signs less the loser's."""
    runner = SIMULATIONS["mtg"].runner_for(replace(plan, against=(plan,)))
    table = cast(Table, overlay(runner.table))
    for game in range(games):
        seen = []
        for horizon in [*range(2 + game % STRIDE, LAST_TURN, STRIDE), 0]:
            table.horizon = horizon
            runner.entry(table, game, 1)
            if table.now.over:
                break
            seen.append(_signs(table, 1) - _signs(table, 2))
        ahead = table.now.seats[2].lost - table.now.seats[1].lost
        yield from (ahead * each for each in seen if ahead)


def _signs(table: Table, player: int) -> Numbers:
    read_signs(table, player)
    return np.array(table.scales.signs, float)


def fit(rows: Numbers) -> Numbers:
    """By Newton's method."""
    weights = np.zeros(len(Sign))
    for _ in range(12):
        miss = 1 / (1 + np.exp(rows @ weights))
        curve = rows.T * (miss * (1 - miss)) @ rows + RIDGE * np.eye(len(Sign))
        weights += np.linalg.solve(curve, rows.T @ miss - RIDGE * weights)
    return weights


def report(plans: Iterable[Plan], games: int) -> None:
    decks = [np.array(list(leads(plan, games))).reshape(-1, len(Sign)) for plan in plans]
    for sign, weight in zip(Sign, fit(np.concatenate(decks)), strict=True):
        print(f"    Sign.{sign.name}: {round(1000 * weight)},")
    held_out = np.concatenate(decks[1::2]) @ fit(np.concatenate(decks[::2]))
    print(f"Fitted to half of the decks, it picks the winner in {(held_out > 0).mean():.1%}")
    print(f"of the other half's {len(held_out):,} positions.")


if __name__ == "__main__":
    report(todays_plans().values(), int(sys.argv[1]) if sys.argv[1:] else GAMES)
