"""The cards that must not be cut just because a goal cannot see what they are for."""

from base.words import _
from decks.decklist import Zone
from simulator.advisor.goals import Goal
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.simulation import Simulation

_LINES = " · "


def usual_locks(simulation: Simulation, plan: Plan, *, duel: bool) -> dict[str, str]:
    """The reason for each lock, by the card's key."""
    locks = {}
    for line in plan.within(Zone.MAIN):
        unplayed = simulation.unplayed(line, duel=duel)
        if unplayed.ignored:
            reason = _("The simulator does not play this text: {text}")
            locks[line.card.key] = reason.format(text=_LINES.join(unplayed.ignored))
        elif unplayed.irrelevant:
            reason = _("This goal cannot see the use of this text: {text}")
            if unplayed.is_played:
                reason = _("This text does more against an opponent than this goal sees: {text}")
            locks[line.card.key] = reason.format(text=_LINES.join(unplayed.irrelevant))
    return locks


def unseen_text(simulation: Simulation, line: PlanCard, goal: Goal) -> str:
    """What a measured gain leaves out of a card, whether a merit or a drawback."""
    unplayed = simulation.unplayed(line, duel=goal.measure.duel)
    return _LINES.join((*unplayed.ignored, *unplayed.irrelevant))
