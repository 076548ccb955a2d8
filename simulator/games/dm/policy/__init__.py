"""How a sensible player chooses, from what that player can see.

Faces are numbered from the least worth to the most, so the best of a set is its highest. A seat
that plays `at_random` draws lots among the same legal moves instead.
"""
