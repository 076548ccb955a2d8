"""The course of a game and of a turn, and what changes it."""
