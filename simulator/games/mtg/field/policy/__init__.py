"""Where a player moves and whom they attack. Magic's own policy plays the cards."""
