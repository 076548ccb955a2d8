"""The readers of each kind of effect, by what it acts on."""
