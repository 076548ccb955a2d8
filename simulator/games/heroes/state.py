"""The records that a game of Heroes is played on."""

from typing import Annotated

from simulator.engine.records import Array, Record
from simulator.engine.state import (
    MOST_CARDS,
    MOST_WANTS,
    AnyTable,
    Counts,
    Deck,
    KeepRule,
    Pile,
)

OPENING_HAND = 4
MOST_COINS = 10
EMPTY_DRAWS_TO_LOSE = 3
STANDARD_LIFE = 25  # of the hero that a goldfish is played against
DEAREST_KEPT = 3  # by the default keep rule
MOST_EFFECTS = 4  # of one card
MOST_OPTIONS = 48  # weighed at once; each is a bit of one integer
NOBODY = -1

# A player has one card in play of each kind from WEAPON on.
HERO, CREATURE, SPELL, OTHER, WEAPON, ARMOUR, AMULET, EVENT = range(8)
PLAYED, TURN_START, TURN_END, ATTACKING, USED = range(5)
DAMAGE, DRAW, HEAL, SELF_DAMAGE, COIN, ARM_ONE, URGE_ONE, URGE_ALL = range(8)
(
    OPENS_WITH, PUTS_BACK, DRAWS, FINDS_NO_CARD, HAS_COINS, PLAYS, USES, ATTACKS, FIGHTS, DEFENDS,
    LEAVES_PLAY, DAMAGES, HEALS, SUFFERS, GAINS_ATTACK,
) = range(15)  # fmt: skip


class Effect(Record):
    when: int
    what: int  # ARM_ONE adds attack for good; the two URGEs, until the end of the turn
    amount: int


class Card(Record):
    kind: int
    cost: int
    attack: int
    health: int
    charge: bool
    direct: bool  # no defender may step in
    anthem: int  # attack for each other creature of its player
    self_anthem: bool  # and for itself
    usable: bool  # has effects for USED, at the next two costs, once a turn
    use_cost: int
    use_closes: bool
    effect_count: int
    effects: Annotated[Array[Effect], MOST_EFFECTS]


class InPlay(Record):
    card: int
    closed: bool
    fresh: bool  # a creature that entered this turn without Charge
    used: bool
    wounds: int
    bonus: int
    turn_bonus: int


class Seat(Record):
    passive: bool
    hero: int  # its row
    life: int
    coins: int
    open_coins: int
    empty_draws: int
    anthem: int  # of all its cards in play
    deck: Deck
    hand: Pile
    graveyard: Pile
    in_play: int
    board: Annotated[Array[InPlay], MOST_CARDS]  # the hero first
    own_keep_rule: bool
    keep_rule: KeepRule
    rows: int
    cards: Annotated[Array[Card], MOST_CARDS]
    first_held: Annotated[Array[int], MOST_CARDS]  # the turn; 0 if no copy has been yet


class Option(Record):
    """Playing the card at a place in the hand, or using the one at a place on the board."""

    from_hand: bool
    place: int
    urgency: int


class Thinking(Record):
    """The policy's scratch space."""

    creatures: int
    ready: int  # creatures that can still attack
    ready_attack: int
    options: Annotated[Array[Option], MOST_OPTIONS]
    value: Annotated[Array[int], MOST_COINS + 1]  # of the best options for so many coins
    chosen: Annotated[Array[int], MOST_COINS + 1]
    held: Annotated[Array[int], MOST_WANTS]


class HeroesCounts(Counts):
    put_back: Annotated[Array[int], OPENING_HAND + 1]  # games, by the cards put back
    # For each card, the copies among the first four cards, and those of them that were kept.
    opened: Annotated[Array[int], MOST_CARDS]
    kept: Annotated[Array[int], MOST_CARDS]
    decked: int  # games lost to an empty deck


class Table(AnyTable):
    first_seat: int
    turn: int
    seats: Annotated[Array[Seat], 2]
    thinking: Thinking
    counts: HeroesCounts
