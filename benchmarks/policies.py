"""Whether duels are fair and the policies sensible, on up to ten real decks of each game.

    python -m benchmarks.policies [dm berserk heroes mtg field horde]

Each deck plays itself, and then a copy of itself whose moves are picked by lot. Battle the Field
takes every sixty-card Magic deck. A Horde has no mirror and no policy, so there two survivors
change seats, and the policy and the random player each face the sample Horde on the same shuffles.
"""

import sys
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from benchmarks.real_decks import plans_of, sample_horde, spread
from simulator.engine import duels
from simulator.engine.estimates import share_of
from simulator.engine.plan import Plan
from simulator.engine.state import DRAWN, LOST, WIN_TURNS
from simulator.engine.tally import Tally
from simulator.games import SIMULATIONS

DECKS = 10
GAMES = 2000
FIELD_GAMES = 500
HORDE_GAMES = 1000
TARGET = 0.85


def percent(wins: int, games: int) -> str:
    low, high = share_of(wins, games)["interval"]
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"


def report(name: str, game: str, plans: Sequence[Plan], games: int, *, at_random: bool) -> None:
    tallies = [
        SIMULATIONS[game].play(
            replace(
                plan, seed=seed, against=(replace(plan, player="random" if at_random else "quick"),)
            ),
            0,
            games,
        )
        for seed, plan in enumerate(plans)
    ]
    whole = duels.outcomes(sum(tallies, Tally()))
    wins, decided, played = whole["wins"], whole["wins"] + whole["losses"], games * len(plans)
    print(
        f"{name:9}{'against random' if at_random else 'against itself':16}"
        f"wins {percent(wins, played)}, of decided games {percent(wins, decided)}, "
        f"going first {whole['first']['win_rate']:.1%}, draws {whole['draws']}, "
        f"ended {decided + whole['draws']} of {played}"
    )
    for plan, own in zip(plans, map(duels.outcomes, tallies), strict=True):
        if at_random and own["win_rate"] < TARGET:
            print(f"{'':25}{plan.deck}: wins {own['win_rate']:.1%}, draws {own['draws']}")


def sixty_card_decks() -> list[Plan]:
    return [plan for plan in plans_of("mtg") if plan.format == "mtg-casual"]


def survivals(teams: Sequence[tuple[Plan, ...]]) -> np.ndarray:
    """Each game's result, for each team in turn."""
    horde = sample_horde()
    runners = (
        SIMULATIONS["mtg"].runner_for(replace(horde, seed=seed, against=team))
        for seed, team in enumerate(teams)
    )
    return np.concatenate([each.marks(0, HORDE_GAMES)["result"] for each in runners])


def report_horde() -> None:
    decks = sixty_card_decks()
    teams = list(zip(decks, [*decks[1:], decks[0]], strict=True))
    results = survivals(teams)
    won = np.isin(results, WIN_TURNS)
    rivals: dict[str, Sequence[tuple[Plan, ...]]] = {
        "changing seats": [team[::-1] for team in teams],
        "against random": [tuple(replace(p, player="random") for p in team) for team in teams],
    }
    for label, others in rivals.items():
        they_won = np.isin(survivals(others), WIN_TURNS)
        print(
            f"{'horde':9}{label:16}survives {won.mean():.1%} to their {they_won.mean():.1%}; "
            f"where only one does, {percent(int((won > they_won).sum()), (won != they_won).sum())}"
        )
    ended = np.isin(results, [*WIN_TURNS, LOST, DRAWN]).sum()
    print(f"{'':25}draws {(results == DRAWN).sum()}, ended {ended} of {len(results)}")


def main() -> None:
    for name in sys.argv[1:] or [*SIMULATIONS, "field", "horde"]:
        if name == "horde":
            report_horde()
            continue
        if name == "field":
            plans = [replace(plan, format="mtg-battle-the-field") for plan in sixty_card_decks()]
            game, games = "mtg", FIELD_GAMES
        else:
            plans, game, games = list(spread(plans_of(name), DECKS)), name, GAMES
        for at_random in (False, True):
            report(name, game, plans, games, at_random=at_random)
    print(f"targets: half of the decided games against itself; {TARGET:.0%} against random")


if __name__ == "__main__":
    main()
