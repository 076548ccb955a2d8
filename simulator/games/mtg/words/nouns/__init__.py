"""The words that describe objects, count them, and name their qualities."""
