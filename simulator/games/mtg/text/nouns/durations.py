"""How long an effect lasts, as the events that end it (CR 611.2)."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.codes import Step
from simulator.games.mtg.text.nouns.references import whose
from simulator.games.mtg.text.nouns.terms import step_named
from simulator.games.mtg.text.reading import DURATIONS, Line, Tree, UnreadError

DURATIONS.reads_as(
    {
        "Permanent": w.forever,
        "UntilEndOfTurn": w.end_of_turn,
        "UntilEndOfCombat": w.end_of_combat,
        "UntilHostLeavesPlay": w.leaves,
        "WhileHostOnBattlefield": w.leaves,
    }
)


@DURATIONS.reads("UntilNextTurnOf")
def _next_turn(line: Line, player: Tree) -> Node:
    return w.next_turn(whose(line, player))


@DURATIONS.reads("UntilEndOfNextTurnOf")
def _end_of_next_turn(line: Line, player: Tree) -> Node:
    return w.end_of_next_turn(whose(line, player))


@DURATIONS.reads("UntilNextStepOf")
def _next_step(line: Line, step: str, player: Tree) -> Node:
    if step_named(step) == Step.UNTAP:  # phase means "during", and by "you" each one's controller
        raise UnreadError("until the next untap step")
    return w.beginning_of(step_named(step), whose(line, player))
