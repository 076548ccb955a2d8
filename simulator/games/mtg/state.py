"""Magic's table: the core's game, and what Magic keeps beside it."""

from enum import IntEnum, auto
from typing import Annotated

from simulator.core.codes import Capacity
from simulator.core.program import MOST_DEFINITIONS, Traits
from simulator.core.state import MOST_PLAYERS
from simulator.engine.records import Array, Int8, Int16, Record
from simulator.engine.state import MOST_CARDS, MOST_TURNS, AnyTable, KeepRule, Pile, Stream
from simulator.games.mtg.combat.state import Combat, Plan
from simulator.games.mtg.figures.records import Figures, ManaCounts
from simulator.games.mtg.policy.deep.signs import Scales
from simulator.games.mtg.policy.mind import Mind
from simulator.games.mtg.purse import Bill, Pool, Purse
from simulator.games.mtg.subtypes import Family
from simulator.players.deep.records import Searched

FIRST_SEAT = 1  # the player whose deck is simulated
HAND_SIZE = 7
LETHAL_COMMANDER_DAMAGE = 21
MOST_COMMANDERS = 2
MOST_EXTRA_TURNS = MOST_TURNS


class Player(Record):
    decked: bool  # has had to draw from an empty library
    overrun: bool  # has taken lethal damage from a commander
    mulligans: Int8
    next_master: Int8  # who will control them in their next turn
    drawn_early: Int16  # cards, this turn before its draw step
    spells_last_turn: Int16
    commander_damage: Annotated[Array[Int8], (MOST_PLAYERS + 1) * MOST_COMMANDERS]  # by owner
    pool: Pool


class Play(Record):
    """The spell or ability that is being announced and paid for, or tried for an offer."""

    it: Int16
    card: Int16  # the object that the spell was
    permit: Int16  # the row of the permission by which it is cast
    grantor: Int16  # the object that has that permission
    depth: Int16  # of the frames, to go back to if it cannot be paid for
    costs_begun: Int8
    has_x: bool
    fell_short: bool
    traits: Traits  # of a card that shows another face for a trial


class Magic(Record):
    """Magic's own part of the state. A copy of a game copies it too."""

    owed: Bill  # that is about to be paid
    play: Play
    starter: Int8  # the player who went first
    in_order: Int8  # the player of the last turn that was not an extra one
    master: Int8  # who controls the active player, if another does (CR 722)
    extra_count: Int8
    extra_turns: Annotated[Array[Int8], MOST_EXTRA_TURNS]  # their players; the last is next
    added_phases: int  # two bits for each, the next one lowest
    cut_short: bool  # an effect has ended the turn
    checked_at: int  # the moment of the last state-based actions
    players: Annotated[Array[Player], MOST_PLAYERS + 1]


class Decklist(Record):
    """The definition of each card. A shuffle picks places in it."""

    count: int
    cards: Annotated[Array[int], MOST_CARDS]
    identity: int  # the colours of its commanders


class Skill(IntEnum):
    """The players of `Plan.player`."""

    QUICK = 0
    DEEP = auto()
    RANDOM = auto()


class Habits(Record):
    """How a seat is played."""

    player: int  # a `Skill`
    has_keep_rule: bool
    keep: KeepRule  # the user's, by `Setup.lines`


class Setup(Record):
    """What is the same in every game at a table."""

    players: int
    unseated: int  # further opponents that a goldfish stands for
    life: int
    rules: int  # the definition that has the game's own abilities
    free_mulligans: int
    first_draws: bool  # the starting player does not skip their first draw step
    idle: Annotated[Array[bool], MOST_PLAYERS + 1]  # a seat that never acts or draws
    # Each has a definition of its own, and is not in `decks`:
    commanders: Annotated[Array[Decklist], MOST_PLAYERS + 1]
    subtypes: Annotated[Array[int], len(Family)]  # the bits of each family
    decks: Annotated[Array[Decklist], MOST_PLAYERS + 1]
    sideboards: Annotated[Array[Decklist], MOST_PLAYERS + 1]
    habits: Annotated[Array[Habits], MOST_PLAYERS + 1]
    starter: int  # the player who goes first; NONE for each in turn
    counted: int  # the player whose results are counted
    # Tallies and the advisor know a card by its line in its deck's plan.
    lines: Annotated[Array[Int16], MOST_DEFINITIONS]  # of each definition
    own_lines: Annotated[Array[Int16], MOST_CARDS]  # the definition of each of the first seat's
    own_list: Pile  # its deck by those lines, which the advisor changes between games


class MagicCounts(ManaCounts):
    poison_wins: int
    commander_wins: int
    variant: Annotated[Array[int], 4]  # for a variant to count in
    outgrown: Annotated[Array[int], len(Capacity)]  # the games that met each


class Saved(Record):
    """What `deep` puts back after a playout, beside the core's state."""

    magic: Magic
    plan: Plan


class Table(AnyTable, Searched):  # the last base's fields come first
    magic: Magic
    setup: Setup
    combat: Combat  # scratch space, but for its setting `ordered`
    plan: Plan
    mind: Mind
    scales: Scales
    saved: Saved
    purse: Purse
    figures: Figures
    chance: Stream  # the players' own randomness
    counts: MagicCounts
