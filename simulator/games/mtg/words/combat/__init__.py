"""The words of attacking, blocking and damage."""
