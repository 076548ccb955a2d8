"""A club of made-up members on real cards and decks, for `load` and `capacity`."""
