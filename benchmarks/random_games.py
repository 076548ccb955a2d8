"""Plays random games of Magic as plain Python, checking the invariants at every choice.

python -m benchmarks.random_games [FIRST [COUNT]]
"""

import sys

from simulator.core.codes import Capacity
from tests.simulator.games.mtg.referee.invariants import RandomGame, match

MOST_CHOICES = 400  # in one game


def main(first: int = 0, count: int = 200) -> None:
    choices = faults = 0
    for number in range(first, first + count):
        game = RandomGame(match(number), number)
        try:
            choices += game.play(MOST_CHOICES)
        except AssertionError as fault:
            faults += 1
            print(f"game {number}: {fault!r}", flush=True)
        if outgrown := game.game.now.outgrown:
            print(f"game {number}: too many {Capacity(outgrown).name.lower()}", flush=True)
    print(f"{count:,} games, {choices:,} choices, {faults} faults; the target is none")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
