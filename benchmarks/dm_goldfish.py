"""Duel Masters games a second on one core, over the players' decks.

Each deck plays the same number of games through `Simulation.play`, as a worker's chunk does. A
deck's time is the least CPU time of a few rounds, once the kernels are loaded. A duel is each deck
against the next.
"""

import statistics
import time

from benchmarks.real_decks import paired, plans_of
from simulator.engine.plan import Plan
from simulator.games.dm import DuelMasters

TARGET = 500_000
GOLDFISH_GAMES = 50_000
DUELS = 2_000
ROUNDS = 3


def rate(plan: Plan, games: int) -> float:
    simulation, seconds = DuelMasters(), []
    simulation.play(plan, 0, 1)
    for _ in range(ROUNDS):
        start = time.process_time()
        simulation.play(plan, 0, games)
        seconds.append(time.process_time() - start)
    return games / min(seconds)


def main() -> None:
    plans = plans_of("dm")
    rates = {plan.deck: rate(plan, GOLDFISH_GAMES) for plan in plans}
    whole, slowest = statistics.harmonic_mean(rates.values()), min(rates, key=rates.__getitem__)
    print(f"Goldfish games a second, over {len(plans)} decks (target: {TARGET:,})")
    for label, each in (("all decks", whole), (f"slowest, {slowest}", rates[slowest])):
        print(f"  {label}: {each:,.0f}, {each / TARGET:.2f} times the target")
    duels = statistics.harmonic_mean([rate(plan, DUELS) for plan in paired(plans)])
    print(f"Duels a second: {duels:,.0f}; one costs as much as {whole / duels:.1f} goldfish games")


if __name__ == "__main__":
    main()
