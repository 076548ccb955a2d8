"""Reading a card's text into abilities, by general patterns and never by name."""
