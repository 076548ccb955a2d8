"""Copying the whole database to a file and back, on SQLite and PostgreSQL alike."""
