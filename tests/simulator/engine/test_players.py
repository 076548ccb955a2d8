"""Each seat of a plan names its player."""

import msgspec
import pytest

from base.errors import UserError
from simulator.engine.plan import Plan
from simulator.games import SIMULATIONS


def plan_for(format, **fields):
    return Plan(deck="Any", format=format, cards=(), **fields)


def test_the_plan_of_an_older_job_is_played_by_quick():
    seat = {"deck": "Any", "format": "mtg-casual", "cards": [], "at_random": False}
    plan = msgspec.convert(seat | {"against": [seat]}, Plan)
    assert [each.player for each in plan.seats] == ["quick", "quick"]


@pytest.mark.parametrize("game", ["dm", "berserk", "heroes"])
def test_a_game_without_deep_refuses_it_in_any_seat(game):
    plan = plan_for("any", against=(plan_for("any", player="deep"),))
    with pytest.raises(UserError, match="has no player “deep”; it has: quick, random"):
        SIMULATIONS[game].check(plan)


def test_a_chunk_is_small_if_deep_has_any_seat():
    plan = plan_for("mtg-casual", against=(plan_for("mtg-casual", player="deep"),))
    assert SIMULATIONS["mtg"].chunk_size(plan) == 4
