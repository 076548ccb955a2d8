"""A deck's mana in figures: by its lands alone, and in games that are played with all its ramp."""
