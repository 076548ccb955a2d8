"""The worth of each kind of deed to the player who thinks. `it` is what it is done to."""
