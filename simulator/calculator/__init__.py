"""The combat calculator."""
