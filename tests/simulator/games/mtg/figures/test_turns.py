"""The mana of each turn, and what it casts, in played games."""

import pytest

from tests.simulator.games.mtg.figures.plans import BLANK, MAGIC, beast, plan_of

GAMES = 200
LEADER = beast("Leader", "{4}{G}")


def figures(plan):
    return MAGIC.details(plan, MAGIC.play(plan, 0, GAMES))


def by_turn(report, name):
    [card] = [each for each in report["cast_by_turn"] if each["name"] == name]
    return [each["share"] for each in card["turns"]]


def test_lands_alone_give_one_more_mana_each_turn():
    report = figures(plan_of(("Forest", 99), commander=LEADER, keep=()))
    assert [each["mean"] for each in report["mana_by_turn"]] == list(range(1, 9))
    assert by_turn(report, "Leader") == [0, 0, 0, 0, 1, 1, 1, 1]


@pytest.mark.parametrize("ramp", ["Llanowar Elves", "Sol Ring", "Cultivate", "Wild Growth"])
def test_ramp_brings_the_commander_sooner_but_leaves_the_curve_alone(ramp):
    fast, slow = (
        figures(plan_of(("Forest", 38), (each, 11), (BLANK, 50), commander=LEADER))
        for each in (ramp, beast("Filler", "{50}"))
    )
    assert by_turn(slow, "Leader")[3] == 0
    assert by_turn(fast, "Leader")[3] > 0.3
    assert fast["mana_by_turn"][3]["mean"] > slow["mana_by_turn"][3]["mean"] + 0.3
    assert fast["land_drops"]["4"]["share"] == pytest.approx(
        slow["land_drops"]["4"]["share"], abs=0.02
    )


def test_a_quick_win_takes_no_turns_out_of_the_figures():
    deadly, harmless = (
        figures(plan_of(("Forest", 30), (beast("Cub", "{G}", power), 30))) for power in (20, 0)
    )
    assert deadly["mana_by_turn"] == harmless["mana_by_turn"]
    assert deadly["mana_by_turn"][7]["mean"] > 6


def test_a_spell_with_nothing_to_target_counts_once_it_can_be_paid_for():
    report = figures(plan_of(("Island", 40), ("Counterspell", 20)))
    [turns] = [card["turns"] for card in report["cast_by_turn"]]
    assert [each["if_drawn"]["share"] for each in turns[:2]] == [0, 1]


def test_the_figures_do_not_depend_on_how_the_games_are_shared_out():
    plan = plan_of(("Forest", 24), ("Llanowar Elves", 36))
    assert MAGIC.play(plan, 950, 70) + MAGIC.play(plan, 1020, 30) == MAGIC.play(plan, 950, 100)


def test_a_report_shows_the_commander_and_an_older_one_still_opens():
    plan = plan_of(("Forest", 99), commander=LEADER)
    report = MAGIC.report(plan, MAGIC.play(plan, 0, 20), 1)
    new = {"mana-by-turn", "commander-1", "cast-by-turn"}
    assert new <= {section.key for section in MAGIC.sections(report)}
    del report["mana_by_turn"], report["cast_by_turn"]
    assert not new & {section.key for section in MAGIC.sections(report)}
