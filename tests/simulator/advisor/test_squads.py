"""Berserk's squad goal, which is decided by battles against the deck as it is."""

from simulator.advisor.advising import advise
from simulator.advisor.bench import Bench
from simulator.advisor.goals import Goal
from simulator.advisor.locks import usual_locks
from simulator.engine.plan import Plan, PlanCard
from simulator.games import SIMULATIONS
from tests.decks.squads.cards import card

BERSERK, SQUAD = SIMULATIONS["berserk"], Goal("squad")
SOLDIER = PlanCard(card(5, name="Soldier"), 30)


def plan_of(*lines):
    return Plan(deck="deck", format="berserk", cards=lines)


def test_text_that_only_an_opponent_brings_out_is_no_reason_for_a_lock():
    knight = PlanCard(card(5), 3, as_text="Armour 2.")
    riddle = PlanCard(card(5, text="Свистит неслыханный мотив."), 3)
    plan = plan_of(knight, riddle, SOLDIER)
    assert list(usual_locks(BERSERK, plan, duel=False)) == [knight.card.key, riddle.card.key]
    assert list(usual_locks(BERSERK, plan, duel=SQUAD.measure.duel)) == [riddle.card.key]


def test_armour_wins_battles_that_the_same_figures_without_it_do_not():
    twin = PlanCard(card(5, life=9), 3)
    knight = PlanCard(card(5, life=9), 3, as_text="Armour 2.")
    bench = Bench(BERSERK, plan_of(SOLDIER), SQUAD, seconds=0.5)
    [(swap, gain)] = advise(bench, [twin, knight], (), lambda swap: True, 1).swaps
    assert (swap.into, swap.count) == (knight, 3)
    assert gain.mean > 0.05
