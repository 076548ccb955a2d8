"""How fast each game is played on real decks: duels beside goldfish, and two threads beside one.

Each figure is the median over up to eight decks spread through the real ones; in duels each
meets the next. One core's figures are CPU time. Two threads are timed by the clock, beside one.
"""

import resource
import statistics
import sys
import time

from msgspec.structs import replace

from benchmarks.real_decks import paired, plans_of, spread
from simulator.engine.plan import Plan
from simulator.engine.running import run
from simulator.games import SIMULATIONS

DECKS = 8
SECONDS_A_DECK = 0.3


def games_a_second(plan: Plan, first: int = 0) -> float:
    simulation = SIMULATIONS[plan.cards[0].card.game]
    simulation.play(plan, 0, 0)
    count = 1
    while True:
        started = time.process_time()
        simulation.play(plan, first, count)
        if (seconds := time.process_time() - started) >= SECONDS_A_DECK:
            return count / seconds
        count *= 2


def median_rate(label: str, plans: tuple[Plan, ...]) -> float:
    rates = [games_a_second(plan) for plan in plans]
    median = statistics.median(rates)
    print(f"{label:18}{median:>10,.0f} games/s ({min(rates):,.0f} to {max(rates):,.0f})")
    return median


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
    scaling()
    for game in sys.argv[1:] or SIMULATIONS:
        plans = spread(plans_of(game), DECKS)
        goldfish = median_rate(f"{game} goldfish", plans)
        duels = median_rate(f"{game} duels", paired(plans))
        print(f"{'':18}a duel costs {goldfish / duels:.1f} goldfish games")


if __name__ == "__main__":
    main()
