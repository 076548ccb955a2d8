"""What I play, and whether I may."""
