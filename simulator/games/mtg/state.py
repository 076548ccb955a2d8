"""The records that a game of Magic is played on."""

from typing import Annotated

from simulator.engine.records import Array, Grid, Record
from simulator.engine.state import MOST_CARDS, AnyTable, Counts, Deck, KeepRule, Pile
from simulator.games.mtg.rulebook import Rulebook
from simulator.games.mtg.vocabulary import MOST_LOOKED_AT

HAND_SIZE = 7
LETHAL_POISON = 10
LETHAL_COMMANDER_DAMAGE = 21
MOST_COMMANDERS = 4
MOST_TOKENS = 100  # on one side at once
MOST_MANA = 64  # that one player can have at once
MOST_WAITING = 256  # triggers on the stack
MOST_DISCOUNTS = 16
MOST_OPTIONS = 128  # that the policy weighs at once
MOST_PLANNED_MANA = 24
CURVE_TURNS = 16

NOWHERE = -1  # in place of a slot on the battlefield

# The steps of a turn. The first is the other player's chance to see this player's upkeep.
(
    THEIR_UPKEEP, UPKEEP, DRAW, FIRST_MAIN, COMBAT, ATTACK, FIRST_STRIKE, DAMAGE, SECOND_MAIN, END,
) = range(10)  # fmt: skip

# Where a card is played from. Aside is the command zone, and exile for a card on an adventure.
ON_BOARD, FROM_HAND, FROM_ASIDE, FROM_GRAVEYARD = range(4)

# What a log tells of. An event's card is a face's row.
(
    MULLIGANS, KEEPS, BOTTOMS, DRAWS, PLAYS_LAND, CASTS, ACTIVATES, CYCLES, FINDS, MAKES,
    DISCARDS, LOSES, ATTACKS_WITH, DEALS, LEAVES_AT, LOSES_GAME,
) = range(16)  # fmt: skip


class Permanent(Record):
    face: int  # NO_CARD for an empty slot
    card: int  # NO_CARD for a token
    tapped: bool
    sick: bool  # it came this turn
    attacking: bool
    counters: int
    charges: int
    host: int
    used: int  # a bit for each ability used this turn
    spent: int  # and for each ever used
    # Until end of turn:
    extra_power: int
    extra_toughness: int
    extra_keywords: int
    # With everything counted, as of the last `refresh`:
    power: int
    toughness: int
    keywords: int


class Play(Record):
    """A spell or ability that waits to be paid for and resolved."""

    ability: int
    zone: int
    card: int  # unless it is on the board
    slot: int  # of its source
    that: int  # the slot of what set it off, or of its last target
    x: int


class Mana(Record):
    """One mana that could be made now."""

    kinds: int
    cheap_kinds: int  # those that its source's first ability makes
    slot: int  # NOWHERE if it is in the pool already
    weighed: bool
    spent: bool
    made: bool


class Purse(Record):
    """All the mana within reach, as of the last `count_mana`."""

    count: int
    signets: int  # sources that take one mana and give two
    life_at_stake: int
    energy_at_stake: int
    mana: Annotated[Array[Mana], MOST_MANA]


class Option(Record):
    """Something that the policy could do now."""

    play: Play
    group: int  # options of one group use the same card
    mana: int
    repeats: int
    worth: int  # for the game as a whole
    punch: int  # damage this turn
    order: int


class Thoughts(Record):
    """The policy's working space."""

    lands: int
    lands_in_hand: int
    colors_wanted: int  # by the cards in hand
    colors_had: int
    attack: int  # the damage that attacking now would deal
    count: int
    options: Annotated[Array[Option], MOST_OPTIONS]
    # For each amount of mana, the best that it can buy and the option to begin with.
    best: Annotated[Array[int], MOST_PLANNED_MANA + 1]
    opener: Annotated[Array[int], MOST_PLANNED_MANA + 1]


class Seat(Record):
    number: int
    passive: bool
    book: Rulebook
    keep: KeepRule
    own_keep_rule: bool

    life: int
    poison: int
    energy: int
    lost: bool
    commander_damage: Annotated[Array[int], MOST_COMMANDERS + 1]  # taken, from each commander
    commander_casts: Annotated[Array[int], MOST_COMMANDERS + 1]

    deck: Deck
    hand: Pile
    graveyard: Pile
    exile: Pile
    aside: Pile
    commanders: Pile  # the command zone as each game begins
    slots: int  # no permanent lies beyond these
    tokens: int
    board: Annotated[Array[Permanent], MOST_CARDS + MOST_TOKENS]
    pool: Pile  # of kinds of mana
    purse: Purse
    waiting: int
    stack: Annotated[Array[Play], MOST_WAITING]
    resolving: Play
    looked_at: Annotated[Array[int], MOST_LOOKED_AT]

    # This turn:
    step: int
    lands_played: int
    spells_cast: int
    life_taken: int

    # From static abilities, as of the last `refresh`:
    land_plays: int
    hand_limit: int
    more_counters: int
    discounts: int
    discount_kinds: Annotated[Array[int], MOST_DISCOUNTS]
    discount_mana: Annotated[Array[int], MOST_DISCOUNTS]

    thoughts: Thoughts


class MagicCounts(Counts):
    kept: Annotated[Grid[int], HAND_SIZE + 1, HAND_SIZE + 1]  # hands, by size and lands
    land_drops: Annotated[Array[int], CURVE_TURNS + 1]  # games with none missed by that turn
    payable: Annotated[Array[int], MOST_CARDS]  # for each demand, games that meet it on its turn
    hands: int
    poison_wins: int
    commander_wins: int
    losses: int


class Sighting(Record):
    """The on-curve kernel's working space."""

    lands: Pile  # seen so far
    usable: int
    kinds: Annotated[Array[int], HAND_SIZE + CURVE_TURNS]  # of each land that could pay this turn
    met: Annotated[Array[int], MOST_CARDS]  # for each demand
    counted_in: Annotated[Array[int], MOST_CARDS]  # for each card, the last game that drew it


class Table(AnyTable):
    first_seat: int
    starting_life: int
    free_mulligans: int
    first_player_draws: bool
    seats: Annotated[Array[Seat], 2]
    sighting: Sighting
    counts: MagicCounts
