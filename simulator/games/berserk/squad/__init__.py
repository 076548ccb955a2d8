"""Dealing, and finding the best squad of a deal."""
