"""Decks so plain that the right advice can be worked out on paper."""

from cards.facts import Face
from cards.games.dm import DmCard
from cards.games.mtg import MagicCard
from simulator.advisor.bench import Bench, Cores
from simulator.advisor.goals import Goal
from simulator.engine.plan import Plan, PlanCard
from simulator.games import SIMULATIONS

DM = SIMULATIONS["dm"]


def creature(name, cost, count=4, text="", color="fire", power=1000):
    face = Face(
        name=name, types=("Creature",), text=text, colors=(color,), cost=cost, power=str(power)
    )
    return PlanCard(DmCard(key=name, name=name, faces=(face,)), count)


def magic(name, kind, count, **printed):
    face = Face(name=name, types=(kind,), **printed)
    return PlanCard(MagicCard(key=name, name=name, faces=(face,)), count)


def plan_of(*lines, seed=1):
    return Plan(deck="deck", format="dm-casual", cards=lines, seed=seed)


def bench_of(*lines, goal=None, seconds=0.1, cores=None, seed=1):
    plan = plan_of(*lines, seed=seed)
    return Bench(DM, plan, goal or Goal(), seconds=seconds, cores=cores or Cores(1))
