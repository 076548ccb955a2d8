"""The events that abilities wait for or replace, and the keywords that do so."""
