"""The numbers by which Magic names its types, steps, events and questions."""

from enum import IntEnum, IntFlag, auto

from simulator.core.codes import Ask, Event


class Type(IntFlag):
    LAND = auto()
    CREATURE = auto()
    ARTIFACT = auto()
    ENCHANTMENT = auto()
    PLANESWALKER = auto()
    BATTLE = auto()
    INSTANT = auto()
    SORCERY = auto()
    KINDRED = auto()
    LEGENDARY = auto()
    BASIC = auto()
    SNOW = auto()
    WORLD = auto()


PERMANENT = int(
    Type.LAND | Type.CREATURE | Type.ARTIFACT | Type.ENCHANTMENT | Type.PLANESWALKER | Type.BATTLE
)


class Color(IntFlag):
    WHITE = auto()
    BLUE = auto()
    BLACK = auto()
    RED = auto()
    GREEN = auto()
    COLORLESS = auto()  # of mana only


# The subtypes and counters that the rules know. A program numbers them first, in this order.
class KnownSubtype(IntFlag):
    PLAINS = auto()  # the basic land types have the bits of their colours
    ISLAND = auto()
    SWAMP = auto()
    MOUNTAIN = auto()
    FOREST = auto()
    AURA = auto()
    EQUIPMENT = auto()
    SAGA = auto()


class KnownCounter(IntEnum):
    PLUS = 1
    MINUS = auto()
    LOYALTY = auto()
    POISON = auto()
    LORE = auto()
    DEFENSE = auto()


COUNTER_NAMES = ("+1/+1", "-1/-1", "loyalty", "poison", "lore", "defense")


class Feature(IntFlag):
    """Bits of `Traits.features`: the keywords that `combat.keywords` does not have."""

    FLASH = auto()
    HEXPROOF = auto()
    SHROUD = auto()
    CHANGELING = auto()
    DEVOID = auto()
    CANT_BE_COUNTERED = auto()
    CANT_BE_REGENERATED = auto()
    DAYBOUND = auto()
    NIGHTBOUND = auto()
    CHAPTERS = auto()  # it has chapter abilities


class Standing(IntFlag):
    """Magic's own bits of `Object.status`."""

    ATTACKING = 1 << 8
    BLOCKING = auto()
    BLOCKED = auto()
    DEATHTOUCHED = auto()
    STRUCK_FIRST = auto()  # it had first strike or double strike as combat damage began
    ATTACKED = auto()  # this turn
    DAMAGED = auto()  # this turn
    OVERKILLED = auto()  # it has been dealt excess damage this turn (CR 120.10)
    DRAWN = auto()  # of a card in a hand
    DISCARDED = auto()  # of a card where that has put it
    PLEDGED = auto()  # to the cost that is being paid, so no mana ability may use it up
    PLEDGED_TO_TAP = auto()  # likewise, nor tap it
    RESOLVED = auto()  # of an ability, from when it begins to
    ANY_MANA = auto()  # of a spell: mana of any type pays for it


class Timing(IntFlag):
    """Magic's own bits of `Ability.marks`."""

    AS_SORCERY = 1 << 8
    TAPS = auto()  # its cost has {T}
    CASTS = auto()  # it casts its card, or plays it as a land
    OTHER_FACE = auto()
    OWN_FACE = auto()  # its `amount` is the definition that it casts: a half, or a face-down card
    ALTERNATIVE = auto()  # an alternative cost, of which a spell has at most one (CR 118.9a)
    CARDS_PRICE = auto()  # it costs the mana cost of its card, which is face down
    UNPRICED = auto()  # the card has no mana cost, which cannot be paid (CR 118.6)
    REWORDS = auto()  # the spell has other text if it is cast in this way
    OUTLASTS_TARGET = auto()  # the spell resolves though its target is illegal
    HAS_X = auto()  # in a cost that is not mana
    LOYALTY = auto()
    AS_FLASH = auto()
    WAIVES = auto()  # of a permission: its cost is paid in place of the mana cost
    LANDS_TOO = auto()  # likewise
    ANY_MANA = auto()  # likewise
    MAKES_MANA = auto()  # a mana ability that is an option at priority
    USES_UP = auto()  # of a mana ability: its source leaves its zone
    WATERBENDS = auto()  # artifacts and creatures may be tapped for its generic mana
    SPECIAL = auto()  # a special action, which does not use the stack


class Step(IntEnum):
    UNTAP = 1
    UPKEEP = auto()
    DRAW = auto()
    FIRST_MAIN = auto()
    BEGINNING_OF_COMBAT = auto()
    DECLARE_ATTACKERS = auto()
    DECLARE_BLOCKERS = auto()
    COMBAT_DAMAGE = auto()
    END_OF_COMBAT = auto()
    SECOND_MAIN = auto()
    END = auto()
    CLEANUP = auto()


class Act(IntEnum):
    """Magic's events and rules. Unless it is said, the subject is what it happens to."""

    TURN_BEGINS = Event.GAMES_OWN  # the subject is the active player
    STEP_BEGINS = auto()  # likewise; the detail is the step
    TURN_ENDS = auto()  # likewise: "until end of turn" ends
    GAME_BEGINS = auto()  # after the mulligans; the subject is the starting player
    MULLIGANS = auto()  # the amount is how many the player has now taken
    LOSES_GAME = auto()
    CANT_WIN = auto()  # rule
    STATE = auto()  # it is checked; there is no subject
    NO_LEGEND_RULE = auto()  # rule
    STAYS_TAPPED = auto()  # rule: in its controller's untap step
    UNTAPS_ALONG = auto()  # rule: in this untap step, which is not its controller's
    CHAPTER = auto()  # rule: the number of one of a Saga's chapters
    LEVELS = auto()  # the amount is the Class's new level
    TRANSFORMS = auto()
    PHASES = auto()  # the detail is 1 for in
    TAKES_INITIATIVE = auto()
    BECOMES_MONARCH = auto()
    EXPLOITS = auto()
    WARDLESS = auto()  # rule: its ward does not trigger

    CASTS = auto()  # the subject is the spell, and `other` the player
    ACTIVATES = auto()  # the subject is the ability, and `other` the player
    PLAYS_LAND = auto()  # `other` is the player
    TRIGGERS = auto()  # the subject is the ability, which is now on the stack
    RESOLVES = auto()
    FIZZLES = auto()
    PLAYABLE = auto()  # rule: a way to cast a card or play it, or an activated ability
    PERMITS = auto()  # rule: its controller may play those of its group that pass its test
    SPELL_COST = auto()  # rule: an additional cost of its own spell, or of those that pass its test
    SPELL_TEXT = auto()  # rule: a paragraph of a spell
    AS_FLASH = auto()  # rule: the subject may be cast as though it had flash
    LOYAL_ANY_TIME = auto()  # rule: the subject's loyalty abilities are as fast as instants
    CANT_CAST = auto()  # rule: the subject is the card, and `other` the player
    CANT_ACTIVATE = auto()  # rule: likewise; the detail is 1 for a mana ability
    UNCOUNTERABLE = auto()  # rule
    COUNTERS_SPELL = auto()  # the subject is what was countered, and `other` what did it
    COPIES_SPELL = auto()  # the subject is the copy, and `other` the player
    CYCLES = auto()  # the subject is the card as it was, `other` the player, and the amount X
    UNLOCKS = auto()  # the subject is the Room, and the detail its door, from 0
    TURNS_FACE_UP = auto()

    MAKES_MANA = auto()  # rule: a mana ability. Event: `other` taps the subject for mana
    ADDS_MANA = auto()  # rule: more mana when the subject is tapped. Event: the detail is its kinds
    SPENDS_MANA = auto()  # `other` is the player; the detail is 1 for casting the subject
    KEEPS_MANA = auto()  # rule: the subject's unspent mana stays
    COSTS = auto()  # rule: a change to what `other` pays to cast the subject, or for its ability
    OWN_COST = auto()  # rule: likewise, of the card that has it

    DRAWS_SOME = auto()  # only to replace: the subject is told to draw so many (CR 121.2a)
    DRAWS = auto()  # `other` is the player; to replace it, the subject is the player too
    DISCARDS = auto()  # the subject is the card as it was, and `other` the player
    SACRIFICES = auto()  # likewise; to replace it, `other` is the spell or ability
    DESTROYS = auto()
    CREATES = auto()  # to replace it: the subject is the player, and the detail the definition
    REVEALS = auto()  # `other` is the player
    MILLS = auto()  # the subject is the card as it is now, and `other` the player
    SCRIES = auto()  # the subject is the player, for these three
    SURVEILS = auto()
    SEARCHES = auto()
    FLIPS_COIN = auto()  # the subject is the player, and the amount 1 if they won
    ROLLS = auto()  # likewise; the amount is the result
    NAMES = auto()  # for a replay alone: the amount is a player's choice, of the detail's `Quality`
    EXPLORES = auto()
    CONNIVES = auto()
    BECOMES_MONSTROUS = auto()

    JOINS_ATTACK = auto()  # its replacements run "as it attacks"; `other` is what it attacks
    ATTACKS = auto()  # likewise, once all attackers are declared
    BLOCKS = auto()  # `other` is the attacker; the detail is 1 for the first that it blocks
    BECOMES_BLOCKED = auto()  # `other` is a blocker; the detail is 1 for the first of them
    GOES_UNBLOCKED = auto()
    EXERTS = auto()
    ENLISTS = auto()  # `other` is the creature that was tapped
    FIGHTS_AS = auto()  # rule: bits of `combat.keywords` that hold for it, and are no abilities
    OPEN_TO_ATTACK = auto()  # rule: it can be attacked, whatever its type
    SPARES = auto()  # rule: the subject cannot attack `other`
    ATTACK_TAX = auto()  # rule: the generic mana that it costs for the subject to attack `other`
    EVADES = auto()  # rule: the subject cannot be blocked by `other`
    FEWEST_BLOCKERS = auto()  # rule: it cannot be blocked except by so many

    DAMAGES = auto()  # `other` is the source; the detail is 1 in combat
    PREVENTS = auto()  # likewise: as a replacement it leaves so much, and as a rule it is a shield
    UNPREVENTABLE = auto()  # rule: likewise
    KEEPS_DAMAGE = auto()  # rule: it is not removed in the cleanup step
    TOXIC = auto()  # rule: the subject's toxic value
    GAINS_LIFE = auto()
    LOSES_LIFE = auto()

    SHIELDED = auto()  # rule: `other` cannot target the subject, or with a detail of 1 be attached
    EXPOSED = auto()  # rule: the subject can be targeted as though it had no hexproof
    ENCHANTS = auto()  # rule, of an Aura: it may be attached to those that pass its test
    ATTACHES = auto()  # the subject is the Aura or Equipment, and `other` its new bearer
    MORE_LANDS = auto()  # rule: further lands that a player may play
    HAND_SIZE = auto()  # rule: further cards that a player may keep


class Question(IntEnum):
    KEEP = Ask.GAMES_OWN  # `number` is 1 to keep the hand
    ORDER_TRIGGERS = auto()  # `thing` goes on the stack next, and so resolves after the others
    CAST = auto()  # as `Ask.ACT`, but while an effect resolves; a blank option declines
    NAME = auto()  # `number` is a colour, type or name; `frame.a` is which `Quality`
    MANA_KIND = auto()  # `number` is the `Color` to add; the one most lacking comes first
    ATTACK = auto()  # `thing` attacks `other`; a blank option sends no more against that one
    BLOCK = auto()  # `thing` blocks `other`; a blank option sets no more against that one
    ORDER_DAMAGE = auto()  # `thing` is next in the damage assignment order of `other`
    ASSIGN_DAMAGE = auto()  # `other` assigns `number` to the creature in `frame.b`


class Kept(IntEnum):
    """Variables that only the rules use. A program numbers those of its texts from 0 up."""

    FOES = -2
    DAMAGERS = -3  # what has damaged it and how much, on the last turn that anything did
    CASTING = -4  # and all below it


class Tally(IntEnum):
    """What `Seat.this_turn` counts."""

    LANDS_PLAYED = 0
    SPELLS_CAST = auto()
    CARDS_DRAWN = auto()
    CARDS_DISCARDED = auto()
    LIFE_GAINED = auto()
    LIFE_LOST = auto()
    MANA_ON_SPELLS = auto()


class Procedure(IntEnum):
    """The effects that the rules start. `words.course.procedures` has their trees."""

    GAME = 0
    PRIORITY = auto()
    PLAY = auto()
    PAY_MANA = auto()
    STACK_TRIGGERS = auto()
    RESOLVE = auto()
    LIFELINK = auto()
    LEGEND_RULE = auto()
    COMMANDER_RETURNS = auto()
