"""Continuous effects, and static abilities that bend a rule."""
