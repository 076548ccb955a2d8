"""Magic: its cards as effect trees, its rules on the core, and what a player values."""
