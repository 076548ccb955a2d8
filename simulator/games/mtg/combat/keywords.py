"""What a creature is and what it can do in combat, as bits, and the words that cards use."""

from base.words import later

# A creature's traits. The first five also stand for the basic land types, Plains to Forest.
WHITE, BLUE, BLACK, RED, GREEN, ARTIFACT, CREATURE = (1 << bit for bit in range(7))
COLORS = WHITE | BLUE | BLACK | RED | GREEN
TRAITS = COLORS | ARTIFACT | CREATURE

(
    HASTE, VIGILANCE, DEFENDER,
    # Damage:
    FIRST_STRIKE, DOUBLE_STRIKE, TRAMPLE, DEATHTOUCH, LIFELINK, INFECT, WITHER, INDESTRUCTIBLE,
    TAKES_NO_DAMAGE, DEALS_NO_DAMAGE,
    # Evasion:
    FLYING, REACH, MENACE, SHADOW, FEAR, INTIMIDATE, HORSEMANSHIP, SKULK, UNBLOCKABLE, ONE_BLOCKER,
    # Restrictions:
    CANT_ATTACK, CANT_ATTACK_ALONE, CANT_BLOCK, CANT_BLOCK_ALONE, BLOCKS_ONLY_FLYERS,
    # Permissions:
    BLOCKS_TWO, BLOCKS_ANY_NUMBER, BLOCKS_TAPPED,
    # Requirements:
    MUST_ATTACK, MUST_BLOCK, MUST_BE_BLOCKED, LURE,
) = (1 << bit for bit in range(35))  # fmt: skip

LANDWALK = 35  # `GREEN << LANDWALK` is forestwalk
PROTECTION = 40  # `RED << PROTECTION` is protection from red
IGNORES_DEFENDER, ASSIGNS_NO_DAMAGE, FLANKING = (1 << bit for bit in range(47, 50))

# Keywords as a card lists them, in lower case.
KEYWORDS = {
    later("flying"): FLYING,
    later("reach"): REACH,
    later("first strike"): FIRST_STRIKE,
    later("double strike"): DOUBLE_STRIKE,
    later("trample"): TRAMPLE,
    later("deathtouch"): DEATHTOUCH,
    later("lifelink"): LIFELINK,
    later("vigilance"): VIGILANCE,
    later("menace"): MENACE,
    later("indestructible"): INDESTRUCTIBLE,
    later("haste"): HASTE,
    later("defender"): DEFENDER,
    later("infect"): INFECT,
    later("wither"): WITHER,
    later("shadow"): SHADOW,
    later("fear"): FEAR,
    later("intimidate"): INTIMIDATE,
    later("horsemanship"): HORSEMANSHIP,
    later("skulk"): SKULK,
    later("plainswalk"): WHITE << LANDWALK,
    later("islandwalk"): BLUE << LANDWALK,
    later("swampwalk"): BLACK << LANDWALK,
    later("mountainwalk"): RED << LANDWALK,
    later("forestwalk"): GREEN << LANDWALK,
    later("protection from white"): WHITE << PROTECTION,
    later("protection from blue"): BLUE << PROTECTION,
    later("protection from black"): BLACK << PROTECTION,
    later("protection from red"): RED << PROTECTION,
    later("protection from green"): GREEN << PROTECTION,
    later("protection from artifacts"): ARTIFACT << PROTECTION,
    later("protection from creatures"): CREATURE << PROTECTION,
}

# Whole sentences that a card says of itself, in lower case, with ~ for the creature.
SENTENCES = {
    "~ can't be blocked": UNBLOCKABLE,
    "~ can't be blocked by more than one creature": ONE_BLOCKER,
    "~ can't be blocked except by two or more creatures": MENACE,
    "~ can't attack": CANT_ATTACK,
    "~ can't block": CANT_BLOCK,
    "~ can't attack or block": CANT_ATTACK | CANT_BLOCK,
    "~ can't block and can't be blocked": CANT_BLOCK | UNBLOCKABLE,
    "~ can't attack alone": CANT_ATTACK_ALONE,
    "~ can't block alone": CANT_BLOCK_ALONE,
    "~ can't attack or block alone": CANT_ATTACK_ALONE | CANT_BLOCK_ALONE,
    "~ can block only creatures with flying": BLOCKS_ONLY_FLYERS,
    "~ can block an additional creature each combat": BLOCKS_TWO,
    "~ can block any number of creatures": BLOCKS_ANY_NUMBER,
    "~ attacks each combat if able": MUST_ATTACK,
    "~ blocks each combat if able": MUST_BLOCK,
    "~ attacks or blocks each combat if able": MUST_ATTACK | MUST_BLOCK,
    "~ must be blocked if able": MUST_BE_BLOCKED,
    "all creatures able to block ~ do so": LURE,
    "prevent all combat damage that would be dealt to ~": TAKES_NO_DAMAGE,
    "prevent all combat damage that would be dealt by ~": DEALS_NO_DAMAGE,
    "prevent all combat damage that would be dealt to and dealt by ~": (
        TAKES_NO_DAMAGE | DEALS_NO_DAMAGE
    ),
}
