"""The rules that more than one game's formats are made of."""
