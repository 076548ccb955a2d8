"""Showing a deck to others: a read-only link, and a picture to post."""
