"""Readers of static abilities and continuous effects."""
