"""Mulligans and on-curve figures, against exact ones."""

import re
from math import comb, sqrt

import pytest

from simulator.engine.plan import Want
from simulator.games.old_mtg import report
from tests.shared import shared
from tests.simulator.games.old_mtg.real import playable_cards
from tests.simulator.games.old_mtg.table import (
    BEAR,
    FOREST,
    ISLAND,
    MAGIC,
    card,
    creature,
    land,
    plan_of,
)

HANDS = 200_000
LEADER = card("Leader", "Legendary Creature", "{1}{G}", body="2/2")


def chance(held, copies=24, size=60, drawn=7):
    ways = (comb(copies, n) * comb(size - copies, drawn - n) for n in held if n <= drawn)
    return sum(ways) / comb(size, drawn)


def near(exact, trials=HANDS):
    return pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / trials))


def shares(tally, name):
    return [hands / HANDS for hands in tally.row(name)]


def test_london_mulligans_come_as_often_as_they_should():
    tally = MAGIC.deal(plan_of((FOREST, 24), (BEAR, 36)), 0, HANDS)
    # After bottoming, six cards have 2 to 4 lands if the seven had 2 to 5; five, if 2 to 6.
    seven, six, five = chance(range(2, 6)), chance(range(2, 6)), chance(range(2, 7))
    exact = [seven, (1 - seven) * six, (1 - seven) * (1 - six) * five]
    assert shares(tally, "mulligans") == [*map(near, exact), near(1 - sum(exact))]
    assert [sum(tally.row(f"kept.{7 - n}")) for n in range(4)] == list(tally.row("mulligans"))


def test_the_first_commander_mulligan_is_free():
    tally = MAGIC.deal(plan_of((FOREST, 38), (BEAR, 61), commander=LEADER), 0, HANDS)
    first, second = chance(range(3, 6), 38, 99), chance(range(2, 6), 38, 99)
    assert shares(tally, "mulligans")[:2] == [near(first), near((1 - first) * second)]
    assert sum(tally.row("kept.7")) == sum(tally.row("mulligans")[:2])


def test_a_users_rule_decides_what_is_kept_and_what_is_not_bottomed():
    key = creature("Key", "{9}", "1/1")
    rule = (Want("Key", frozenset({"Key"}), at_least=1),)
    plan = plan_of((FOREST, 24), (BEAR, 32), (key, 4), keep=rule)
    assert shares(MAGIC.deal(plan, 0, HANDS), "mulligans")[0] == near(chance(range(1, 5), 4))
    openings = [MAGIC.replay(plan, game).turns[0].lines for game in range(8)]
    sixes = [lines for lines in openings if sum("Mulligans" in line for line in lines) == 1]
    assert sixes
    assert all("Keeps Key." in lines for lines in sixes)


@pytest.mark.parametrize("on_the_draw", [False, True])
def test_land_drops_are_hypergeometric_without_mulligans(on_the_draw):
    plan = plan_of((FOREST, 24), (BEAR, 36), keep=(), on_the_draw=on_the_draw)
    exact = [chance(range(turn, 15), drawn=6 + turn + on_the_draw) for turn in range(1, 8)]
    assert shares(MAGIC.deal(plan, 0, HANDS), "land_drops")[1:] == list(map(near, exact))


def test_each_figure_says_what_it_assumes():
    plan = plan_of((FOREST, 10), (ISLAND, 46), (creature("Cub", "{G}", "1/1"), 4), keep=())
    (cub,) = report.on_curve(plan, MAGIC.deal(plan, 0, HANDS))
    no_cub, no_forest, neither = chance([0], 4), chance([0], 10), chance([0], 14)
    both = 1 - no_cub - no_forest + neither
    assert cub["mana"]["share"] == near(1 - no_forest)
    assert cub["overall"]["share"] == near(both)
    assert cub["if_drawn"]["share"] == near(both / (1 - no_cub), HANDS * (1 - no_cub))


def test_tap_lands_alone_cast_nothing_on_curve():
    gate = land("Gate", "This land enters tapped.\n{T}: Add {G}.")
    plan = plan_of((gate, 30), (BEAR, 30))
    assert report.on_curve(plan, MAGIC.deal(plan, 0, 1000))[0]["mana"]["share"] == 0


def test_karstens_table_of_colour_sources():
    text = shared("cases/karsten.md").read_text()
    rows = re.findall(r"\| (\d?)(C+) \| (\d+) \| ([\d.]+) \| ([\d.]+) \|", text)
    assert len(rows) == 17
    for generic, pips, sources, enough, one_fewer in rows:
        spell = creature("Spell", f"{{{generic or 0}}}" + "{G}" * len(pips), "1/1")
        for forests, exact in ((int(sources), enough), (int(sources) - 1, one_fewer)):
            plan = plan_of((FOREST, forests), (ISLAND, 25 - forests), (spell, 35))
            (figures,) = report.on_curve(plan, MAGIC.deal(plan, 0, HANDS))
            share = figures["mana_given_lands"]["share"]
            assert share == near(float(exact), HANDS / 3), (generic, pips, forests)


@pytest.mark.parametrize("name", ["Gaea's Cradle", "Dryad Arbor"])
def test_a_land_that_makes_no_mana_as_it_enters_pays_for_no_first_turn(name):
    [source] = [card for card in playable_cards() if card.name == name]
    plan = plan_of((source, 24), (creature("Cub", "{G}", "1/1"), 36))
    assert report.on_curve(plan, MAGIC.deal(plan, 0, 1000))[-1]["mana"]["share"] == 0
