"""Macros for mana: adding it, mana abilities, and what changes a cost."""
