"""Readers of triggered abilities and replacements."""
