"""The small vocabulary that the compiler writes cards in and the rules read them by."""

from enum import IntEnum, auto

from simulator.games.mtg.combat.keywords import FIRST_FREE_BIT

# Kinds of mana, as bits. A symbol or a source is the set of those that it takes or makes.
WHITE, BLUE, BLACK, RED, GREEN, COLORLESS, SNOW = (1 << bit for bit in range(7))
ANY_COLOR = WHITE | BLUE | BLACK | RED | GREEN
GENERIC = 1 << 7  # on all mana, so that mana of no known kind still pays generic costs
UNFILTERED = 1 << 8  # on mana that took no other mana to make, so it can start a Signet
IDENTITY = 1 << 9  # stands for the commander's colours until the deck is known
SYMBOLS = {"W": WHITE, "U": BLUE, "B": BLACK, "R": RED, "G": GREEN, "C": COLORLESS, "S": SNOW}
COLORS = {"white": WHITE, "blue": BLUE, "black": BLACK, "red": RED, "green": GREEN}
BASIC_TYPES = {"plains": WHITE, "island": BLUE, "swamp": BLACK, "mountain": RED, "forest": GREEN}

# Keywords are combat's bits, and these.
(
    SHROUD, HEXPROOF, STAYS_TAPPED, FLASH, UNCOUNTERABLE, FLANKING,
    REGENERATES, CANT_REGENERATE, EXILED_IF_IT_DIES,
) = (1 << FIRST_FREE_BIT + bit for bit in range(9))  # fmt: skip

# What a description can ask of a permanent's state, as bits. Any one of those asked will do.
IS_ATTACKING, IS_BLOCKING, IS_TAPPED = (1 << bit for bit in range(3))

MOST_PIP_KINDS = 6  # different coloured symbols in one cost
MOST_LOOKED_AT = 16  # cards seen at once by a scry or a dig
MANY = 10_000  # no count or amount goes above this, so no sum overflows


class Role(IntEnum):
    """What a card is for, at a glance."""

    NONE = 0  # casting it does nothing in this kind of game
    RAMP = auto()  # it only leads to more mana
    SIFTING = auto()  # it only leads to other cards
    ACTION = auto()


class Count(IntEnum):
    """What an amount can depend on."""

    NOTHING = 0
    X = auto()  # also "that much" in a trigger, and 1 for a spell that was kicked
    BATTLEFIELD = auto()
    HAND = auto()
    GRAVEYARD = auto()
    GRAVEYARD_AND_EXILE = auto()
    LIFE = auto()
    SPELLS_CAST = auto()  # this turn
    LIFE_TAKEN = auto()  # from the opponent, this turn
    ATTACKED = auto()  # 1 if the player has attacked this turn
    OWN_TURN = auto()
    VICTIMS_POWER = auto()  # of what the player last did harm to
    # Of the permanent whose ability it is:
    POWER = auto()
    COUNTERS = auto()
    CHARGES = auto()
    UNTAPPED = auto()
    ATTACKING = auto()


class Side(IntEnum):
    """Whose permanents or deeds a description takes in."""

    YOURS = 0
    THEIRS = auto()
    EITHER = auto()


class Player(IntEnum):
    """The players that an effect touches."""

    YOU = 0
    OPPONENT = auto()
    OPPONENTS = auto()
    EVERYONE = auto()
    CONTROLLER = auto()  # of the last target, or of what set off the trigger


class Who(IntEnum):
    """The permanents that an effect touches, or that a trigger watches."""

    NOBODY = 0
    SELF = auto()
    HOST = auto()  # what an Aura or Equipment is attached to
    THAT = auto()  # the last target, or what set off the trigger
    TARGET = auto()
    EACH = auto()


class Place(IntEnum):
    HAND = 0
    BATTLEFIELD = auto()
    TAPPED = auto()  # onto the battlefield tapped
    GRAVEYARD = auto()
    EXILE = auto()
    BOTTOM = auto()
    TOP = auto()
    ADVENTURE = auto()


class Op(IntEnum):
    """What an effect does."""

    # To players:
    DAMAGE = 0
    POISON = auto()
    GAIN_LIFE = auto()
    LOSE_LIFE = auto()
    ENERGY = auto()
    MANA = auto()
    PROLIFERATE = auto()
    FOG = auto()
    COUNTER = auto()  # a spell; with a second amount, unless the first is paid
    # To cards:
    DRAW = auto()
    DISCARD = auto()
    DISCARD_AT_RANDOM = auto()
    STRIP = auto()  # a discard that the effect's controller chooses
    EMPTY_GRAVEYARD = auto()
    MILL = auto()
    SCRY = auto()  # surveil, when its place is the graveyard
    DIG = auto()
    EXPLORE = auto()
    SEARCH = auto()
    RECOVER = auto()
    PUT_FROM_HAND = auto()
    TOKEN = auto()
    REMOVE = auto()  # a player gives up permanents of their own choice
    # To permanents:
    PUMP = auto()
    COUNTERS = auto()
    SHIELD = auto()  # prevent the next so much damage
    UNTAP = auto()
    CHARGE = auto()  # any counter but +1/+1: loyalty, lore, charge
    ATTACH = auto()
    ANIMATE = auto()
    # Harm to permanents. The effect's keywords go on the victim first.
    BURN = auto()
    BITE = auto()  # a creature deals damage equal to its power
    FIGHT = auto()
    DESTROY = auto()
    BANISH = auto()  # to the effect's place
    JAIL = auto()  # exile, until the source leaves
    TAP = auto()
    FREEZE = auto()  # it misses its next untap
    WEAKEN = auto()  # a pump for the worse
    WILT = auto()  # -1/-1 counters
    CURSE = auto()  # attach an Aura that hinders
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
    BLOCKS = auto()
    BLOCKED = auto()
    UNBLOCKED = auto()
    HITS = auto()  # deals combat damage to a player
    EXPLORES = auto()
    SPELL_CAST = auto()
    CARD_DRAWN = auto()
    LIFE_GAINED = auto()
    UPKEEP = auto()
    DRAW_STEP = auto()
    FIRST_MAIN = auto()
    COMBAT = auto()
    ATTACK = auto()  # once, however many attack
    END_STEP = auto()
