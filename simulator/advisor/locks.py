"""The cards that must not be cut just because a goal cannot see what they are for."""

import re

from decks.lists import Zone
from deckwright.words import _
from simulator.advisor.goals import Goal
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.simulation import Simulation

# Magic's burn. A goldfish plays it in full, at the opponent, and so never sees it kill a creature.
_BURN = re.compile(r"\bdamage\b[^.]*\b(any (other )?target|targets)\b")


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
        elif not duel and _BURN.search(_text_of(line)):
            locks[line.card.key] = _("It can also kill a creature, which this goal cannot see.")
    return locks


def unseen_text(simulation: Simulation, line: PlanCard, goal: Goal) -> str:
    """What a measured gain leaves out of a card, whether a merit or a drawback."""
    if goal.id == "squad":  # strength is read from a card's figures
        return " ".join(_text_of(line).split())
    unplayed = simulation.unplayed(line, duel=bool(goal.against))
    return " ".join((*unplayed.ignored, *unplayed.irrelevant))


def _text_of(line: PlanCard) -> str:
    return line.card.text if line.as_text is None else line.as_text
