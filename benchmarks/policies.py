"""Whether duels are fair and the policies sensible, on up to ten real decks of each game.

Each deck plays itself, and then a copy of itself whose moves are picked by lot.
"""

import sys

from msgspec.structs import replace

from benchmarks.real_decks import plans_of, spread
from simulator.engine import duels
from simulator.engine.plan import Plan
from simulator.engine.tally import Tally
from simulator.games import SIMULATIONS

DECKS = 10
GAMES = 2000


def report(label: str, game: str, plans: tuple[Plan, ...], *, at_random: bool) -> None:
    tallies = [
        SIMULATIONS[game].play(
            replace(plan, seed=seed, against=(replace(plan, at_random=at_random),)), 0, GAMES
        )
        for seed, plan in enumerate(plans)
    ]
    whole = duels.outcomes(sum(tallies, Tally()))
    rates = [duels.outcomes(tally)["win_rate"] for tally in tallies]
    print(
        f"{game:9}{label:16}wins {whole['win_rate']:.1%} ({whole['interval'][0]:.1%} to "
        f"{whole['interval'][1]:.1%}), lowest deck {min(rates):.1%}, "
        f"going first {whole['first']['win_rate']:.1%}, draws {whole['draws']}"
    )


def main() -> None:
    for game in sys.argv[1:] or SIMULATIONS:
        plans = spread(plans_of(game), DECKS)
        report("against itself", game, plans, at_random=False)
        report("against random", game, plans, at_random=True)
    print("targets: half against itself, less half the draws; 85% against random")


if __name__ == "__main__":
    main()
