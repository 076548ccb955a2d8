"""The small numbers that the compiler writes and the kernels read."""

CIVILIZATIONS = ("light", "water", "darkness", "fire", "nature")  # in the order of their bits

# What a face is. An UNKNOWN one is only ever mana.
UNKNOWN, CREATURE, SPELL, CROSS_GEAR, CASTLE, D2_FIELD, WEAPON, FIXTURE = range(8)

# Traits, as bits.
SPEED_ATTACKER = 1 << 0
DOUBLE_BREAKER = 1 << 1
TRIPLE_BREAKER = 1 << 2
QUADRUPLE_BREAKER = 1 << 3
WORLD_BREAKER = 1 << 4
ONE_MORE_SHIELD = 1 << 5
SPARES_PLAYERS = 1 << 6  # can't attack players
CANNOT_ATTACK = 1 << 7
UNLEASHED = 1 << 8  # ignores all that would stop it attacking the opponent
ENTERS_TAPPED = 1 << 9
CHARGER = 1 << 10
EVOLUTION = 1 << 11
NEO = 1 << 12
PSYCHIC = 1 << 13
HYPERSPATIAL_CARD = 1 << 14
BREAKERS = DOUBLE_BREAKER | TRIPLE_BREAKER | QUADRUPLE_BREAKER | WORLD_BREAKER | ONE_MORE_SHIELD
HELD_BACK = SPARES_PLAYERS | CANNOT_ATTACK

# Where a card comes from or goes. TOP is unseen; DECK is searched; SHOWN is being looked at.
TOP, DECK, BOTTOM, SHOWN, HAND, MANA, TAPPED_MANA = range(7)
GRAVEYARD, SHIELDS, BATTLE, HYPERSPATIAL = range(7, 11)

# What a condition can count, besides the cards in a zone.
NOTHING, FOE_SHIELDS, FOE_CREATURES, FOE_MANA_LEAD, FOE_CREATURE_LEAD = range(11, 16)
ATTACKS_MADE, TAPPED_HOSTS, CARDS_BENEATH = range(16, 19)

# When an ability applies. The first four are a card's own business; the rest it does from play.
PLAYED, DESTROYED, TAP_ABILITY, OWN_PRICE = range(4)
STATIC, PRICES, ENTERS, DIES, ATTACKS, AFTER_ATTACK, CASTS, TURN_STARTS, TURN_ENDS = range(4, 13)

# Whom an ability watches, or an effect touches. IT is the creature that set the ability off.
SELF, HOST, OTHERS, ALL, CHOSEN, IT, PLAYER = range(7)

# What an effect does.
MOVE, GRANT, BREAK, FLIP, UNTAP, DISCOUNT, WAIVE, FORBID = range(8)

# Events in the log. A move is logged as MOVES, with its two zones packed into the amount.
DRAWS, CHARGES, PLAYS, EVOLVES, CROSSES, BREAKS, WINS = range(7)
TAPS, FLIPS, GAINS, DECKS_OUT, MOVES = range(7, 12)
ZONE_BITS = 4
