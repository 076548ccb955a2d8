"""The collection in the REST API."""
