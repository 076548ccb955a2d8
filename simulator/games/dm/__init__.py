"""Duel Masters."""

from simulator.games.dm.simulation import DuelMasters

__all__ = ["DuelMasters"]
