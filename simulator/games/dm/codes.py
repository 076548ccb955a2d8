"""The small numbers that the compiler writes and the kernels read."""

CIVILIZATIONS = ("light", "water", "darkness", "fire", "nature")  # in the order of their bits

# What a face is. An UNKNOWN one is only ever mana.
UNKNOWN, CREATURE, SPELL, CROSS_GEAR, CASTLE, D2_FIELD, WEAPON, FIXTURE, IMPULSE = range(9)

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
SAVED_TO_HAND = 1 << 15  # this and the next two: where it goes instead of being destroyed
SAVED_TO_MANA = 1 << 16
SAVED_TO_SHIELDS = 1 << 17
STARTS_IN_PLAY = 1 << 18
STARTS_IN_HAND = 1 << 19
VITAL = 1 << 20  # its owner loses if it leaves the battle zone
SLOW_TO_UNSEAL = 1 << 21  # one seal a turn
# From here on, a trait needs an opponent who does something.
SHIELD_TRIGGER = 1 << 22
BLOCKER = 1 << 23
GUARDMAN = 1 << 24  # takes an attack on another creature
SLAYER = 1 << 25
UNBLOCKABLE = 1 << 26
OUTMUSCLES = 1 << 27  # can't be blocked by a weaker creature
UNATTACKABLE = 1 << 28
UNCHOOSABLE = 1 << 29
ATTACKS_UNTAPPED = 1 << 30
RUSHES_CREATURES = 1 << 31  # summoning sickness does not stop it attacking a creature
EXPOSED = 1 << 32  # can be attacked as though it were tapped
SPARES_CREATURES = 1 << 33
CANNOT_BLOCK = 1 << 34
MUST_ATTACK = 1 << 35
MUST_BLOCK = 1 << 36
WINS_BATTLES = 1 << 37
SURVIVES_BATTLES = 1 << 38
BURNS_SHIELDS = 1 << 39  # what it breaks goes to the graveyard

BREAKERS = DOUBLE_BREAKER | TRIPLE_BREAKER | QUADRUPLE_BREAKER | WORLD_BREAKER | ONE_MORE_SHIELD
HELD_BACK = SPARES_PLAYERS | CANNOT_ATTACK
SAVED = SAVED_TO_HAND | SAVED_TO_MANA | SAVED_TO_SHIELDS
STARTS_OUT = STARTS_IN_PLAY | STARTS_IN_HAND
GOLDFISH_TRAITS = SHIELD_TRIGGER - 1

# What a creature is doing, as bits. Some power counts only then.
ATTACKING, BATTLING = 1, 2

# Where a card comes from or goes. DECK is searched; SHOWN is being looked at.
TOP, DECK, BOTTOM, SHOWN, HAND, MANA, TAPPED_MANA = range(7)
GRAVEYARD, SHIELDS, BATTLE, HYPERSPATIAL = range(7, 11)

# What a condition can count, besides the cards in a zone.
NOTHING, FOE_MANA_LEAD, FOE_CREATURE_LEAD, ATTACKS_MADE = range(11, 15)
TAPPED_HOSTS, TAPPED_SELVES, CARDS_BENEATH, CARDS_LINKED = range(15, 19)

# When an ability applies. Those before STATIC are a card's own business; the rest it does from
# play. STATIC gives traits, POWER gives power, and VERSUS gives traits against some creatures.
PLAYED, DESTROYED, TAP_ABILITY, OWN_PRICE, STRIKES, FLIPPED, UNSEALED = range(7)
STATIC, POWER, VERSUS, PRICES = range(7, 11)
ENTERS, DIES, LINKS, CASTS, TURN_STARTS, TURN_ENDS = range(11, 17)
ATTACKS, UNBLOCKED, AFTER_ATTACK = range(17, 20)
BLOCKS, BLOCKED, ATTACKED, WINS_BATTLE, AFTER_BATTLE = range(20, 25)

# Whom an ability watches, or an effect touches. IT is the creature that set the ability off.
SELF, HOST, OTHERS, ALL, CHOSEN, IT, PLAYER = range(7)

# Whose cards are meant, as bits.
MINE, THEIRS, BOTH = 1, 2, 3

# Whether a phrase asks for tapped creatures.
EITHER_WAY, TAPPED, UNTAPPED = range(3)

# What an effect does. The last three change a price.
MOVE, GRANT, BREAK, FLIP, TAP, UNTAP, FIGHT, SEAL, DISCOUNT, WAIVE, FORBID = range(11)
