"""The rules of the battle. Line numbers are those of the full rules text."""
