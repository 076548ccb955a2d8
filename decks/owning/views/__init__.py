"""The pages where decks meet the collection."""
