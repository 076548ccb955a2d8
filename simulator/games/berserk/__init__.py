"""Berserk."""

from simulator.games.berserk.simulation import Berserk

__all__ = ["Berserk"]
