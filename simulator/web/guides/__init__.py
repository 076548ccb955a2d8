"""A deck's sideboard guide, on pages and in the REST API."""
