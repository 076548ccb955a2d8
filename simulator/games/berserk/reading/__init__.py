"""Reading the text of cards, by general patterns."""
