"""What `quick` does with priority."""
