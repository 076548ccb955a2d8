"""Running games: laying out a table, seating decks, the entry, and the report."""
