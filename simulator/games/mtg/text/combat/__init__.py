"""Readers of combat and damage."""
