"""Which of Magic's questions are worth a search, and what a search must put back."""

from simulator.core.codes import Ask, Zone
from simulator.core.objects import are_opponents, is_active
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.games.mtg.codes import Question, Step
from simulator.games.mtg.state import Table

_ROUTINE = (Question.ORDER_TRIGGERS, Question.MANA_KIND, Question.ORDER_DAMAGE)


@kernel
def is_open(game: Table) -> int:
    now, stack = game.now, game.piles[Zone.STACK]
    if now.turn == 0:
        return not game.setup.habits[now.asked].has_keep_rule
    if now.question != Ask.ACT:
        return now.question < Question.ASSIGN_DAMAGE and now.question not in _ROUTINE
    if stack.count > 0:
        return are_opponents(
            game, now.asked, game.objects[stack.things[stack.count - 1]].controller
        )
    if is_active(game, now.asked):
        return now.phase in (Step.FIRST_MAIN, Step.DECLARE_BLOCKERS, Step.SECOND_MAIN)
    return now.phase in (Step.DECLARE_ATTACKERS, Step.DECLARE_BLOCKERS, Step.END)


@kernel
def hurry(game: Table) -> None:
    """After the turn that a line is for, `quick` plays all seats, and its stops save time."""
    if game.horizon and game.now.turn > game.search.turn:
        game.stops.are_for_all = True


@kernel
def save(game: Table) -> int:
    assign(game.saved.magic, game.magic)
    assign(game.saved.plan, game.plan)
    return 0


@kernel
def restore(game: Table) -> int:
    game.stops.are_for_all = False
    assign(game.magic, game.saved.magic)
    assign(game.plan, game.saved.plan)
    return 0
