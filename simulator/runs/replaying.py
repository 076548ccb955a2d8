"""One of a job's games again. A worker plays it, so that no web process loads kernels."""

from base.errors import UserError
from base.jobs import errands
from base.words import _
from simulator.engine.plan import Plan
from simulator.engine.replays import Replay
from simulator.games import SIMULATIONS
from simulator.models import Run
from simulator.runs.compiling import require_compiled
from simulator.runs.jobs import order_of


def replay_of(run: Run, number: int, *, boards: bool = False, by_deep: bool = False) -> Replay:
    order = order_of(run.job_id)
    if by_deep and not order.refine:
        raise UserError(_("This simulation was not refined."))
    deck = (order.by_deep if by_deep else order).decks[run.position]
    if not 0 <= number < deck.plan.games:
        message = _("This simulation's games are numbered 0 to {last}.")
        raise UserError(message.format(last=deck.plan.games - 1))
    return errands.ask(play, deck.game, deck.plan, number, boards)


def play(game_id: str, plan: Plan, number: int, boards: bool) -> Replay:
    require_compiled(simulation := SIMULATIONS[game_id], plan)
    return simulation.replay(plan, number, boards=boards)
