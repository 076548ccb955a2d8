"""Reads cards for `quick`, in Python, before any game."""
