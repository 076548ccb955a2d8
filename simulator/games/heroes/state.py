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
    Stream,
)

OPENING_HAND = 4
MOST_COINS = 10
EMPTY_DRAWS_TO_LOSE = 3
STANDARD_LIFE = 25  # of the hero that a goldfish is played against
DEAREST_KEPT = 3  # by the default keep rule
MOST_EFFECTS = 4  # of one card
MOST_USES = 2  # paid abilities of one card
MOST_OPTIONS = 48  # weighed at once; each is a bit of one integer
NOBODY = -1

# A player has one card in play of each kind from WEAPON on.
HERO, CREATURE, SPELL, OTHER, WEAPON, ARMOUR, AMULET, EVENT = range(8)
# When an effect happens. A card's second paid ability is USED + 1.
PLAYED, TURN_START, TURN_END, ATTACKING, DYING, USED = range(6)
# What it does: first harm, then help, to cards; then the things that have no target.
(
    WOUND, SHOOT, DESTROY, STUN, POISON, BOUNCE, HEAL, ENLARGE, ARM, URGE,
    DRAW, COIN, PRAY, DISCARD,
) = range(14)  # fmt: skip
# Whom it may be aimed at, a bit for each. ITSELF stands alone; OTHERS leaves its own card out.
MY_HERO, MY_CREATURES, MY_GEAR, THEIR_HERO, THEIR_CREATURES, THEIR_GEAR, ITSELF, OTHERS = (
    1 << bit for bit in range(8)
)
THEIRS = 3  # the shift from a player's own bits to the other's
(
    CHARGE, DIRECT, FIRST_STRIKE, ATTACK_EXPERIENCE, DEFENCE_EXPERIENCE, WRATH, SUPERIORITY,
    SUPPRESSION, FRENZY, STEALTH, SHOT_PROOF, SPELL_PROOF, NEVER_DEFENDS,
) = (1 << bit for bit in range(13))  # fmt: skip
STAYING, TO_GRAVEYARD, TO_HAND = range(3)
(
    OPENS_WITH, PUTS_BACK, DRAWS, FINDS_NO_CARD, HAS_COINS, GAINS_COINS, HAS_PRAYERS, PLAYS, USES,
    DISCARDS, ATTACKS, DEFENDS, STRIKES_BACK, AFFECTS, SHOOTS, WOUNDED, UNHARMED, HEALED, GROWS,
    GAINS_ATTACK, POISONED, STUNNED, CLOSED, IS_SHOWN, LEAVES_PLAY, RETURNS_TO_HAND,
) = range(26)  # fmt: skip


class Effect(Record):
    when: int
    what: int  # ARM adds attack for good, and URGE until the end of the turn
    amount: int
    whom: int
    each: bool  # all of them, and not one that is chosen


class Use(Record):
    """The price of an ability, which may be used once a turn."""

    coins: int
    prayers: int
    closes: bool


class Card(Record):
    kind: int
    cost: int
    attack: int
    health: int
    keywords: int
    armour: int
    hero_armour: int  # that it gives its player's hero
    vampirism: int
    anthem: int  # attack for each other creature of its player
    self_anthem: bool  # and for itself
    foes_anthem: int  # and for each of the other player's
    moments: int  # a bit for each at which it has an effect
    idle: bool  # it does nothing in this kind of game
    choosy: bool  # a spell that may have no target
    burst: int  # no fewer than the wounds that playing or using it can add in the same turn
    rally: int  # and so many more for each creature that can attack
    use_count: int
    uses: Annotated[Array[Use], MOST_USES]
    effect_count: int
    effects: Annotated[Array[Effect], MOST_EFFECTS]


class InPlay(Record):
    card: int
    closed: bool
    fresh: bool  # a creature that entered this turn without Charge
    fought: bool  # it has attacked, or defended, this turn
    hurt: bool  # this turn
    hidden: bool
    stunned: bool
    used: int  # a bit for each ability
    leaving: int
    life: int  # what is left
    full_life: int
    armour_used: int
    poison: int
    bonus: int
    turn_bonus: int


class Seat(Record):
    index: int
    passive: bool
    at_random: bool
    lots: Stream
    hero: int  # its row
    coins: int
    open_coins: int
    prayers: int
    empty_draws: int
    anthem: int  # of all the cards in play
    hero_armour: int
    moments: int  # at which a card that it has had in play does something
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

    when: int  # PLAYED, or the ability's
    place: int
    urgency: int


class Thinking(Record):
    """The policy's scratch space."""

    racing: bool  # only wounds to the other hero count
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
    unswept: bool  # some card is leaving play
    seats: Annotated[Array[Seat], 2]
    thinking: Thinking
    counts: HeroesCounts
