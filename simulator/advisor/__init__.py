"""Finding out, by playing games, what would make a deck better. Nothing here needs Django."""
