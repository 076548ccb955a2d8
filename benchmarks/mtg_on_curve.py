"""Magic's on-curve figures beside two other tools', on the published 60-card decks.

Each tool deals hands under a London mulligan and follows the draws, on one core, timed in CPU
seconds after a warm-up. Ours and landlord judge every card's colours; mtg-mana-simulator knows no
colours, and is given each card as a tapped land, an untapped land or a cost, for seven turns.

The two are no dependencies: they are installed into a temporary folder, with pip and npm.
"""

import importlib
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from cards.games.mtg import MagicCard
from simulator.engine.plan import Plan
from simulator.games.mtg.figures.records import LAND_DROP_TURNS
from simulator.games.mtg.simulation import Magic
from tests.simulator.games.mtg.decks import published_plans

PYPI, NPM = "mtg-mana-simulator==0.2", "@mtgoncurve/landlord@2025.4.1"
OUR_HANDS, LANDLORD_HANDS, PYTHON_HANDS = 500_000, 50_000, 1_000

Seconds = dict[str, float]  # that one hand takes, for each deck that a tool could read


def ours(plans: Sequence[Plan]) -> Seconds:
    seconds = {}
    for plan in plans:
        Magic().deal(plan, 0, 1)
        started = time.process_time()
        Magic().deal(plan, 0, OUR_HANDS)
        seconds[plan.deck] = (time.process_time() - started) / OUR_HANDS
    return seconds


def mana_simulator(plans: Sequence[Plan], folder: str) -> Seconds:
    _run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder, PYPI)
    sys.path.append(folder)
    tool, seconds = importlib.import_module("mtg_mana_simulator"), {}
    for plan in plans:
        deck = []
        for line in plan.cards:
            card = cast(MagicCard, line.card)
            is_slow = re.search(r"enters( the battlefield)? tapped\.", card.front.text)
            land = tool.Card.tapped_land if is_slow else tool.Card.untapped_land
            is_land = "Land" in card.front.types
            deck += [land if is_land else tool.Card(cost=card.mana_value)] * line.count
        started = time.process_time()
        games = tool.Experiment(deck, tool.AI.less_naive, LAND_DROP_TURNS, PYTHON_HANDS)
        games.evaluate([tool.Metric.on_curve])
        seconds[plan.deck] = (time.process_time() - started) / PYTHON_HANDS
    return seconds


def landlord(plans: Sequence[Plan], folder: str) -> Seconds:
    _run("npm", "install", "--ignore-scripts", "--prefix", folder, NPM)
    package = Path(folder, "node_modules", NPM.rpartition("@")[0])
    lists = ["\n".join(f"{line.count} {line.card.name}" for line in plan.cards) for plan in plans]
    driver = Path(__file__).with_name("mtg_landlord.mjs")
    answers = _run("node", str(driver), str(package), str(LANDLORD_HANDS), given=json.dumps(lists))
    seconds = {}
    for plan, answer in zip(plans, json.loads(answers), strict=True):
        if isinstance(answer, str):
            print(f"landlord cannot read {plan.deck}: {answer[:100]}")
        else:
            seconds[plan.deck] = answer / LANDLORD_HANDS
    return seconds


def _run(*command: str, given: str = "") -> str:
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def main() -> None:
    plans = [plan for plan in published_plans().values() if plan.format == "mtg-casual"]
    mine = ours(plans)
    for name, rival, target in ((PYPI, mana_simulator, 100), (NPM, landlord, 2)):
        with tempfile.TemporaryDirectory() as folder:
            try:
                theirs = rival(plans, folder)
            except (OSError, subprocess.CalledProcessError) as error:
                print(f"{name}: not measured, since it could not be installed or run. {error}")
                continue
        ratios = [theirs[deck] / mine[deck] for deck in theirs]
        our_time, their_time = sum(mine[deck] for deck in theirs), sum(theirs.values())
        print(
            f"{name}, {len(theirs)} decks: {len(theirs) / their_time:,.0f} hands a second, and "
            f"ours {len(theirs) / our_time:,.0f}: {their_time / our_time:.1f} times as fast "
            f"(target {target}); deck by deck, {min(ratios):.1f} to {max(ratios):.1f}"
        )


if __name__ == "__main__":
    main()
