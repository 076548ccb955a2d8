import os
import subprocess
import sys
from itertools import pairwise

import msgspec
import pytest

from simulator.engine.running import run
from simulator.engine.tally import Tally
from tests.simulator.games.dm.real import heaps, pairings, players_plans
from tests.simulator.games.dm.table import (
    FIRE,
    GRUNT,
    SIMULATION,
    WALL,
    card,
    duel_of,
    plan_of,
    spell,
)

PLAYER = """
import sys, msgspec
from simulator.engine.plan import Plan
from simulator.games.dm import DuelMasters
plans = msgspec.json.decode(sys.stdin.buffer.read(), type=list[Plan])
tallies = [DuelMasters().play(plan, 0, int(sys.argv[1])) for plan in plans]
sys.stdout.buffer.write(msgspec.json.encode(tallies))
"""


def played_elsewhere(plans, games, **settings):
    done = subprocess.run(
        [sys.executable, "-W", "error::RuntimeWarning", "-c", PLAYER, str(games)],
        input=msgspec.json.encode(plans),
        env=os.environ | settings,
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    return msgspec.json.decode(done.stdout, type=list[Tally])


def extremes():
    """Decks that fill the mana zone, the battle zone, the hand and the queue of abilities."""
    flood = spell("Flood", 1, "Put the top 99 cards of your deck into your mana zone.")
    army = spell(
        "Army", 1, "Draw 150 cards. Put all creatures from your hand into the battle zone."
    )
    watcher = card(
        "Watcher", 1, f"{WALL.text}\nWhenever you put a creature into the battle zone, draw a card."
    )
    most_kinds = [(card(f"Card {n}", n), 4) for n in range(62)]
    return [
        plan_of((flood, 250)),
        plan_of((army, 100), (WALL, 150)),
        plan_of((army, 100), (watcher, 150)),
        plan_of(*most_kinds),
        plan_of((FIRE, 250)),
        plan_of((GRUNT, 11), seed=2**53 - 1),
    ]


@pytest.mark.parametrize("cuts", [(0, 1, 2, 300), (0, 7, 111, 111, 299, 300)])
def test_any_chunking_gives_the_same_counts(cuts):
    for plan in [*players_plans()[::10], *heaps()[::20], *pairings()[::20]]:
        chunks = [SIMULATION.play(plan, first, end - first) for first, end in pairwise(cuts)]
        assert sum(reversed(chunks), Tally()) == SIMULATION.play(plan, 0, 300)


def test_any_number_of_threads_gives_the_same_report():
    plan = msgspec.structs.replace(players_plans()[3], games=20_001)
    one, three = (run(SIMULATION, plan, workers) | {"seconds": 0} for workers in (1, 3))
    assert one == three
    assert one["games"] == 20_001


def test_another_seed_gives_other_games():
    plan = players_plans()[3]
    other = msgspec.structs.replace(plan, seed=2)
    assert SIMULATION.play(plan, 0, 500) != SIMULATION.play(other, 0, 500)


def test_the_jit_changes_no_count():
    plans = [*players_plans()[::16], *heaps()[::15], *pairings()[::9], extremes()[-1]]
    plain = played_elsewhere(plans, 2, NUMBA_DISABLE_JIT="1")
    assert plain == [SIMULATION.play(plan, 0, 2) for plan in plans]


def test_no_kernel_reads_or_writes_out_of_bounds():
    plans = [*players_plans()[::3], *heaps()[::2], *pairings(), *extremes()]
    plans += [duel_of(plan, plan, player=it) for plan in extremes() for it in ("quick", "random")]
    assert {sum(SIMULATION.play(plan, 0, 40).row("results")) for plan in plans} == {40}


def test_only_playing_imports_numba():
    script = "import sys, simulator.games, simulator.engine.odds; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
