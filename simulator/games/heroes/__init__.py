"""Berserk: Heroes."""

from simulator.games.heroes.simulation import Heroes

__all__ = ["Heroes"]
