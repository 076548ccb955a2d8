"""The pages of cards, the catalogue and ban lists."""
