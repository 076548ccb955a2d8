"""What Commander and Horde Magic add to the rules."""
