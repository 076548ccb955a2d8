"""The records that a game of Magic is played on."""

from typing import Annotated

from simulator.engine.records import Array, Grid, Record
from simulator.engine.state import MOST_CARDS, AnyTable, Counts, Deck, KeepRule, Pile, Stream
from simulator.games.mtg.combat.state import Combat
from simulator.games.old_mtg.rulebook import CostRow, Rulebook
from simulator.games.old_mtg.vocabulary import MOST_LOOKED_AT

HAND_SIZE = 7
LETHAL_POISON = 10
LETHAL_COMMANDER_DAMAGE = 21
MOST_SEATS = 5
MOST_COMMANDERS = 4
MOST_TOKENS = 100  # on one side at once
MOST_MANA = 64  # that one player can have at once
MOST_WAITING = 256  # triggers on the stack
MOST_STACKED = MOST_WAITING + 32  # with spells
MOST_DISCOUNTS = 16
MOST_OPTIONS = 128  # that the policy weighs at once
MOST_PLANNED_MANA = 24
CURVE_TURNS = 16
MOST_SLOTS = MOST_CARDS + MOST_TOKENS

HORDE, SURVIVORS = range(2)  # the teams of Horde Magic

NOWHERE = -1  # in place of a slot on the battlefield
AT_PLAYER = -2  # in place of a target's slot
NO_EFFECT = -1

UPKEEP, DRAW, FIRST_MAIN, COMBAT, ATTACK, BLOCK, FIRST_STRIKE, DAMAGE, SECOND_MAIN, END = range(10)

# Where a card is played from. Aside is the command zone, and exile for a card on an adventure.
ON_BOARD, FROM_HAND, FROM_ASIDE, FROM_GRAVEYARD = range(4)

# What a log tells of. An event's card is a face's row. After its amount come that face's seat
# and, where it has one, the seat and face that it is done to.
(
    MULLIGANS, KEEPS, BOTTOMS, DRAWS, REVEALS, PLAYS_LAND, CASTS, ACTIVATES, CYCLES, FINDS, MAKES,
    DISCARDS, MILLS, GAINS, DRAINS, LOSES, AIMS_AT, COUNTERS, REGENERATED, ATTACKS_WITH,
    ATTACKS_WALKER, BLOCKS_WITH, HITS, DEALS, WOUNDS, ENDS_TURN, LOSES_GAME, FIZZLES,
) = range(28)  # fmt: skip


class Permanent(Record):
    face: int  # NO_CARD for an empty slot
    card: int  # NO_CARD for a token
    serial: int  # no other permanent in this game has the same
    tapped: bool
    sick: bool  # it has not been here since its controller's turn began
    frozen: bool  # it misses its next untap
    attacking: bool
    blocking: bool
    blocked: bool
    deathtouched: bool
    fighter: int  # its place in the combat, among the fighters or the targets, or NOBODY
    counters: int  # +1/+1, or -1/-1 if below 0
    charges: int
    host: int
    host_seat: int
    jailed: int  # a card that it keeps in exile, or NO_CARD
    jailed_seat: int
    used: int  # a bit for each ability used this turn
    spent: int  # and for each ever used
    gone_to: int  # the place that the last permanent in this slot left for
    # For a game on a grid to set:
    out_of_reach: int  # a bit for each seat that may neither target nor harm it
    ground_power: int
    # Until end of turn:
    damage: int
    shield: int
    extra_power: int
    extra_toughness: int
    extra_keywords: int
    # With everything counted, as of the last `refresh`:
    power: int
    toughness: int
    keywords: int


class Aim(Record):
    """A target that was named before anyone could answer."""

    effect: int  # its row, or NO_EFFECT
    seat: int
    slot: int  # NOWHERE once it has left


class Play(Record):
    """A spell or ability: on the stack, or as the policy weighs it."""

    seat: int
    ability: int
    zone: int
    card: int  # unless it is on the board
    slot: int  # of its source
    that: int  # the slot of what set it off, or of its last target
    that_seat: int
    x: int
    at_player: bool  # its burn goes to the opponent, whatever else it could kill
    aimed: bool  # until then, the next two mean nothing
    helped: Aim
    harmed: Aim


class Mana(Record):
    """One mana that could be made now."""

    kinds: int
    cheap_kinds: int  # those that its source's first ability makes
    slot: int  # NOWHERE if it is in the pool already
    worth: int  # to the policy, while a cost is being paid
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
    punch: int  # damage added to this turn's attack
    burn: int  # and dealt at once
    legal: bool  # it has the targets that it needs
    order: int


class Thoughts(Record):
    """The policy's working space."""

    lands: int  # by the mana that they give
    lands_in_hand: int  # that would give any
    waiting_mana: int  # the cost of all the cards at hand that do more than ramp or sift
    colors_wanted: int  # by the cards in hand
    colors_had: int
    attack: int  # the damage that this turn's attack would deal if no more blocked
    contested: bool  # the opponent has yet to block, and has a creature to do it with
    reach: int  # all the damage that the options could add, were there mana for them all
    spent: bool  # nothing could be paid for, and nothing has resolved since
    holding: bool  # keeping mana for a counterspell is among the options
    choice: Play
    count: int
    options: Annotated[Array[Option], MOST_OPTIONS]
    # For each amount of mana, the best that it can buy and the option to begin with.
    best: Annotated[Array[int], MOST_PLANNED_MANA + 1]
    opener: Annotated[Array[int], MOST_PLANNED_MANA + 1]


class Seat(Record):
    number: int
    team: int
    foe: int  # the seat that it attacks, and that is "target opponent"
    passive: bool  # a goldfish
    at_random: bool
    is_horde: bool
    dice: Stream
    book: Rulebook
    keep: KeepRule
    own_keep_rule: bool

    life: int
    poison: int
    energy: int
    lost: bool
    decked: bool  # it had to draw from an empty library
    victims_power: int
    countered: int  # spells, by this seat in this game
    # For a game on a grid to set:
    fallen: bool  # it plays on with its permanents alone
    wounds_kill: bool  # its creatures have life, and even the indestructible die with none
    out_of_earshot: int  # a bit for each seat whose spells it may not counter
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
    board: Annotated[Array[Permanent], MOST_SLOTS]
    pool: Pile  # of kinds of mana
    purse: Purse
    looked_at: Annotated[Array[int], MOST_LOOKED_AT]

    # This turn:
    is_active: bool
    step: int
    attacked: bool
    to_cast: int  # of a Horde's hand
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


class Sighting(Record):
    """The on-curve kernel's working space."""

    lands: Pile  # seen so far
    usable: int
    kinds: Annotated[Array[int], HAND_SIZE + CURVE_TURNS]  # of each land that could pay this turn
    met: Annotated[Array[int], MOST_CARDS]  # for each demand
    counted_in: Annotated[Array[int], MOST_CARDS]  # for each card, the last game that drew it


class HordeRules(Record):
    on: bool
    cards: int  # that the Horde plays with
    head_start: int  # the survivors' turns before its first
    waves: int  # in each turn; a wave ends with a card that is not a token
    shared_life: int  # the survivors', as of the last `refresh`


class Table(AnyTable):
    players: int
    duel: bool
    first_seat: int  # in a goldfish
    starting_life: int
    free_mulligans: int
    first_player_draws: bool
    horde: HordeRules
    damage_stays: bool  # it is not removed as a turn ends
    no_blocks: bool  # nobody chooses blockers
    plays_on: bool  # life, poison and an empty library do not make a player lose
    whens_across: int  # a bit for each event that some card watches other players for
    has_statics: bool  # some card has a static ability
    minds_combat: bool  # and it may depend on what attacks, is tapped or has lost life
    no_cost: CostRow

    seats: Annotated[Array[Seat], MOST_SEATS]
    active: int  # the first seat of the team whose turn it is
    serials: int
    waiting: int
    stack: Annotated[Array[Play], MOST_STACKED]
    resolving: Play
    fog: bool
    combat: Combat

    sighting: Sighting
    counts: MagicCounts
