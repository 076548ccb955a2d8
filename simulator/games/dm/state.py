"""The records that a game of Duel Masters is played on.

Many fields are sets, held as the bits of an integer: of faces (rows of `Seat.faces`), of slots
(in the battle zone or the mana zone) or of civilizations. So "the cards in my hand that I can
afford" is one `&`, and that is most of the simulator's speed.
"""

from typing import Annotated

from simulator.engine.records import Array, Record
from simulator.engine.state import MOST_CARDS, MOST_TURNS, AnyTable, Counts, Deck, Pile, Stream

SET_SIZE = 62  # the most faces in a deck, and the most cards in a battle zone or a mana zone
MOST_ABILITIES = 250  # in a deck, over its different cards
MOST_EFFECTS = 300
MOST_ACTIONS = 100  # plays, abilities or attacks in one turn, which ends any loop of cards

EVERY = MOST_CARDS  # as an amount
ALL_CIVS = 0b11111
FULL = (1 << SET_SIZE) - 1
NOBODY = SET_SIZE  # in place of a slot; it is in no zone
THE_PLAYER = SET_SIZE  # in place of the slot of an attack's target
OPENING_HAND = 5
OPENING_SHIELDS = 5

# A score, a slot or a face can share a number with another: the low one takes these bits.
LOW_BITS = 6
LOW = (1 << LOW_BITS) - 1
TAP_INSTEAD = LOW  # in place of an attack's target


class Sort(Record):
    """The cards that a phrase picks out."""

    faces: int
    foe_faces: int
    tapped: int
    picky: bool  # it also asks what the next three do, which only the position can tell
    blocker: bool
    least_power: int
    most_power: int


class Condition(Record):
    counts: int
    side: int
    others: bool  # its own creature is not counted
    at_least: int
    at_most: int
    picks: Sort


class Effect(Record):
    does: int
    scope: int
    side: int
    amount: int
    source: int
    target: int
    traits: int
    power: int
    stance: int  # the power counts only while the creature is doing this
    floor: int  # a discount stops at this cost
    seals: int
    optional: bool
    chained: bool  # "if you do"
    by_foe: bool  # the opponent carries it out, and `side` and `picks` are from that seat
    at_random: bool
    lasting: bool  # until the start of its player's next turn
    welcome: bool  # the policy's opinion of it, with whatever is chained to it
    worth: int  # and of each card that it moves
    picks: Sort
    per: Condition  # "for each" thing that this counts


class Ability(Record):
    when: int
    scope: int
    side: int
    at_player: bool  # only when the attack was declared on the player
    first_effect: int
    end_effect: int
    picks: Sort
    condition: Condition


class Opinion(Record):
    """What the policy thinks of a face, worked out once for the deck."""

    worth: int  # of playing it, as a rule; 0 if that does nothing
    keep: int  # how loath the policy is to charge it
    early: int  # of two plays in one turn, the higher goes first
    boosts: int  # the traits that it hands out
    sweeps: int  # the faces that it clears from its owner's battle zone
    digs: int  # the cards that it has to take from the deck
    tap_worth: int
    body: int  # of having it in play
    attack_worth: int  # of what its attacks set off
    frail: bool  # it does not outlive a battle
    rouses: int  # the faces that it untaps at the end of the turn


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
    links: int  # the gods that it can link to
    moments: int  # a bit for each `when` among its abilities
    first_ability: int
    end_ability: int
    opinion: Opinion
    power: int
    attack_bonus: int  # "power attacker"
    rivals: int  # the gods whose place in a link it would take
    unsealed_by: int  # the faces that take a seal off it as they enter
    warded_from: int  # the opponent's faces that can't choose it
    flips_to: int


class Index(Record):
    """Sets of faces, and other things that do not change during a game."""

    costing: Annotated[Array[int], SET_SIZE + 2]  # at most so much
    within: Annotated[Array[int], 32]  # needing no civilization outside a set
    due: Annotated[Array[int], MOST_TURNS + 1]  # on curve on a turn
    rows: int  # how many faces there are
    twinpacts: int  # their fronts; the other half is the next row
    permanents: int
    evolutions: int
    triggers: int
    fussy: int  # cost and civilizations alone do not say whether it can be played
    self_priced: int
    withers: bool  # something on either side can take a creature's power down to nothing
    gambles: bool  # it may need dice, or draw lots
    useful: int  # this and the rest are the policy's
    situational: int
    tricks: int  # spells that wait for the right attack
    sudden: int  # can add to the attack on the turn that it is played
    enough_mana: int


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
    host: int  # the creature that it lies beneath, is linked or crossed with, or equips
    granted: int  # traits; this and the bonuses last until the end of the turn
    bonus: int
    attack_bonus: int
    lasting: int  # those of the traits that stay for the next turn too
    seals: int
    shield: int  # the place of the shield that a castle fortifies


class Battle(Record):
    slots: int
    creatures: int
    gear: int
    castles: int
    walls: int  # its own text stops it attacking players
    notable: int  # a breaker or a tap ability of its own
    active: int  # has abilities that work from play
    beneath: int
    linked: int  # a god that is a part of its host
    sealed: int  # it is ignored, and so is in none of the sets above
    tapped: int
    fresh: int  # entered this turn, with nothing of its own that lets it attack at once
    boosted: int  # has been granted something
    engaged: int  # the attacker, or on the other side what it is attacking
    moments: int  # every `when` that has been in play this game: a quick way to rule one out
    evolvable: int  # the faces that have a base among the creatures
    pieces: Annotated[Array[Piece], SET_SIZE + 1]


class Waiting(Record):
    ability: int
    face: int
    source: int
    subject: int


class Seat(Record):
    number: int
    passive: bool  # a goldfish: five blank shields, and no turns
    at_random: bool
    lost: bool
    on_turn: bool
    at_player: bool  # its latest attack was declared on the player
    unsealed: bool  # it has taken a seal off this turn
    granted: int  # traits that all its creatures have this turn
    attacks: int  # this turn
    triggered: int  # abilities this turn; those from `resolved` on are still waiting
    resolved: int
    casting: int  # the spell that is resolving, as a set
    offers: int  # how many of `offered` are still to be used or passed over
    drawn: int  # the cards that have reached the hand this game
    played: int  # the faces that have been played this game
    triggers_used: int  # this game
    battle: Battle
    mana: Mana
    hand: Bag
    shown: Bag
    graveyard: Bag
    hyperspatial: Bag
    shields: Pile
    seals: Pile
    offered: Annotated[Array[int], MOST_CARDS]  # shield triggers that have just reached the hand
    deck: Deck
    dice: Stream
    lots: Stream
    listed_hyperspatial: Pile
    listed_outside: Pile  # the cards that start in play or in hand
    waiting: Annotated[Array[Waiting], MOST_ACTIONS]
    appraised: Annotated[Array[int], SET_SIZE]  # the policy's notes: each play's worth just now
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
    decked_out: Annotated[Array[int], 2]  # this and the next are by seat
    triggers_used: Annotated[Array[int], 2]
    reached: Annotated[Array[int], MOST_TURNS + 1]  # games that had each turn
    had_a_play: Annotated[Array[int], MOST_TURNS + 1]
    played_on_curve: Annotated[Array[int], SET_SIZE]


class Table(AnyTable):
    first_seat: int
    seats: Annotated[Array[Seat], 2]
    curve: Curve
    counts: DmCounts
