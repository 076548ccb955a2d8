"""The tables of other collection apps."""
