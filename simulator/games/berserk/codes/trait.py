"""The standing abilities that modifiers give. Each is a number, and 0 where a card lacks it."""

(
    # Of its own attacks.
    POWER, DICE, BLESSED, CURSED, REACH, DIRECT, UNANSWERED, POINT_BLANK, ONLY_AHEAD, HITS_FLYERS,
    HITS_ANYWHERE, PRECISE, PIERCES, PIERCES_ARMOUR, PIERCES_FLYER_PROOF, SECOND_STRIKE,
    STRENGTHENS, STAYS_OPEN, STRIKES_CLOSED, VAMPIRISM, CORPSE_EATING, FRENZY, UNSWERVING,
    # Of attacks on it.
    GUARD, CAP, WEAKENS, PROTECTED, FLYER_PROOF, ARMOUR, CAMOUFLAGE, THICK_SKIN, HIDEOUT, LURE,
    ANSWERS_CLOSED,
    # Of defending.
    NEVER_DEFENDS, DEFENDS_OPEN, DEFENDS_OFTEN, DEFENDS_AFAR,
    # Of moving and mending.
    MOVES, JUMP, DIAGONAL, REGENERATION, UNHEALABLE,
) = range(43)  # fmt: skip
# These mark a unit with a modifier that depends on the strength of a blow, or on its target.
UNEVEN, CHOOSY = 1 << 43, 1 << 44

HARMING = 1 << POWER | 1 << STRENGTHENS
SHIELDING = 1 << GUARD | 1 << CAP | 1 << WEAKENS | 1 << PROTECTED | 1 << FLYER_PROOF
ROLLING = 1 << DICE | 1 << BLESSED | 1 << CURSED
AIMING = 1 << REACH | 1 << POINT_BLANK | 1 << ONLY_AHEAD | 1 << HITS_FLYERS | 1 << HITS_ANYWHERE

# What a modifier's amount is multiplied by.
ONCE, PER_COUNTER, PER_CARD = range(3)
