"""A recorded game in words and pictures."""
