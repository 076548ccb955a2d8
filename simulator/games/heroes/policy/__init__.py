"""A player's choices.

They rest on its own hand, the cards in play and the sizes of the other piles: never on a deck's
order or the other hand. The random player rates the same legal choices by lot.
"""
