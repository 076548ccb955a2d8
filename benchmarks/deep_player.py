"""How well and how fast `deep` plays today's Magic decks.

    python -m benchmarks.deep_player [mirrors] [random] [speed] [combos] [tournaments] [--scale 0.5]

`tournaments` compares win rates with those of real matches between the same archetypes. Those were
best of three with sideboards, and these are single games. Nothing is fitted to them.
"""

import argparse
import csv
import time
from collections.abc import Callable, Mapping

import numpy as np
from msgspec.structs import replace

from benchmarks.policies import percent
from simulator.engine import duels
from simulator.engine.plan import Plan, Player
from simulator.engine.tally import Tally
from simulator.games import SIMULATIONS
from tests.shared import shared
from tests.simulator.games.mtg.decks import todays_plans

COMBOS = (
    "modern/desperate-ritual+manamorphose",
    "modern/goryos-vengeance+faithful-mending",
    "modern/basking-broodscale+blade-of-the-bloodchief",
    "pauper/balustrade-spy+overgrown-battlement",
    "legacy/sneak-attack+show-and-tell",
    "legacy/griselbrand+unmask",
    "modern/archon-of-cruelty+persist",
)
PLAYERS: tuple[Player, ...] = ("quick", "deep")

Decks = Mapping[str, Plan]


def play(plan: Plan, games: int) -> tuple[Tally, float]:
    """With the seconds of one core that the games took."""
    runner = SIMULATIONS["mtg"].runner_for(plan)
    runner.play(0, 0)
    started = time.process_time()
    return runner.play(0, games), time.process_time() - started


def duel(mine: Plan, me: Player, theirs: Plan, them: Player, seed: int) -> Plan:
    return replace(mine, player=me, seed=seed, against=(replace(theirs, player=them),))


def _series(decks: Decks, games: int, rival: Player) -> dict[str, tuple[int, int]]:
    series = {}
    for seed, (name, plan) in enumerate(decks.items(), start=1000):
        outcome = duels.outcomes(play(duel(plan, "deep", plan, rival, seed), games)[0])
        series[name] = outcome["wins"], outcome["losses"]
    wins, losses = map(sum, zip(*series.values(), strict=True))
    played = games * len(decks)
    print(f"against {rival}: wins {percent(wins, played)} of {played} mirrors, loses {losses}")
    return series


def mirrors(decks: Decks, games: int) -> None:
    _series(decks, games, "quick")
    print("  target: 65%")


def against_random(decks: Decks, games: int) -> None:
    series = _series(decks, games, "random")
    worst = min(series, key=lambda name: series[name][0] - series[name][1])
    print("  its worst series: {}, {} to {}; target: none lost".format(worst, *series[worst]))


def speed(decks: Decks, games: int) -> None:
    for label, is_commander in (("sixty cards", False), ("Commander", True)):
        plans = [plan for name, plan in decks.items() if ("commander/" in name) == is_commander]
        rates = {
            player: games
            * len(plans)
            / sum(play(duel(plan, player, plan, player, 1), games)[1] for plan in plans)
            for player in PLAYERS
        }
        print(f"{label}: duels a second, deep {rates['deep']:.1f}, quick {rates['quick']:.0f}")
    print("  target: 5, with deep in both seats")


def combos(decks: Decks, games: int) -> None:
    print("goldfish games won by turn 6, on the play; target: half")
    for name in COMBOS:
        shares = []
        for player in PLAYERS:
            tally, _ = play(replace(decks[name], player=player), games)
            wins = sum(tally.at("results", turn) for turn in range(1, 7))
            shares.append(f"{player} {percent(wins, games):26}")
        print(f"  {name:52}{''.join(shares)}", flush=True)


def tournaments(decks: Decks, games: int) -> None:
    with shared("data/magic/today/standard/matches.csv").open(encoding="utf-8") as file:
        pairs = list(csv.DictReader(file))
    matches = np.array([int(pair["wins"]) + int(pair["losses"]) for pair in pairs])
    real = np.array([int(pair["wins"]) for pair in pairs]) / matches
    guess = np.average(abs(real - 0.5), weights=matches)
    print(f"Standard, {len(pairs)} pairs, weighted by matches; guessing 50% errs by {guess:.1%}")
    for player, count in zip(PLAYERS, (10 * games, games), strict=True):
        rates = []
        for seed, pair in enumerate(pairs):
            mine, theirs = (decks[f"standard/{pair[key]}"] for key in ("deck", "against"))
            outcome = duels.outcomes(play(duel(mine, player, theirs, player, seed), count)[0])
            rates.append(0.5 + (outcome["wins"] - outcome["losses"]) / (2 * count))
        spread = np.cov(rates, real, aweights=matches)
        print(
            f"  {player:6}{count} games a pair: "
            f"correlation {spread[0, 1] / np.sqrt(spread[0, 0] * spread[1, 1]):.2f}, "
            f"mean error {np.average(abs(rates - real), weights=matches):.1%}",
            flush=True,
        )
    print("  targets: 0.5, and 12%")


# Each part, and the games that it plays for a deck or a pair.
PARTS: dict[str, tuple[Callable[[Decks, int], None], int]] = {
    "mirrors": (mirrors, 40),
    "random": (against_random, 12),
    "speed": (speed, 4),
    "combos": (combos, 200),
    "tournaments": (tournaments, 100),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="of the number of games")
    arguments = parser.parse_args()
    for name in arguments.parts:
        part, games = PARTS[name]
        part(todays_plans(), max(2, round(games * arguments.scale)))


if __name__ == "__main__":
    main()
