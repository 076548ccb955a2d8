"""The records that a game of Duel Masters is played on.

Many fields are sets, held as the bits of an integer: of faces (rows of `Seat.faces`), of slots
(in the battle zone or the mana zone) or of civilizations. So "the cards in my hand that I can
afford" is one `&`, and that is most of the simulator's speed.
"""

from typing import Annotated

from simulator.engine.records import Array, Record
from simulator.engine.state import MOST_TURNS, AnyTable, Counts, Deck, Pile

SET_SIZE = 62  # the most faces in a deck, and the most cards in a battle zone or a mana zone
MOST_ABILITIES = 250  # in a deck, over its different cards
MOST_EFFECTS = 500
MOST_ACTIONS = 100  # plays, abilities or attacks in one turn, which ends any loop of cards

ALL_CIVS = 0b11111
FULL = (1 << SET_SIZE) - 1
NOBODY = SET_SIZE  # in place of a slot; it is in no set
OPENING_HAND = 5
OPENING_SHIELDS = 5


class Condition(Record):
    counts: int
    faces: int
    at_least: int
    at_most: int


class Effect(Record):
    does: int
    scope: int
    faces: int
    amount: int
    source: int
    target: int
    traits: int
    floor: int  # a discount stops at this cost
    optional: bool
    chained: bool  # "if you do"
    welcome: bool  # the policy's opinion of it, with whatever is chained to it


class Ability(Record):
    when: int
    scope: int
    faces: int
    condition: Condition
    scaled: bool  # its discount is "for each" thing that the condition counts
    first_effect: int
    end_effect: int


class Opinion(Record):
    """What the policy thinks of a face, worked out once for the deck."""

    worth: int  # of playing it; 0 if that does nothing for a goldfish
    keep: int  # how loath the policy is to charge it
    early: int  # of two plays in one turn, the higher goes first
    boosts: int  # the traits that it hands out
    sweeps: int  # the faces that it clears from its owner's battle zone
    digs: int  # the cards that it has to take from the deck
    tap_worth: int


class Face(Record):
    kind: int
    card: int  # the row of its card's front, which stands for the card outside the battle zone
    sides: int  # all the faces of its card
    cost: int
    civs: int
    mana_civs: int  # of the whole card
    traits: int
    bases: int  # the faces that it can evolve from
    base_of: int  # the faces that can evolve from it
    refuge: int  # where it goes when destroyed
    flips_to: int
    moments: int  # a bit for each `when` among its abilities
    first_ability: int
    end_ability: int
    opinion: Opinion


class Index(Record):
    """Sets of faces that do not change during a game."""

    costing: Annotated[Array[int], SET_SIZE + 2]  # at most so much
    within: Annotated[Array[int], 32]  # needing no civilization outside a set
    due: Annotated[Array[int], MOST_TURNS + 1]  # on curve on a turn
    rows: int  # how many faces there are
    twinpacts: int  # their fronts; the other half is the next row
    permanents: int
    evolutions: int
    fussy: int  # cost and civilizations alone do not say whether it can be played
    self_priced: int
    useful: int  # this and the next two are the policy's
    situational: int
    sudden: int  # can add to the attack on the turn that it is played


class Bag(Record):
    """A zone in no order. `copies` means something only for the cards in `cards`."""

    cards: int
    count: int
    copies: Annotated[Array[int], SET_SIZE]


class Mana(Record):
    slots: int
    untapped: int
    civs: int
    doubled: int  # the civilizations that two or more cards have
    of_civ: Annotated[Array[int], 5]
    cards: Annotated[Array[int], SET_SIZE]


class Piece(Record):
    """One card in the battle zone. A castle is kept here too, since it acts from play."""

    face: int
    host: int  # the creature that it lies beneath, is crossed with or equips
    granted: int  # traits, until the end of the turn


class Battle(Record):
    slots: int
    creatures: int
    beneath: int
    gear: int
    castles: int
    tapped: int
    fresh: int  # entered this turn, with nothing of its own that lets it attack at once
    walls: int  # its own text stops it attacking players
    notable: int  # a breaker or a tap ability of its own
    boosted: int  # has been granted something this turn
    active: int  # has abilities that work from play
    moments: int  # every `when` that has been in play this game: a quick way to rule one out
    evolvable: int  # the faces that have a base among the creatures
    pieces: Annotated[Array[Piece], SET_SIZE + 1]


class Waiting(Record):
    ability: int
    source: int
    subject: int


class Seat(Record):
    number: int
    passive: bool  # a goldfish: five blank shields, and no turns
    lost: bool
    granted: int  # traits that all its creatures have this turn
    attacks: int  # this turn
    triggered: int  # abilities this turn; those from `resolved` on are still waiting
    resolved: int
    drawn: int  # the cards that have reached the hand this game
    played: int  # the faces that have been played this game
    battle: Battle
    mana: Mana
    hand: Bag
    shown: Bag
    graveyard: Bag
    hyperspatial: Bag
    shields: Pile
    deck: Deck
    listed_hyperspatial: Pile
    waiting: Annotated[Array[Waiting], MOST_ACTIONS]
    index: Index
    faces: Annotated[Array[Face], SET_SIZE]
    abilities: Annotated[Array[Ability], MOST_ABILITIES]
    effects: Annotated[Array[Effect], MOST_EFFECTS]


class Curve(Record):
    """The faces that, on the turn of their cost in this game, had been or were:"""

    drawn: int
    payable: int
    played: int


class DmCounts(Counts):
    decked_out: int
    reached: Annotated[Array[int], MOST_TURNS + 1]  # games that had each turn
    had_a_play: Annotated[Array[int], MOST_TURNS + 1]
    played_on_curve: Annotated[Array[int], SET_SIZE]


class Table(AnyTable):
    first_seat: int
    seats: Annotated[Array[Seat], 2]
    curve: Curve
    counts: DmCounts
