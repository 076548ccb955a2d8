"""The playtest table: a deck dealt by its game's rules, and played by hand."""
