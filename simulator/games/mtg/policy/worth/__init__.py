"""What cards, life and mana are worth as a game stands."""
