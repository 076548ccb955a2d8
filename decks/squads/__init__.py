"""Berserk's squads: checking one, and finding the best in a deal."""

from decks.squads.bills import CrystalSums, Line
from decks.squads.terms import Terms
from decks.squads.verdicts import SquadVerdict, best_squad, check_squad, has_squads

__all__ = [
    "CrystalSums",
    "Line",
    "SquadVerdict",
    "Terms",
    "best_squad",
    "check_squad",
    "has_squads",
]
