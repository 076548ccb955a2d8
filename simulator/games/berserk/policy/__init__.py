"""A player's choices.

They rest on the cards in play as both players see them: never on a deck's order, the other deal,
a face-down card or a roll to come. The random player rates the same legal choices by lot.
"""
