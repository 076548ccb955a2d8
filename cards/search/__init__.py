"""The query language: text, to a tree, to a database filter."""
