"""Casting and activating: what may be played, announcing it, paying for it, and spells' verbs."""
