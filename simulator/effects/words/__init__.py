"""The macros that every game shares."""
