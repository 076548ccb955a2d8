"""What must hold of whole games as the product plays them."""

import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace

from decks.decklist import Zone
from simulator.engine.plan import PlanCard, Want
from simulator.engine.running import run
from simulator.engine.state import EARLY_TURNS, OTHER_RESULTS
from simulator.engine.tally import Tally
from simulator.runs.fingerprints import fingerprint
from tests.realdata import practice_catalogue
from tests.simulator.games.mtg.cards import real_card
from tests.simulator.games.mtg.decks import published_plans
from tests.simulator.games.mtg.printed import (
    BEAR,
    BLANK,
    FOREST,
    MAGIC,
    card,
    creature,
    instant,
    plan_of,
    sorcery,
)

PLAYER = """
import sys, msgspec
from simulator.engine.plan import Plan
from simulator.games import SIMULATIONS
plans = msgspec.json.decode(sys.stdin.buffer.read(), type=list[Plan])
tallies = [SIMULATIONS["mtg"].runner_for(plan).play(0, int(sys.argv[1])) for plan in plans]
sys.stdout.buffer.write(msgspec.json.encode(tallies))
"""


def deck(name):
    return next(plan for title, plan in published_plans().items() if name in title)


def versus(plan, *others, **changes):
    return replace(plan, against=others, **changes)


@cache
def samples():
    """A goldfish, a duel with a random player, and a Commander duel."""
    return [
        deck("Goblin"),
        versus(deck("Mono-Red Burn"), replace(deck("Azorius Spirits"), player="random")),
        versus(deck("Open Hostility"), deck("Power Hungry")),
    ]


def extremes():
    """Decks that fill the battlefield, the hand, the pool and the stack."""
    swarm = sorcery("Swarm", "{0}", "Create 999 9/9 green Elk creature tokens. Draw 200 cards.")
    echo = "Whenever you gain life, you gain 1 life.\nWhen Echo enters, you gain 1 life."
    ritual = instant("Ritual", "{0}", "Add {G}{G}{G}{G}{G}. Draw three cards.")
    veto = instant("Veto", "{0}", "Counter target spell. Draw 60 cards.")
    plans = [
        plan_of((swarm, 50), (creature("Free", "{0}", "1/1"), 200), keep=()),
        plan_of((creature("Echo", "{0}", "1/1", echo), 10), (FOREST, 5), keep=()),
        plan_of((ritual, 240), (creature("Hydra", "{X}", "1/1"), 10), keep=()),
        plan_of((veto, 200), (ritual, 50), keep=()),
        plan_of((card("Walker", "Planeswalker", "{0}", "+1: Draw nine cards.", "/3"), 250)),
        plan_of((BEAR, 7), seed=2**53 - 1),
    ]
    return [*plans, *(versus(plan, replace(plan, player="random")) for plan in plans)]


def assert_played_alike_elsewhere(plans, games, **settings):
    done = subprocess.run(
        [sys.executable, "-W", "error::RuntimeWarning", "-c", PLAYER, str(games)],
        input=msgspec.json.encode(plans),
        env=os.environ | settings,
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    here = [MAGIC.runner_for(plan).play(0, games) for plan in plans]
    assert msgspec.json.decode(done.stdout, type=list[Tally]) == here


def test_any_chunking_gives_the_same_counts():
    for plan in samples():
        chunks = [MAGIC.play(plan, a, b - a) for a, b in pairwise((0, 1, 2, 2, 17, 39, 40))]
        assert sum(reversed(chunks), Tally()) == MAGIC.play(plan, 0, 40)


def test_any_number_of_threads_gives_the_same_report():
    plan = replace(samples()[1], games=501)
    one, three = (run(MAGIC, plan, workers) | {"seconds": 0} for workers in (1, 3))
    assert one == three


def test_compiling_changes_no_count():
    assert_played_alike_elsewhere(samples()[:2], 2, NUMBA_DISABLE_JIT="1")


def test_no_kernel_reads_or_writes_out_of_bounds():
    assert {sum(MAGIC.play(plan, 0, 4).row("results")) for plan in (*samples(), *extremes())} == {4}


@pytest.mark.parametrize("sample", range(3))
def test_a_replay_is_the_game_that_was_counted(sample):
    plan = samples()[sample]
    for result, game in sorted(MAGIC.play(plan, 0, 30).examples.items())[-3:]:
        replay = MAGIC.replay(plan, game, boards=True)
        assert replay.result == OTHER_RESULTS.get(result, "won")
        assert replay.win_turn == (None if result in OTHER_RESULTS else result)
        assert len(replay.boards) == sum(len(turn.lines) for turn in replay.turns)


@pytest.mark.parametrize("name", ["Hazoret", "Spirits"])
def test_a_deck_against_itself_wins_half(name):
    duel = run(MAGIC, versus(deck(name), deck(name), games=500))["duel"]
    assert duel["wins"] + duel["losses"] + duel["draws"] == 500
    assert abs(duel["wins"] - duel["losses"]) < 3.3 * 500**0.5


def test_a_game_that_nobody_can_win_ends_as_a_draw():
    lands = plan_of((FOREST, 100))
    assert run(MAGIC, versus(lands, lands, games=10))["duel"]["draws"] == 10


def test_the_first_turn_alternates_and_its_player_skips_the_draw():
    bears = plan_of((FOREST, 30), (BEAR, 30))
    for game in range(2):
        first, second = (t for t in MAGIC.replay(versus(bears, bears), game).turns if t.number == 1)
        assert first.seat == game
        assert [turn.lines[0].startswith("Draws") for turn in (first, second)] == [False, True]


def test_each_seat_keeps_by_its_own_rule():
    bears = plan_of((FOREST, 24), (BEAR, 36))
    never = (Want("Bears", frozenset({"Bear"}), at_least=8),)
    openings = MAGIC.replay(versus(replace(bears, keep=()), replace(bears, keep=never)), 0).turns[
        :2
    ]
    assert [(turn.seat, "Mulligans" in str(turn.lines)) for turn in openings] == [
        (0, False),
        (1, True),
    ]


def test_marks_follow_the_games_for_the_advisor():
    plan = plan_of((FOREST, 24), (BEAR, 36))
    goal = [Want("Bears", frozenset({"Bear"}), at_least=6)]
    marks = MAGIC.runner_for(plan).marks(0, 200, goal)
    results = MAGIC.runner_for(plan).play(0, 200).row("results")
    assert Counter(marks["result"].tolist()) == +Counter(dict(enumerate(results)))
    early = [turn.lines for turn in MAGIC.replay(plan, 0).turns if turn.number <= EARLY_TURNS]
    casts = re.findall(r"Casts Bear\.(?: \(×(\d))?", str(early))
    assert marks["development"][0] == 2 * sum(int(times or 1) for times in casts) > 0
    assert 0 < marks["assembled"].sum() < 200


def endings(plan):
    return +Counter(run(MAGIC, replace(plan, games=20, keep=()))["endings"])


def test_a_goldfish_report_says_how_its_games_ended():
    blight = creature("Blight", "{0}", "5/5", "Infect")
    leader = PlanCard(card("Leader", "Legendary Creature", "{0}", body="7/7"), 1, Zone.COMMANDER)
    led = plan_of((BLANK, 99), format="mtg-commander")
    assert endings(plan_of((blight, 60))) == {"poison": 20}
    assert endings(replace(led, cards=(*led.cards, leader))) == {"commander_damage": 20}
    assert endings(plan_of((BLANK, 10))) == {"lost": 20}
    assert endings(plan_of((creature("Free", "{0}", "5/5"), 60))) == {}


def test_every_practice_card_is_played_in_full():
    lines = [
        PlanCard(each, 1) for each in practice_catalogue("mtg").cards.values() if each.playable
    ]
    assert lines
    assert [line.card.name for line in lines if MAGIC.unplayed(line, duel=True).ignored] == []


def test_a_goldfish_says_which_cards_it_cannot_show_the_use_of():
    plan = plan_of((real_card("Counterspell"), 4), (BEAR, 56))
    assert [each.name for each in MAGIC.coverage(plan).irrelevant] == ["Counterspell"]
    assert MAGIC.coverage(plan, duel=True).irrelevant == ()


@pytest.mark.parametrize(
    ("name", "script", "reaches"),
    [
        ("Burning Wish", None, True),
        ("Eyetwitch", None, True),
        ("Shock", "wish(sorcery)", True),
        ("Shock", None, False),
    ],
)
def test_a_sideboard_counts_only_if_a_card_can_reach_it(name, script, reaches):
    plan = replace(plan_of(), cards=(PlanCard(real_card(name), 60, as_text=script),))
    sided = replace(plan, sideboard=(PlanCard(real_card("Ponder"), 1, Zone.SIDE),))
    assert (fingerprint(sided) != fingerprint(plan)) == reaches
    assert MAGIC.runner_for(sided).table.setup.sideboards[1].count == reaches


@pytest.mark.parametrize(("name", "named"), [("Burning Wish", [["Odd"]]), ("Shock", [])])
def test_a_report_names_the_sideboard_cards_that_a_wish_cannot_fetch(name, named):
    side = (real_card("Ponder"), card("Odd", "Sorcery", "{R}", "Frobnicate."))
    plan = plan_of((real_card(name), 60), sideboard=tuple(PlanCard(c, 1, Zone.SIDE) for c in side))
    counts = MAGIC.runner_for(plan).table.counts
    report = MAGIC.report(plan, Tally.of(counts), 0)
    assert ([each["cards"] for each in report["warnings"]], report["trusted"]) == (named, True)
