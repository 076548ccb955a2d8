"""The playtest table."""
