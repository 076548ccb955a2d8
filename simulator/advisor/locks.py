"""The cards that must not be cut just because a goal cannot see what they are for."""

from decks.lists import Zone
from deckwright.words import _
from simulator.engine.plan import Plan
from simulator.engine.simulation import Simulation


def usual_locks(simulation: Simulation, plan: Plan, *, duel: bool) -> dict[str, str]:
    """The reason for each lock, by the card's key."""
    locks = {}
    for line in plan.within(Zone.MAIN):
        unplayed = simulation.unplayed(line, duel=duel)
        if unplayed.ignored:
            reason = _("The simulator does not play this text: {text}")
            locks[line.card.key] = reason.format(text=" ".join(unplayed.ignored))
        elif unplayed.irrelevant:
            reason = _("This goal cannot see the use of this text: {text}")
            locks[line.card.key] = reason.format(text=" ".join(unplayed.irrelevant))
    return locks
