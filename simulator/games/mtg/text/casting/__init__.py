"""Readers of costs, activated abilities, and ways to cast a card."""
