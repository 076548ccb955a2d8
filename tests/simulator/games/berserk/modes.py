"""Playing plans in a process of their own, since Numba reads its switches once, on import."""

import os
import subprocess
import sys
from pathlib import Path

import msgspec

from simulator.engine.plan import Plan
from simulator.engine.tally import Tally
from simulator.games import SIMULATIONS


def tallies_with(switch, plans):
    done = subprocess.run(
        [sys.executable, "-m", __name__],
        input=msgspec.json.encode(plans),
        env=os.environ | {switch: "1"},
        cwd=Path(__file__).parents[4],
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr.decode()
    return msgspec.json.decode(done.stdout, type=list[Tally])


def tallies(plans):
    return [SIMULATIONS[plan.cards[0].card.game].play(plan, 0, plan.games) for plan in plans]


if __name__ == "__main__":
    given = msgspec.json.decode(sys.stdin.buffer.read(), type=list[Plan])
    sys.stdout.buffer.write(msgspec.json.encode(tallies(given)))
