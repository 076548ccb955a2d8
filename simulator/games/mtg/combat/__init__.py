"""The rules of combat, on a record of its own that games and the calculator both fill.

Nothing here knows of cards, zones or a log: the caller enlists creatures as they stand, lets the
steps run, and reads what became of each.
"""
