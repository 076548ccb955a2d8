"""Matches of three games, with sideboards, in any game."""
