"""The course of a game: opening hands, turns, priority, the stack and its checks."""
