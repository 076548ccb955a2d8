"""How fast Magic is on today's decks, beside phase's simplest player; and what compiling costs.

All times are CPU time on one core. In duels each deck meets the next of its format. phase takes
many seconds a game, so it plays only a few of one pairing, and `quick` plays the same pairing.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import groupby

import phase
import phase.gen
from msgspec.structs import replace

from benchmarks.real_decks import paired
from benchmarks.simulator_speed import games_a_second
from decks.decklist import Zone
from simulator.engine.plan import Plan
from simulator.games.mtg.text.parser import atomic_faces
from tests.simulator.games.mtg.decks import todays_plans

LATER_GAME = 1_000  # each goldfish game before it is played a second time, for the mana figures
PHASE_GAMES = 3
PHASE_FORMAT = "pauper"
MOST_ACTIONS = 5_000  # in one of phase's games


def cold_compile() -> None:
    script = "from simulator.games import SIMULATIONS; SIMULATIONS['mtg'].warm_up()"
    with tempfile.TemporaryDirectory() as cache:
        settings = os.environ | {"DECKWRIGHT_KERNEL_CACHE": cache}
        subprocess.run([sys.executable, "-c", script], env=settings, check=True)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
    print(f"cold compile: {seconds:.0f} s and {megabytes:,.0f} MB (targets 180 s and 2,048 MB)")


def by_format() -> dict[str, tuple[Plan, ...]]:
    named = groupby(todays_plans().items(), lambda each: each[0].partition("/")[0])
    return {folder: tuple(plan for _, plan in plans) for folder, plans in named}


def rates() -> None:
    def line(label: str, goldfish: list[float], duels: list[float]) -> None:
        cells = (
            f"{statistics.median(each):>8,.0f} ({min(each):,.0f} to {max(each):,.0f})"
            for each in (goldfish, duels)
        )
        print(f"{label:12}{len(duels):>3} decks", *(f"{cell:30}" for cell in cells), flush=True)

    print("games a second, median and range: goldfish (target 10,000), then duels (1,200)")
    goldfish, duels = [], []
    for folder, plans in by_format().items():
        goldfish += (games_a_second(plan, LATER_GAME) for plan in plans)
        duels += map(games_a_second, paired(plans))
        line(folder, goldfish[-len(plans) :], duels[-len(plans) :])
    line("all", goldfish, duels)


def phase_seconds(plan: Plan, seed: int) -> float:
    """For one game between two `VeryEasy` players."""
    cards: dict[str, object] = {}
    decks = []
    for seat in plan.seats:
        lines = seat.within(Zone.MAIN)
        for line in lines:
            phase.gen.process_group(atomic_faces(line.card), cards)
        decks.append([line.card.faces[0].name for line in lines for _ in range(line.count)])
    game = phase.Engine.from_json(json.dumps(cards)).new_game(*decks, seed=seed)
    started = time.process_time()
    for _ in range(MOST_ACTIONS):
        prompt = game.waiting_for()
        if prompt["type"] == "GameOver":
            return time.process_time() - started
        pending = prompt["data"].get("pending") if "Mulligan" in prompt["type"] else None
        actor = pending[0]["player"] if pending else game.priority_player()
        game.apply(actor, game.choose_action(actor, difficulty="VeryEasy"))
    raise RuntimeError(f"phase has not finished game {seed}.")


def beside_phase() -> None:
    one, other, *_ = by_format()[PHASE_FORMAT]
    plan = replace(one, against=(other,))
    theirs = statistics.mean(phase_seconds(plan, seed) for seed in range(PHASE_GAMES))
    ours = games_a_second(plan)
    print(f"{one.deck} against {other.deck}: phase takes {theirs:.1f} s a game")
    print(f"quick plays {ours:,.0f} a second: {ours * theirs:,.0f} times as many (target 20,000)")


PARTS = {"compile": cold_compile, "rates": rates, "phase": beside_phase}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
