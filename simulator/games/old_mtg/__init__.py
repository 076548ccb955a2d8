"""Magic: a card compiler, the rules for two seats, and a policy."""

from simulator.games.old_mtg.simulation import Magic

__all__ = ["Magic"]
