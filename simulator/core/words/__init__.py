"""The words that every game shares: control flow, choices, numbers and selectors."""
