"""Where decks meet the collection: what is owned, reserved and still to buy."""
