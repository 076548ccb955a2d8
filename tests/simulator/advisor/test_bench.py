"""Common shuffles, marks and intervals."""

from math import comb

import numpy as np
import pytest

from simulator.advisor.gains import Gain
from simulator.advisor.goals import Goal
from simulator.advisor.mixes import curves
from simulator.advisor.worth import worth_of_cards
from simulator.engine.plan import Want
from simulator.engine.state import MARKED_GAMES
from tests.simulator.advisor.vanilla import DM, bench_of, creature, plan_of

GRUNT, GIANT = creature("Grunt", 2, 16), creature("Giant", 9, 24)


def test_marks_are_the_games_that_a_report_counts():
    plan, games = plan_of(GRUNT, GIANT), 2 * MARKED_GAMES + 7
    results = DM.sit(plan).marks(5, games)["result"]
    assert tuple(np.bincount(results)) == DM.play(plan, 5, games).row("results")


def test_the_order_of_a_list_does_not_change_its_shuffles():
    bench = bench_of(GRUNT, GIANT)
    before, after = bench.fresh_scores([bench.plan, plan_of(GIANT, GRUNT)], 500, (0, 1))
    assert before.std() > 0
    assert (before == after).all()


def test_a_changed_card_takes_the_place_of_the_one_that_left():
    bench = bench_of(GRUNT, GIANT)
    changed = plan_of(creature("Imp", 1, 2), creature("Giant", 9, 22), GRUNT)
    assert bench.trial(changed).listed == ["Grunt"] * 16 + ["Giant"] * 22 + ["Imp"] * 2


def test_forty_two_drops_play_four_cards_by_turn_4():
    bench = bench_of(creature("Grunt", 2, 40), goal=Goal("curve"))
    # One on turn 2, one on turn 3, two on turn 4, and turn 5's draw as mana or as a fifth.
    assert set(bench.trial(bench.plan).scores(0, 50)) <= {8, 10}


@pytest.mark.parametrize(("turn", "seen"), [(0, 5), (3, 7)])
def test_assembling_agrees_with_the_exact_odds(turn, seen):
    goal = Goal("assemble", (Want("giants", frozenset({"Giant"}), at_least=2),), turn)
    bench = bench_of(GRUNT, GIANT, goal=goal)
    exact = 1 - (comb(16, seen) + 24 * comb(16, seen - 1)) / comb(40, seen)
    assert bench.trial(bench.plan).scores(0, 40_000).mean() == pytest.approx(exact, abs=0.008)


def test_an_interval_is_1_96_standard_errors():
    gain = Gain.of(np.array([0.0, 2.0] * 50))
    assert gain.interval == pytest.approx([0.803016, 1.196984])


def test_a_gain_that_is_clear_alone_may_be_luck_among_ten():
    assert Gain(2.2, 1).is_clear()
    assert not Gain(2.2, 1).is_clear(among=10)
    assert not Gain(0, 0).is_clear()


def test_a_dead_card_is_worth_least_in_every_way():
    _, (grunt, giant) = worth_of_cards(bench_of(GIANT, GRUNT, seconds=0.5))
    assert (grunt.line, giant.line) == (GRUNT, GIANT)
    assert giant.opening.interval[1] < 0
    assert giant.one_more.interval[1] < 0 < giant.one_fewer.interval[0]
    assert grunt.one_more.mean == pytest.approx(giant.one_fewer.mean, abs=0.01)


def test_a_colour_of_dead_cards_is_best_cut_as_far_as_the_curve_goes():
    _, [curve] = curves(bench_of(creature("Grunt", 2, 20), creature("Whale", 9, 20, color="water")))
    fewer_whales = 8 if curve.label.lower().startswith("fire") else -8
    assert (curve.now, curve.best) == (20, 20 + fewer_whales)
    assert curve.gains[20] == Gain(0, 0)
