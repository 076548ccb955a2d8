"""The ways to cast a card, what they cost, and the keywords that say so."""
