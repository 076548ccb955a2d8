"""The words in which Magic's cards and rules are written."""

from simulator.effects.lexicon import Lexicon

PACKAGES = ("simulator.games.mtg.rules", "simulator.games.mtg.words")
RULES = 0

LEXICON = Lexicon(RULES, *PACKAGES)
