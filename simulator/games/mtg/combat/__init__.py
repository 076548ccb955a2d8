"""Magic's combat phase, on a record of its own that duels, the grid and the calculator all fill.

Nothing here knows of cards, zones or a log: the caller enlists creatures as they stand, lets the
steps run, and reads what became of each.
"""
