"""What an effect does, and its nature: the bit by which other cards' text speaks of it."""

# The first seven are attacks: three close ones, then four ranged ones.
(
    STRIKE, SPECIAL_STRIKE, MAGIC_STRIKE, SHOT, THROW, DISCHARGE, LUNGE,
    WOUND, FINISH, DESTROY, POISON, CLOSE, CLOSE_OR_WOUND, STUN,
    HEAL, EXTRA_LIFE, REDISTRIBUTE, CURE, OPEN, COUNTERS, GRANT, FLY, STEP, LEAP, SUMMON, REVIVE,
    REDIRECT, BLOCK, DECIDE, CHANGE_DIE, EASE, STRENGTHEN,  # These alter an attack under way.
) = range(32)  # fmt: skip

# The ways to change a die.
RAISE, LOWER, REROLL, FLIP, SET = range(5)

# The nature of an attack is 1 << its kind. Anything else that a card does is a spell or an impact.
SPELL, IMPACT, ANSWER, FINISHING, VENOM, WALK, JUMP, DASH = (1 << bit for bit in range(7, 15))
ANY = (1 << 15) - 1

STRIKES = 1 << STRIKE | ANSWER
CLOSE_BLOWS = STRIKES | 1 << SPECIAL_STRIKE | 1 << MAGIC_STRIKE
RANGED = 1 << SHOT | 1 << THROW | 1 << DISCHARGE | 1 << LUNGE
ATTACKS = CLOSE_BLOWS | RANGED
MAGIC = 1 << MAGIC_STRIKE | 1 << DISCHARGE | SPELL
PLAIN_ATTACKS = ATTACKS & ~MAGIC

WEAK, MEDIUM, STRONG, MISS, UNDECIDED = range(5)
HITS = 1 << WEAK | 1 << MEDIUM | 1 << STRONG

# How long a gift lasts.
BATTLE, NEXT_USE, THIS_TURN, OWN_TURN, NEXT_OWN_TURN, FOES_TURN = range(6)
