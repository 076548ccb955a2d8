"""The kinds of event in the log. Each is noted with a face, an amount, and then its seat."""

DRAWS, CHARGES, PLAYS, TRIGGERS, STARTS, MOVES, EVOLVES, LINKS, CROSSES, FLIPS = range(10)
ATTACKS_PLAYER, ATTACKS_CREATURE, BLOCKS, BATTLES, BREAKS, WINS, USES_ABILITY = range(10, 17)
IS_TAPPED, IS_UNTAPPED, GAINS, GAINS_POWER, SEALED, UNSEALED = range(17, 23)
STRIKES, DECKS_OUT, FALLS = range(23, 26)

ZONE_BITS = 4  # a move's amount is its source shifted by this, and its target
