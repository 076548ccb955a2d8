"""Horde Magic: the plan's own deck is the Horde, and the results are the survivors'."""
