"""Readers of what adds mana, and of what changes a cost."""
