import json
import subprocess
import sys
from functools import reduce
from itertools import pairwise
from math import comb
from operator import add
from random import Random

import pytest
from msgspec.structs import replace

from base.errors import UserError
from decks.decklist import Entry, Zone
from decks.formats.house import derive
from decks.formats.house_rules import HouseRules
from simulator.engine.plan import Plan, Want
from simulator.engine.tally import Tally
from simulator.games.berserk import Berserk, layout, rules
from simulator.games.berserk.battle import units
from tests.decks.squads.cards import (
    BERSERK,
    awkward_cards,
    card,
    elite,
    listed,
    real_cards,
    real_decks,
)
from tests.simulator.games.berserk.modes import tallies, tallies_with

SIMULATION = Berserk()


def report(deck, games=2000, **settings):
    plan = Plan.of(deck, BERSERK, games=games, **settings)
    return SIMULATION.report(plan, SIMULATION.play(plan, 0, games), 0.0)


def strange_plans(games):
    random = Random(1)
    kinds = ("Creature", "Flyer", "Companion", "Parasite", "Artifact", "Terrain", "Equipment")
    huge = {"life": 10**12, "move": 10**12, "hit": (10**12,) * 3}
    everything = " ".join(phrase.sentence.format(n=999) for phrase in Berserk.phrases)
    decks = [
        *(listed(*[card(0, kind=kind, text="Shot 1. Инкарнация 1.")] * 15) for kind in kinds),
        listed(*[card(None, life=None, move=None, hit=None)] * 15),
        listed(*[card(-3, life=-1, move=-1, hit=(-1, 0, 1))] * 15),
        listed(*[card(30, text=everything, **huge)] * 15),
        listed(*(card(random.randrange(31), kind=random.choice(kinds)) for _ in range(250))),
        *(listed(*awkward_cards(random, random.randint(15, 60))) for _ in range(20)),
    ]
    purses = [(0, 0), (1, 5), (99, 99)]
    houses = [HouseRules(first_gold=gold, first_silver=silver) for gold, silver in purses]
    never = (Want("none", frozenset(), at_least=1),)
    return [
        *(
            Plan.of(deck, BERSERK, games=games, on_the_draw=n % 2 == 1)
            for n, deck in enumerate(decks)
        ),
        *(
            Plan.of(decks[-1], derive(BERSERK, "h", "H", it), games=games, keep=never)
            for it in houses
        ),
    ]


def strange_duels(plans):
    """Each deck against the next, with a policy and by lot. The real cards come a few at a time."""
    cards = real_cards()
    slices = (listed(*cards[start::50]) for start in range(50))
    plans = [*plans, *(replace(plans[0], cards=Plan.of(it, BERSERK).cards) for it in slices)]
    return [
        replace(plan, against=(replace(other, player="random" if n % 3 == 0 else "quick"),))
        for n, (plan, other) in enumerate(pairwise(plans))
    ]


def test_nine_sure_kills_a_turn_win_on_turn_1_and_three_on_turn_3():
    for cost, turn in [(5, "1"), (15, "3")]:
        deck = listed(*[card(cost, text="Wound a creature for 10.")] * 15)
        assert report(deck, 50)["win_turn"]["counts"] == {turn: 50}


def test_a_squad_that_cannot_wound_or_has_no_creature_never_wins():
    for useless in (card(hit=(0, 0, 0)), card(kind="Artifact", text="Shot 9.")):
        assert report(listed(*[useless] * 15), 20)["win_turn"]["unfinished"] == 20


def test_the_squad_figures_are_those_of_the_first_deal():
    never = (Want("none", frozenset(), at_least=1),)
    result = report(listed(*[elite(8, "forest")] * 15), 100, keep=never)
    squad = result["squad"]
    assert (squad["crystals"]["mean"], squad["size"]["mean"]) == (24, 3)
    assert (squad["elements"]["counts"], squad["picks"][0]["copies"]) == ({"1": 100}, 3)
    assert result["mulligans"]["counts"] == {"3": 100}
    assert result["mulligans"]["kept_crystals"]["mean"] == 16


def test_pick_and_mulligan_rates_match_the_exact_odds():
    star = card(9, name="Star")
    deck = listed(star, star, *[card(1)] * 28)
    missing = comb(28, 15) / comb(30, 15)
    result = report(deck, 20_000, keep=(Want("star", frozenset([star.key]), at_least=1),))
    [pick] = [each for each in result["squad"]["picks"] if each["name"] == "Star"]
    assert pick["if_dealt"]["share"] == 1
    assert pick["overall"]["share"] == pytest.approx(1 - missing, abs=0.01)
    assert result["mulligans"]["rate"]["share"] == pytest.approx(missing, abs=0.01)
    assert result["mulligans"]["counts"]["3"] / 20_000 == pytest.approx(missing**3, abs=0.003)


def test_the_default_rule_redeals_where_that_pays_and_nowhere_else():
    poor = report(listed(*[card(1)] * 30))["mulligans"]
    assert (poor["rate"]["share"], poor["pays"]["share"]) == (0, 0)
    swingy = report(listed(card(20), *[card(1)] * 29))
    assert swingy["mulligans"]["rate"]["share"] == swingy["mulligans"]["pays"]["share"] > 0.45
    assert swingy["mulligans"]["kept_crystals"]["mean"] > swingy["squad"]["crystals"]["mean"] + 5


def test_the_report_says_when_armour_and_experience_are_unknown():
    def notes(deck):
        return " ".join(section.note for section in SIMULATION.sections(report(deck, 10)))

    assert "armour and experience are unknown" in notes(real_decks()[0])
    assert "unknown" not in notes(listed(*[card()] * 15))


@pytest.mark.parametrize("games", [0, 1, 300])
def test_a_report_on_any_part_of_the_games_survives_json_and_draws(games):
    plan = Plan.of(real_decks()[0], BERSERK)
    result = SIMULATION.report(plan, SIMULATION.play(plan, 0, games), 0.0)
    assert SIMULATION.sections(json.loads(json.dumps(result))) == SIMULATION.sections(result)


def test_the_users_own_effects_replace_the_printed_text():
    mystery = card(5, text="Загадка.")
    deck = listed(*[mystery] * 15)
    assert report(deck, 5)["coverage"]["unmodelled"][0]["text"] == "Загадка."
    result = report(deck, 5, texts={mystery.key: "Wound a creature for 10."})
    assert (result["coverage"]["modelled"], result["win_turn"]["mean"]) == (15, 1)


def test_a_replay_is_the_game_that_was_counted():
    plan = Plan.of(real_decks()[0], BERSERK)
    for turn, game in list(SIMULATION.play(plan, 0, 300).examples.items())[::4]:
        replay = SIMULATION.replay(plan, game)
        lines = [line for each in replay.turns for line in each.lines]
        assert replay.win_turn == (turn or None)
        assert sum(line.startswith("Standard") and "dies" in line for line in lines) == 9


def test_the_advisor_is_told_the_kept_deal():
    plan = Plan.of(listed(*[card(9)] * 10, *[card(1, life=1)] * 5), BERSERK)
    marks = SIMULATION.runner_for(plan).marks(0, 2)
    assert marks["opened"][0, 0] == 0b11


def test_counts_do_not_depend_on_chunking():
    for plan in [Plan.of(real_decks()[0], BERSERK), *strange_plans(1)[10:14]]:
        chunks = [SIMULATION.play(plan, *chunk) for chunk in [(150, 50), (1, 149), (0, 1)]]
        assert reduce(add, chunks, Tally()) == SIMULATION.play(plan, 0, 200)


def test_counts_are_the_same_with_the_jit_off():
    awkward = listed(*awkward_cards(Random(3), 30))
    plans = [Plan.of(deck, BERSERK, games=2, keep=()) for deck in (real_decks()[0], awkward)]
    plans.append(replace(plans[1], games=2, against=(replace(plans[0], player="random"),)))
    assert tallies_with("NUMBA_DISABLE_JIT", plans) == tallies(plans)


def test_any_deck_that_is_let_through_stays_in_bounds_and_every_game_ends():
    plans = strange_plans(40)
    plans += strange_duels(plans)
    assert {sum(tally.row("results")) for tally in tallies(plans)} == {40}


def test_no_card_is_made_or_lost_and_no_two_share_a_cell():
    plans = strange_plans(1)[10:20]
    for plan in plans + strange_duels(plans)[:15]:
        table = layout.table_for(plan)
        for game in range(10):
            rules.play_games(table, game, 1)
            me = table.seats[0]
            cards = [*me.deck.cards[: me.deck.count], *me.deal.cards[:15]]
            assert sorted(cards) == sorted(me.deck.listed.cards[: me.deck.listed.count])
            everyone = [table.units[i] for seat in (0, 1) for i in units.units_of(table, seat)]
            standing = [
                1 << it.cell for it in everyone if it.alive and it.host < 0 and it.cell < 30
            ]
            assert sum(standing) == me.held | table.seats[1].held
            assert len(set(standing)) == len(standing)


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        (listed(*[card()] * 14), "has only 14"),
        (listed(*[card(31)] * 15), "costs 31"),
        (listed(*[card(3, "fire")] * 15), "unknown element"),
        (listed(*[card()] * 15).plus(Entry.of(card(), 1, Zone.HERO)), "only a main deck"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(deck, reason):
    with pytest.raises(UserError, match=reason):
        SIMULATION.play(Plan.of(deck, BERSERK), 0, 1)


def test_squads_and_compilers_need_neither_numba_nor_django():
    code = (
        "import sys, decks.squads, simulator.games.berserk, simulator.games.heroes;"
        "sys.exit('numba' in sys.modules or 'django' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
