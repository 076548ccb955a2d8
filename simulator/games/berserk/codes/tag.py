"""What text can ask of a card, a bit for each."""

# Printed on the card. The elements are in the order of `cards.games.berserk.ELEMENTS`.
(
    STEPPE, MOUNTAIN, FOREST, SWAMP, DARKNESS, NEUTRAL, ELITE, COMMON, UNIQUE, CLASSED,
    CREATURE, ARTIFACT, SYMBIOTE, FLYING, GROUND, BODILY, INCORPOREAL, FORMS, FEARLESS,
    STRIKES_SPECIALLY, STRIKES_MAGICALLY, SHOOTS, THROWS, DISCHARGES, LUNGES, CASTS,
) = (1 << bit for bit in range(26))  # fmt: skip
ELEMENTAL = NEUTRAL - 1

# Given by a modifier.
(
    ATTACK_EXPERIENCE, DEFENCE_EXPERIENCE, ARMOURED, CURSED, SHOT_PROOF, POISON_PROOF,
    REGENERATES, JUMPS, VAMPIRE, CLUMSY, BLESSED, TELEPORTS, DISCHARGE_PROOF,
) = (1 << bit for bit in range(26, 39))  # fmt: skip
GIVEN = (1 << 39) - ATTACK_EXPERIENCE

# How it stands now. Rows are those of its own half.
(
    OPEN, CLOSED, WOUNDED, UNHURT, HIT_THIS_TURN, SPARED_THIS_TURN, POISONED, MOVED, IDLE, CHARGED,
    ENLARGED, DEFENDING, OUTNUMBERED, GOES_FIRST, GOES_SECOND, FIRST_ROW, SECOND_ROW, THIRD_ROW,
    CENTRE, EDGE, IN_FORMATION,
) = (1 << bit for bit in range(39, 60))  # fmt: skip
PASSING = IN_FORMATION - OPEN  # all of these but formation
