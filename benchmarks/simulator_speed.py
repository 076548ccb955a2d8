"""How fast each game is played, on real decks, beside the same code with the JIT off.

Each figure is the median over up to eight decks spread through the real ones; in duels each
meets the next. One core's figures are CPU time. Two threads are timed by the clock, beside one.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import time

import msgspec
from msgspec.structs import replace

from benchmarks.real_decks import paired, plans_of, spread
from simulator.engine.plan import Plan
from simulator.engine.running import run
from simulator.games import SIMULATIONS

DECKS = 8
SECONDS_A_DECK = 0.3


def games_a_second(plan: Plan) -> float:
    simulation = SIMULATIONS[plan.cards[0].card.game]
    simulation.play(plan, 0, 0)
    count = 1
    while True:
        started = time.process_time()
        simulation.play(plan, 0, count)
        if (seconds := time.process_time() - started) >= SECONDS_A_DECK:
            return count / seconds
        count *= 2


def without_the_jit(plans: tuple[Plan, ...]) -> list[float]:
    command = [sys.executable, "-m", "benchmarks.simulator_speed", "--rates-of-standard-input"]
    settings = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    output = subprocess.check_output(command, input=msgspec.json.encode(plans), env=settings)
    return json.loads(output)


def line(label: str, plans: tuple[Plan, ...], target: int) -> str:
    rates = [games_a_second(plan) for plan in plans]
    ratios = [fast / slow for fast, slow in zip(rates, without_the_jit(plans), strict=True)]
    spread_of = f"({min(rates):,.0f} to {max(rates):,.0f})"
    ratio = f"{statistics.median(ratios):,.0f} times the JIT off (target {target})"
    return f"{label:18}{statistics.median(rates):>10,.0f} games/s {spread_of:26}{ratio}"


def scaling() -> None:
    simulation, plan = SIMULATIONS["dm"], replace(plans_of("dm")[0], games=3_000_000)
    ratios = [
        run(simulation, plan, 1)["seconds"] / run(simulation, plan, 2)["seconds"] for _ in range(3)
    ]
    print(f"two threads: {statistics.median(ratios):.2f} times one (target 1.8)")
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    run(simulation, replace(plan, games=10 * plan.games), 2)
    after = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory after ten times the games: {after / before:.3f} times (target 1)")


def main() -> None:
    if sys.argv[1:] == ["--rates-of-standard-input"]:
        plans = msgspec.json.decode(sys.stdin.buffer.read(), type=list[Plan])
        return print(json.dumps([games_a_second(plan) for plan in plans]))
    scaling()
    for game in sys.argv[1:] or SIMULATIONS:
        plans = spread(plans_of(game), DECKS)
        print(line(f"{game} goldfish", plans, 50))
        print(line(f"{game} duels", paired(plans), 30))
    return None


if __name__ == "__main__":
    main()
