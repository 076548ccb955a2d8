"""Readers of what a spell or ability does."""
