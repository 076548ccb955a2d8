"""The searching player, for any game on the core. It begins at `searching.choose`."""
