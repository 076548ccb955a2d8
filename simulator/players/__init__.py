"""Those who answer the core's questions, in any game."""
