"""The pages of decks, formats, squads and tournaments."""
