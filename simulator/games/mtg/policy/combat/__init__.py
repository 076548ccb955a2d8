"""How a player attacks, blocks and assigns damage. Each choice reads the combat alone."""
