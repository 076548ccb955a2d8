import json
from functools import reduce
from itertools import pairwise
from math import comb
from operator import add
from random import Random

import msgspec
import pytest

from base.errors import UserError
from decks.decklist import Zone
from decks.formats import FORMATS
from simulator.engine.plan import Want
from simulator.engine.tally import Tally
from simulator.games.heroes import Heroes, layout, rules
from simulator.games.heroes.policy import hands
from tests.realdata import practice_catalogue
from tests.simulator.games.berserk.modes import tallies, tallies_with
from tests.simulator.games.heroes.cards import card, creature, mirror, plan_of, spell

SIMULATION = Heroes()


def report(plan, games=20_000):
    return SIMULATION.report(plan, SIMULATION.play(plan, 0, games), 0.0)


def practice_plan(**settings):
    cards = [it for it in practice_catalogue("heroes").cards.values() if it.kind != "Hero"]
    return plan_of(*cards * 2, **settings)


def strange_plans(games):
    random = Random(1)
    kinds = ("Creature", "Creature", "Spell", "Weapon", "Event", "Equipment")
    sentences = [phrase.sentence for phrase in Heroes.phrases] + [
        "0: Draw {n} cards.",
        "When this dies, deal {n} damage to each creature.",
        "When played, return a creature to its owner's hand.",
        "When this attacks, the opponent discards {n} cards.",
        "Stealth, Frenzy, Vampirism {n}, Thirst {n}.",
    ]

    def anything():
        chosen = random.sample(sentences, random.randrange(4))
        text = "\n".join(each.format(n=random.choice([0, 1, 2, 999])) for each in chosen)
        cost, attack = random.choice([None, -1, 0, 1, 5, 11]), random.choice([None, 0, 2, 10**12])
        return card(random.choice(kinds), cost, text, attack)

    decks = [
        [creature(0, 0, "Найм: Возьмите 3 карты.")] * 250,
        [spell(0, "Draw 99 cards.")] * 250,
        [creature(0, 0, "1: Heal your hero for 1.")] * 250,
        [creature(0, 1, "Найм: Верните это существо в руку. Выстрел на 0.")] * 9,
        *([anything() for _ in range(random.choice([4, 40, 249]))] for _ in range(25)),
    ]
    return [
        plan_of(*deck[:249], games=games, on_the_draw=n % 2 == 1) for n, deck in enumerate(decks)
    ]


def test_a_deck_of_one_card_wins_on_a_turn_that_can_be_worked_out():
    # 1, 2, 3 and 1 creatures enter on turns 1 to 4, and deal 2 + 6 + 12 + 14 with Charge.
    assert report(plan_of(*[creature(1, 2, "Рывок.")] * 40), 50)["win_turn"]["counts"] == {"4": 50}
    assert report(plan_of(*[creature(1, 2)] * 40), 50)["win_turn"]["counts"] == {"5": 50}


@pytest.mark.parametrize(("on_the_draw", "last_turn"), [(False, 10), (True, 9)])
def test_the_third_draw_from_an_empty_deck_loses_and_the_first_player_skips_one(
    on_the_draw, last_turn
):
    """Lines 158 and 188 of the rules text."""
    plan = plan_of(*[creature(1, 0)] * 10, on_the_draw=on_the_draw)
    replay = SIMULATION.replay(plan, 0)
    assert (replay.win_turn, replay.turns[-1].number) == (None, last_turn)
    assert report(plan, 10)["lost_to_empty_deck"] == 10


def test_the_default_rule_puts_back_the_dear_and_the_idle():
    cheap, dear, idle = creature(3, 1), creature(4, 1), spell(1, "Destroy a creature.")
    part = report(plan_of(*[cheap] * 20, *[dear] * 10, *[idle] * 10))["mulligans"]
    assert [each["if_dealt"]["share"] for each in part["kept"]] == [1, 0, 0]
    assert part["put_back"]["mean"] == pytest.approx(2, abs=0.03)
    assert part["rate"]["share"] == pytest.approx(1 - comb(20, 4) / comb(40, 4), abs=0.01)


def test_cards_put_back_go_to_the_bottom():
    """Line 142."""
    cheap, dear = creature(1, 1), creature(9, 1)
    table = layout.table_for(plan_of(*[cheap] * 4, *[dear] * 4))
    me = table.seats[0]
    for game in range(20):
        before = table.counts.opened[1]
        rules.set_up(table, game)
        put_back = table.counts.opened[1] - before
        assert list(me.deck.cards[:put_back]) == [1] * put_back
        assert (me.deck.on_bottom, me.hand.count) == (put_back, 4)


@pytest.mark.parametrize(
    ("hand", "put_back"), [("aabc", ""), ("abcc", "bcc"), ("aabb", "b"), ("cccc", "cccc")]
)
def test_a_users_rule_puts_back_what_does_not_help(hand, put_back):
    cards = dict(zip("abc", (creature(1, 1), creature(6, 1), creature(3, 1)), strict=True))
    keep = (
        Want("cheap", frozenset([cards["a"].key]), at_least=2),
        Want("dear", frozenset([cards["b"].key]), at_most=1),
    )
    table = layout.table_for(plan_of(*cards.values(), keep=keep))
    me = table.seats[0]
    me.hand.count, me.hand.cards[:4] = 4, ["abc".index(each) for each in hand]
    places = hands.cards_to_put_back(me, table.thinking)
    assert "".join(each for place, each in enumerate(hand) if places >> place & 1) == put_back


@pytest.mark.parametrize("on_the_draw", [False, True])
def test_on_curve_chances_match_the_exact_odds_even_after_the_game_has_ended(on_the_draw):
    cards = [*[creature(8, 1)] * 3, *[creature(1, 9, "Рывок.")] * 37]
    late = report(plan_of(*cards, keep=(), on_the_draw=on_the_draw))["on_curve"][-1]
    seen = SIMULATION.cards_seen(FORMATS["heroes"], 8, on_the_draw)
    assert seen == 11 + on_the_draw
    assert (late["turn"], late["if_drawn"]["share"]) == (8, 1)
    assert late["overall"]["share"] == pytest.approx(1 - comb(37, seen) / comb(40, seen), abs=0.01)


@pytest.mark.parametrize("games", [0, 1, 300])
def test_a_report_on_any_part_of_the_games_survives_json_and_draws(games):
    result = report(practice_plan(), games)
    assert SIMULATION.sections(json.loads(json.dumps(result))) == SIMULATION.sections(result)


def test_a_replay_is_the_game_that_was_counted():
    plan = practice_plan()
    for turn, game in SIMULATION.play(plan, 0, 500).examples.items():
        replay = SIMULATION.replay(plan, game)
        assert replay.win_turn == replay.turns[-1].number == turn


def test_counts_do_not_depend_on_chunking():
    plan = practice_plan()
    chunks = [SIMULATION.play(plan, *chunk) for chunk in [(700, 300), (1, 699), (0, 1)]]
    assert reduce(add, chunks, Tally()) == SIMULATION.play(plan, 0, 1000)


def test_counts_are_the_same_with_the_jit_off():
    plans = [practice_plan(games=10), mirror(practice_plan(games=2), player="random")]
    plans += strange_plans(2)[4:7]
    assert tallies_with("NUMBA_DISABLE_JIT", plans) == tallies(plans)


def test_any_deck_that_is_let_through_stays_in_bounds_and_every_game_ends():
    plans = strange_plans(30)
    plans += [
        msgspec.structs.replace(
            plan,
            against=(msgspec.structs.replace(other, player="random" if n % 2 == 0 else "quick"),),
        )
        for n, (plan, other) in enumerate(pairwise(plans))
        if plan.size(Zone.MAIN) + other.size(Zone.MAIN) < 300
    ]
    assert {sum(tally.row("results")) for tally in tallies(plans)} == {30}


def test_the_advisor_is_told_the_kept_hand_and_the_first_five_turns_plays():
    marks = SIMULATION.runner_for(plan_of(*[creature(2, 1)] * 40)).marks(0, 1)
    assert (marks["development"][0], marks["opened"][0, 0]) == (2 + 2 + 4 + 4, 1)


def test_a_deck_needs_one_hero_in_its_zone_and_a_hand():
    plan = plan_of(*[creature(1, 1)] * 40)
    faults = {
        "exactly one hero": msgspec.structs.replace(plan, cards=plan.cards[:1]),
        "the hero's zone": plan_of(*[creature(1, 1)] * 40, card("Hero")),
        "has only 3": plan_of(*[creature(1, 1)] * 3),
    }
    for reason, faulty in faults.items():
        with pytest.raises(UserError, match=reason):
            SIMULATION.play(faulty, 0, 1)
