"""What Magic tells `deep`: which questions matter, and what a position is worth."""
