"""The record that one combat is fought on."""

from enum import IntEnum, auto
from typing import Annotated

from simulator.core.state import MOST_OBJECTS
from simulator.engine.records import Array, Int16, Record

MOST_FIGHTERS = 768
MOST_BLOCKS = 512
MOST_TARGETS = 16
LETHAL_POISON = 10
USUAL_EFFORT = 1_000_000

NOBODY = -1
PLAYER = 0  # the first target; the rest are that player's planeswalkers

BEGINNING, DECLARE_ATTACKERS, DECLARE_BLOCKERS, FIRST_DAMAGE, DAMAGE, END_OF_COMBAT, OVER = range(7)


class Fault(IntEnum):
    """Why a declaration or an assignment is not legal."""

    NONE = 0
    TAPPED = auto()
    SUMMONING_SICK = auto()
    DEFENDER = auto()
    CANT_ATTACK = auto()
    ATTACKS_ALONE = auto()
    CANT_BLOCK = auto()
    BLOCKS_ALONE = auto()
    BLOCKS_TOO_MANY = auto()
    BLOCKS_ONLY_FLYERS = auto()
    UNBLOCKABLE = auto()
    FLYING = auto()
    SHADOW = auto()
    FEAR = auto()
    INTIMIDATE = auto()
    HORSEMANSHIP = auto()
    SKULK = auto()
    LANDWALK = auto()
    PROTECTION = auto()
    MENACE = auto()
    ONE_BLOCKER = auto()
    WRONG_TOTAL = auto()
    OUT_OF_ORDER = auto()
    TRAMPLES_TOO_SOON = auto()


class Fighter(Record):
    """A creature of either player."""

    # The caller's to set, and to change between steps:
    slot: int  # where the caller keeps it
    active: bool  # it is the attacking player's
    power: int
    toughness: int
    keywords: int
    traits: int
    toxic: int
    fewest: int  # it cannot be blocked except by so many; menace need not be counted
    damage: int  # marked on it
    shield: int  # prevent the next so much damage to it
    tapped: bool
    sick: bool  # it has not been its controller's since the turn began
    worth: int  # to the policy

    present: bool  # false once it has died or been removed from combat
    target: int  # what it attacks, or NOBODY
    blocked: bool
    foes: int  # the creatures that were declared to block it, or that it blocks
    struck_first: bool
    through: int  # damage assigned to its target
    dead: bool
    # In the last damage step:
    dealt: int  # in all
    hit: int  # to its target
    wilted: int  # -1/-1 counters put on it, which its power and toughness already show
    deathtouched: bool


class Strike(Record):
    """One direction of a block: what `source` assigns to `victim`."""

    source: int
    victim: int
    rank: int  # in the source's damage assignment order, lowest first
    amount: int
    dealt: int  # of that amount, after prevention


class Target(Record):
    slot: int
    present: bool
    life: int  # or loyalty
    poison: int
    shield: int


class Combat(Record):
    ordered: bool  # with damage assignment order, which Magic dropped in 2024
    fog: bool  # all combat damage is prevented
    lands: int  # the basic land types that the defending player controls
    life: int  # the attacking player's
    poison: int
    step: int

    count: int
    fighters: Annotated[Array[Fighter], MOST_FIGHTERS]
    attackers: int  # declared, or put onto the battlefield attacking
    defenders: int  # the defending player's creatures, blocking or not
    target_count: int
    targets: Annotated[Array[Target], MOST_TARGETS]
    # Block n is strikes 2n, the attacker's, and 2n + 1, the blocker's.
    blocks: int
    strikes: Annotated[Array[Strike], 2 * MOST_BLOCKS]
    # Blocks that something other than a keyword forbids, at `attacker * count + blocker`:
    has_bars: bool
    barred: Annotated[Array[bool], MOST_FIGHTERS * MOST_FIGHTERS]
    places: Annotated[Array[Int16], MOST_OBJECTS]  # among the fighters, by their slots

    # The search for the blocks that meet the most requirements:
    effort: int  # about how many pairs it may look at; after that, its best so far stands
    proven: bool  # it ran to its end
    best: Annotated[Array[int], 2 * MOST_BLOCKS]


class Plan(Record):
    """The attack or the blocks that a player has worked out, and declares a creature at a time."""

    made_for: int  # a hash of the position
    foes: Annotated[Array[Int16], MOST_OBJECTS]  # of each object
