"""How a deck plays."""
