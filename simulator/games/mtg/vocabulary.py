"""The small vocabulary that the compiler writes cards in and the rules read them by."""

from enum import IntEnum, auto

# Kinds of mana, as bits. A symbol or a source is the set of those that it takes or makes.
WHITE, BLUE, BLACK, RED, GREEN, COLORLESS, SNOW = (1 << bit for bit in range(7))
ANY_COLOR = WHITE | BLUE | BLACK | RED | GREEN
GENERIC = 1 << 7  # on all mana, so that mana of no known kind still pays generic costs
UNFILTERED = 1 << 8  # on mana that took no other mana to make, so it can start a Signet
IDENTITY = 1 << 9  # stands for the commander's colours until the deck is known
SYMBOLS = {"W": WHITE, "U": BLUE, "B": BLACK, "R": RED, "G": GREEN, "C": COLORLESS, "S": SNOW}
COLORS = {"white": WHITE, "blue": BLUE, "black": BLACK, "red": RED, "green": GREEN}

# The keywords that can matter when nothing blocks, as bits.
HASTE, DOUBLE_STRIKE, VIGILANCE, LIFELINK, INFECT, DEFENDER, SHROUD, STAYS_TAPPED = (
    1 << bit for bit in range(8)
)

MOST_PIP_KINDS = 6  # different coloured symbols in one cost
MOST_LOOKED_AT = 16  # cards seen at once by a scry or a dig
MANY = 10_000  # no count or amount goes above this, so no sum overflows


class Count(IntEnum):
    """What an amount can depend on."""

    NOTHING = 0
    X = auto()  # also "that much" in a trigger, and 1 for a spell that was kicked
    BATTLEFIELD = auto()
    ATTACKERS = auto()
    HAND = auto()
    GRAVEYARD = auto()
    GRAVEYARD_AND_EXILE = auto()
    LIFE = auto()
    SPELLS_CAST = auto()  # this turn
    LIFE_TAKEN = auto()  # from the opponent, this turn
    # Of the permanent whose ability it is:
    POWER = auto()
    COUNTERS = auto()
    CHARGES = auto()
    UNTAPPED = auto()
    ATTACKING = auto()


class Who(IntEnum):
    """The permanents that an effect touches, or that a trigger watches."""

    NOBODY = 0
    SELF = auto()
    HOST = auto()  # what an Aura or Equipment is attached to
    THAT = auto()  # the last target, or what set off the trigger
    TARGET = auto()
    EACH = auto()
    ATTACKERS = auto()


class Place(IntEnum):
    HAND = 0
    BATTLEFIELD = auto()
    TAPPED = auto()  # onto the battlefield tapped
    GRAVEYARD = auto()
    EXILE = auto()
    BOTTOM = auto()
    ADVENTURE = auto()


class Op(IntEnum):
    """What an effect does."""

    DAMAGE = 0  # to the opponent; loss of life too
    POISON = auto()
    GAIN_LIFE = auto()
    LOSE_LIFE = auto()
    ENERGY = auto()
    MANA = auto()
    PROLIFERATE = auto()
    # To cards:
    DRAW = auto()
    DISCARD = auto()
    MILL = auto()
    SCRY = auto()  # surveil, when its place is the graveyard
    DIG = auto()
    EXPLORE = auto()
    SEARCH = auto()
    RECOVER = auto()
    PUT_FROM_HAND = auto()
    TOKEN = auto()
    # To permanents:
    PUMP = auto()
    COUNTERS = auto()
    CHARGE = auto()  # any counter but +1/+1: loyalty, lore, charge
    ATTACH = auto()
    ANIMATE = auto()
    REMOVE = auto()
    # Only as static abilities:
    DISCOUNT = auto()
    EXTRA_LAND = auto()
    NO_HAND_LIMIT = auto()
    MORE_COUNTERS = auto()


class When(IntEnum):
    """How an ability comes to be used."""

    # By the player's choice:
    CAST = 0
    FLASHBACK = auto()
    CYCLE = auto()
    ACTIVATE = auto()
    # All the time:
    STATIC = auto()
    # On an event:
    ENTERS = auto()
    DIES = auto()
    LEAVES = auto()
    ATTACKS = auto()
    HITS = auto()  # deals combat damage to a player
    EXPLORES = auto()
    SPELL_CAST = auto()
    CARD_DRAWN = auto()
    LIFE_GAINED = auto()
    UPKEEP = auto()
    THEIR_UPKEEP = auto()
    DRAW_STEP = auto()
    FIRST_MAIN = auto()
    COMBAT = auto()
    ATTACK = auto()  # once, however many attack
    END_STEP = auto()
