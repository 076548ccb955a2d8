"""How Magic's built-in players choose. The rules import none of this."""
