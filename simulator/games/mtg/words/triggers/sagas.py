"""Sagas (CR 714), Classes (CR 716) and Cases (CR 719)."""

from simulator.core.codes import Role
from simulator.effects.lexicon import macro
from simulator.effects.parts import Ability, Written
from simulator.effects.tree import Amount, Effect, Test, w
from simulator.games.mtg.codes import Act, Feature, Step


@macro
def chapter(number: int, effect: Effect) -> Written:
    """Of a Saga."""
    lore = w.counters("lore")
    reached = w.self & (lore >= number) & (lore - w.that_much < number)
    mark = Ability(topic=Role.RULE + Act.CHAPTER, amount=number, features=Feature.CHAPTERS)
    return [w.when(w.gets_counters(reached, "lore"), effect), mark]


@macro
def class_level() -> Amount:
    return 1 + w.label_of(w.self, "levels gained")


@macro
def gain_level(level: int) -> Effect:
    """This Class becomes that level."""
    return w.do(w.label(w.self, "levels gained", level - 1), w.signal(Act.LEVELS, w.self, level))


@macro
def solved() -> Test:
    return w.label_of(w.self, "solved") >= 1


@macro
def to_solve(test: Test) -> Written:
    """Of a Case: it is solved in your end step if the test holds."""
    ending = w.beginning_of(Step.END, w.your_turn)
    return w.when(ending, w.label(w.self, "solved"), ~w.solved & test)
