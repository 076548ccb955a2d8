"""Shared decks."""
