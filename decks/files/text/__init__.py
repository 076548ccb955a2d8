"""Deck lists as people type them, and as the clients that use plain text write them."""
