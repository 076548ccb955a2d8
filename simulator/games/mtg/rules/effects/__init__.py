"""What effects do to cards, permanents and players."""
