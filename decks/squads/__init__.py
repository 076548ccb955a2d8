"""Berserk's squads: checking one, and finding the best in a deal."""

from decks.squads.bills import Line, Purse
from decks.squads.verdicts import SquadVerdict, best_squad, check_squad, has_squads

__all__ = ["Line", "Purse", "SquadVerdict", "best_squad", "check_squad", "has_squads"]
