"""What text can ask about an object."""
