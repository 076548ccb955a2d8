"""Mulligans and on-curve figures, against exact ones."""

import re
from math import comb, sqrt

import pytest

from simulator.engine.plan import Want
from simulator.games.mtg.figures.hand_report import on_curve
from tests.shared import shared
from tests.simulator.games.mtg.cards import real_card
from tests.simulator.games.mtg.figures.plans import BEAR, MAGIC, beast, plan_of

HANDS = 100_000
LEADER = beast("Leader", "{1}{G}")


def chance(held, copies=24, size=60, drawn=7):
    ways = (comb(copies, n) * comb(size - copies, drawn - n) for n in held if n <= drawn)
    return sum(ways) / comb(size, drawn)


def near(exact, trials=HANDS):
    return pytest.approx(exact, abs=4 * sqrt(exact * (1 - exact) / trials))


def kept(plan):
    """The shares of hands of seven cards, six, five and four."""
    tally = MAGIC.deal(plan, 0, HANDS)
    return [sum(tally.row(f"kept.{size}")) / HANDS for size in (7, 6, 5, 4)]


def given_lands(cost, *lands, **settings):
    plan = plan_of(*lands, (beast("Spell", cost), 30), **settings)
    [spell] = [
        each for each in on_curve(plan, MAGIC.deal(plan, 0, 2000)) if each["name"] == "Spell"
    ]
    return spell["mana_given_lands"]["share"]


def test_london_mulligans_come_as_often_as_they_should():
    # After bottoming, six cards have 2 to 4 lands if the seven had 2 to 5; five, if 2 to 6.
    seven, six, five = chance(range(2, 6)), chance(range(2, 6)), chance(range(2, 7))
    exact = [seven, (1 - seven) * six, (1 - seven) * (1 - six) * five]
    assert kept(plan_of(("Forest", 24), (BEAR, 36))) == [*map(near, exact), near(1 - sum(exact))]


def test_the_first_commander_mulligan_is_free():
    first, second = chance(range(3, 6), 38, 99), chance(range(2, 6), 38, 99)
    sevens = kept(plan_of(("Forest", 38), (BEAR, 61), commander=LEADER))[0]
    assert sevens == near(first + (1 - first) * second)


def test_a_users_rule_decides_what_is_kept_and_what_is_not_bottomed():
    rule = (Want("Key", frozenset({"Key"}), at_least=1),)
    plan = plan_of(("Forest", 24), (BEAR, 32), (beast("Key", "{9}"), 4), keep=rule)
    shares = kept(plan)
    assert shares[0] == near(chance(range(1, 5), 4))
    assert MAGIC.deal(plan, 0, HANDS).at("drawn_on_curve", 2) >= sum(shares[:3]) * HANDS


def test_the_goldfish_keeps_the_hands_that_are_dealt():
    tally = MAGIC.play(plan_of(("Forest", 20), (BEAR, 40)), 0, 300)
    assert list(tally.row("mulligans")) == [sum(tally.row(f"kept.{7 - n}")) for n in range(4)]


@pytest.mark.parametrize("on_the_draw", [False, True])
def test_land_drops_are_hypergeometric_without_mulligans(on_the_draw):
    plan = plan_of(("Forest", 24), (BEAR, 36), keep=(), on_the_draw=on_the_draw)
    exact = [chance(range(turn, 15), drawn=6 + turn + on_the_draw) for turn in range(1, 8)]
    drops = MAGIC.deal(plan, 0, HANDS).row("land_drops")[1:]
    assert [hands / HANDS for hands in drops] == list(map(near, exact))


def test_each_figure_says_what_it_assumes():
    plan = plan_of(("Forest", 10), ("Island", 46), (beast("Cub", "{G}"), 4), keep=())
    (cub,) = on_curve(plan, MAGIC.deal(plan, 0, HANDS))
    no_cub, no_forest, neither = chance([0], 4), chance([0], 10), chance([0], 14)
    both = 1 - no_cub - no_forest + neither
    assert cub["mana"]["share"] == near(1 - no_forest)
    assert cub["overall"]["share"] == near(both)
    assert cub["if_drawn"]["share"] == near(both / (1 - no_cub), HANDS * (1 - no_cub))


def test_karstens_table_of_colour_sources():
    text = shared("cases/karsten.md").read_text()
    rows = re.findall(r"\| (\d?)(C+) \| (\d+) \| ([\d.]+) \| ([\d.]+) \|", text)
    assert len(rows) == 17
    for generic, pips, sources, enough, one_fewer in rows:
        spell = beast("Spell", f"{{{generic or 0}}}" + "{G}" * len(pips))
        for forests, exact in ((int(sources), enough), (int(sources) - 1, one_fewer)):
            plan = plan_of(("Forest", forests), ("Island", 25 - forests), (spell, 35))
            (figures,) = on_curve(plan, MAGIC.deal(plan, 0, HANDS))
            share = figures["mana_given_lands"]["share"]
            assert share == near(float(exact), HANDS / 3), (generic, pips, forests)


@pytest.mark.parametrize(
    ("land", "cost", "share"),
    [
        ("Jungle Shrine", "{1}{G}", 0),
        ("Stomping Ground", "{R}{G}", 1),
        ("Gaea's Cradle", "{G}", 0),
        ("Dryad Arbor", "{G}", 0),
        ("Ferrous Lake", "{U}", 0),
        ("Blooming Marsh", "{2}{G}", 1),
        ("Blooming Marsh", "{3}{G}", 0),
        ("Rockfall Vale", "{1}{G}", 0),
        ("Rockfall Vale", "{2}{G}", 1),
        ("Wastewood Verge", "{G}", 1),
        ("Wastewood Verge", "{1}{B}", 0),
        ("Branchloft Pathway", "{G}{W}", 1),
        ("Cavern of Souls", "{G}", 1),
        ("Eldrazi Temple", "{G}", 0),
    ],
)
def test_a_land_pays_as_its_text_says(land, cost, share):
    assert given_lands(cost, (land, 30)) == share


def test_a_fetch_land_needs_a_card_of_its_own_to_find():
    lands = [("Windswept Heath", 20), ("Mountain", 10)]
    assert given_lands("{G}{G}", *lands, ("Forest", 1)) == 0
    assert given_lands("{G}{G}", *lands, ("Forest", 2)) > 0.5


def test_a_fetched_land_is_untapped_only_when_the_fetch_says_so():
    lands = [("Fabled Passage", 56), ("Forest", 4)]
    early, late = (given_lands(cost, *lands, keep=()) for cost in ("{G}", "{3}{G}"))
    assert early == near(chance(range(1, 5), 4, 90), 2000)
    assert late > 0.99


def test_a_commander_goldfish_has_several_opponents():
    assert given_lands("{G}", ("Spire Garden", 30), commander=LEADER) == 1
    assert given_lands("{G}", ("Spire Garden", 30)) == 0


def test_the_advisors_mixes_and_colours():
    lines = [("Forest", 9), ("Mountain", 9), ("Rootbound Crag", 4), (BEAR, 38)]
    plan = plan_of(*lines)
    names = {line.card.key: line.card.name for line in plan.cards}
    mixes = [
        [sorted(names[key] for key in side) for side in (m.these, m.those)]
        for m in MAGIC.mixes(plan)
    ]
    assert mixes == [
        [["Forest", "Mountain", "Rootbound Crag"], ["Bear"]],
        [["Mountain"], ["Forest"]],
        [["Forest"], ["Mountain"]],
    ]
    cards = (real_card("Rootbound Crag"), real_card("Command Tower"), BEAR)
    assert [MAGIC.colors_of(each) for each in cards] == [("red", "green"), (), ("green",)]
