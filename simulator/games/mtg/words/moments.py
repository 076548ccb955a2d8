"""The events that Magic's triggers, replacements and durations wait for."""

from simulator.effects.lexicon import macro
from simulator.effects.parts import Watch, Watches
from simulator.effects.tree import ALWAYS, Test, w
from simulator.games.mtg.codes import Act, Step


@macro
def beginning_of(step: Step, whose: Test = ALWAYS) -> Watches:
    return (Watch(Act.STEP_BEGINS, w.equal(w.detail, step) & whose),)


@macro
def end_of_turn() -> Watches:
    """For durations: a trigger waits for the `beginning_of` the end step."""
    return (Watch(Act.TURN_ENDS),)


@macro
def cast(spell: Test = ALWAYS) -> Watches:
    return (Watch(Act.CASTS, spell),)
