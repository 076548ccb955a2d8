"""Deckwright: the project's settings, its command, and what every app shares."""
