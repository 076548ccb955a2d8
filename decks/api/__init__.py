"""Decks, verdicts and formats in the REST API."""
