import json

import pytest
from msgspec.structs import replace

from simulator.engine.plan import PlanCard
from tests.simulator.games.dm.real import pairings, players_plans
from tests.simulator.games.dm.table import (
    FIRE,
    GRUNT,
    SIMULATION,
    WALL,
    card,
    duel_of,
    plan_of,
    report_of,
)


def results(plan, games):
    duel = report_of(plan, games)["duel"]
    return duel["wins"], duel["losses"], duel["draws"]


@pytest.mark.parametrize("number", [3, 21, 40])
def test_a_deck_against_itself_wins_half(number):
    plan = players_plans()[number]
    wins, losses, _ = results(duel_of(plan, plan), 6000)
    assert abs(wins - losses) < 3.3 * (wins + losses) ** 0.5


def test_the_policy_beats_a_random_legal_player_with_the_same_deck():
    for plan in players_plans()[::4]:
        assert results(duel_of(plan, replace(plan, player="random")), 200)[0] >= 170, plan.deck


def test_either_seat_can_be_the_random_one():
    plan = players_plans()[3]
    assert results(duel_of(plan, plan, player="random"), 200)[1] >= 170


def test_every_game_ends_and_is_counted():
    for plan in pairings():
        assert sum(results(plan, 40)) == 40


def test_the_first_turn_alternates_and_its_player_does_not_draw():  # rules text, lines 54 and 67
    plan = duel_of(plan_of((GRUNT, 40)), plan_of((GRUNT, 40)))
    for game in range(2):
        first, second = SIMULATION.replay(plan, game).turns[2:4]
        assert (first.seat, second.seat) == (game, 1 - game)
        assert [turn.lines[0].split()[0] for turn in (first, second)] == ["Charges", "Draws"]


def test_the_player_who_draws_first_runs_out_first():  # rules text, lines 61 and 67
    report = report_of(duel_of(plan_of((WALL, 40)), plan_of((WALL, 40))), 10)
    assert (report["duel"]["first"]["wins"], report["duel"]["second"]["losses"]) == (5, 5)
    assert report["win_turn"]["counts"] == {"30": 5}
    assert report["endings"]["opponent"]["decked_out"]["share"] == 0.5


def test_a_game_that_nobody_can_win_is_a_draw():
    assert results(duel_of(plan_of((FIRE, 250)), plan_of((FIRE, 250))), 4) == (0, 0, 4)


def test_both_losing_at_once_is_a_draw():
    bomb = card(
        "Bomb", 1, "When you put this creature into the battle zone, put 99 seals on each creature."
    )
    imp = card("Imp", 1, "This creature can't attack players.")
    plan = duel_of(plan_of((bomb, 40)), plan_of((imp, 40)))
    assert SIMULATION.replay(replace(plan, player="random"), 1).result == "drawn"


def test_a_duels_report_is_json_and_can_be_drawn():
    for games in (0, 50):
        report = report_of(pairings()[1], games)
        assert json.loads(json.dumps(report, allow_nan=False)) == report
        assert [each.key for each in SIMULATION.sections(report)][:3] == [
            "duel",
            "win-turn",
            "endings",
        ]


@pytest.mark.parametrize("number", [2, 27, 33, 48])
def test_a_duel_replays_from_its_number_with_both_boards(number):
    plan = pairings()[number]
    for name, example in list(report_of(plan, 20)["examples"].items())[::3]:
        replay = SIMULATION.replay(plan, example["game"], boards=name == "fastest")
        assert replay.win_turn == example["turn"]
        assert all(len(side.places) >= 6 for board in replay.boards for side in board.sides)


def test_coverage_is_counted_afresh():
    ninja = PlanCard(card("Ninja", 3, "Ninja strike 4"), 4)
    assert SIMULATION.unplayed(ninja).ignored == ()
    assert SIMULATION.unplayed(ninja, duel=True).ignored == ("Ninja strike 4",)


def test_eight_in_ten_of_players_cards_are_modelled_in_duels():
    coverages = [SIMULATION.coverage(plan, duel=True) for plan in players_plans()]
    assert sum(each.modelled for each in coverages) >= 0.8 * sum(each.total for each in coverages)
