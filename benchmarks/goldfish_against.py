"""Each game's goldfish speed in this tree, as a share of its speed at a git revision.

    python -m benchmarks.goldfish_against REVISION [GAME ...] [--kernels FOLDER]

Two long-lived processes, one in each tree, take turns on one core at the same games of the same
real decks, so that whatever else the machine does slows both alike. A turn is one chunk of a job,
with the copying of its table. A round's ratio is that of their CPU times, averaged over the decks.
The figure is the median round, with the worst and the best.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

import msgspec

from benchmarks.real_decks import plans_of, spread
from simulator.engine.plan import Plan
from simulator.games import SIMULATIONS

DECKS = 8
TURNS = 40  # of each tree, for each game
TARGET = 0.9

_HERE = Path(__file__).parents[1]
# It runs in either tree, so it uses only what every revision has.
_TIMER = """
import sys, time, msgspec
from simulator.engine.plan import Plan
from simulator.games import SIMULATIONS

for line in sys.stdin:
    plan, first, count = msgspec.json.decode(line, type=tuple[Plan, int, int])
    simulation = SIMULATIONS[plan.cards[0].card.game]
    simulation.play(plan, first, 0)  # compiles the kernels and the cards, which is done once
    started = time.process_time()
    simulation.play(plan, first, count)
    print(time.process_time() - started, flush=True)
"""


@dataclass(frozen=True)
class Tree:
    asked: IO[bytes]
    answers: IO[bytes]

    def seconds(self, plan: Plan, first: int, count: int) -> float:
        self.asked.write(msgspec.json.encode((plan, first, count)) + b"\n")
        self.asked.flush()
        if not (answer := self.answers.readline()):
            sys.exit(f"A tree could not play “{plan.deck}”; its error is above.")
        return float(answer)


@contextmanager
def playing_in(folder: Path, settings: dict[str, str]) -> Iterator[Tree]:
    with subprocess.Popen(
        [sys.executable, "-c", _TIMER],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)} | settings,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        yield Tree(cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout))


def share_of_speed(now: Tree, then: Tree, plan: Plan, count: int, round_number: int) -> float:
    order = (now, then) if round_number % 2 else (then, now)
    seconds = {tree: tree.seconds(plan, round_number * count, count) for tree in order}
    return seconds[then] / seconds[now]


def line(game: str, now: Tree, then: Tree) -> str:
    decks, count = spread(plans_of(game), DECKS), SIMULATIONS[game].chunk_games
    rounds = [
        [share_of_speed(now, then, plan, count, number) for plan in decks]
        for number in range(TURNS // len(decks))
    ]
    means = [statistics.geometric_mean(shares) for shares in rounds]
    low, middle, high = min(means), statistics.median(means), max(means)
    by_deck = [statistics.median(shares) for shares in zip(*rounds, strict=True)]
    return (
        f"{game:8}{middle:5.0%} ({low:.0%} to {high:.0%}; target {TARGET:.0%})"
        f"   its {len(decks)} decks: {min(by_deck):.0%} to {max(by_deck):.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("revision")
    parser.add_argument("games", nargs="*", default=list(SIMULATIONS))
    parser.add_argument("--kernels", type=Path, help="keep the revision's compiled kernels here")
    options = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):  # cores differ, by what their neighbours are doing
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", options.revision], cwd=_HERE)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        kernels = (options.kernels or Path(folder, "kernels")).resolve()
        with (
            playing_in(_HERE, {}) as now,
            playing_in(Path(folder), {"DECKWRIGHT_KERNEL_CACHE": str(kernels)}) as then,
        ):
            for game in options.games:
                print(line(game, now, then), flush=True)


if __name__ == "__main__":
    main()
