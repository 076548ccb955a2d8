"""What `quick` knows of a table's cards, and the room that it thinks in.

Worth is in points: a card drawn unseen is 100, and a vanilla 2/2 about as much.
"""

from enum import IntEnum, IntFlag, auto
from typing import Annotated

from simulator.core.program import MOST_ABILITIES, MOST_DEFINITIONS
from simulator.core.state import MOST_OPTIONS, MOST_PLAYERS
from simulator.engine.records import Array, Int8, Int16, Int32, Record
from simulator.games.mtg.purse import MANA_KINDS

CARD = 100
MANA = 60  # that is put to use
TAXED_CARD = 50  # in a hand, for each permanent that hurts by their number
MOST_WISHES = 64
MOST_MANA = 30  # that a plan spends


class Use(IntFlag):
    """What a spell or ability is for, which says when to look at it."""

    COUNTERS = auto()
    REMOVES = auto()
    TRICKS = auto()  # it helps a creature for the turn, or stops damage
    RESCUES = auto()  # it moves or sacrifices a permanent of one's own
    DRAWS = auto()
    MAKES_MANA = auto()
    DEVELOPS = auto()  # it gives lands, or a creature that attacks now
    HURTS = auto()  # a player
    DISRUPTS = auto()  # an opponent's hand, lands, graveyard or plans
    BUILDS = auto()  # anything else that is of use with no opponent


class Rank(IntEnum):
    """The order of one turn's plays."""

    MANA = 0
    ENGINE = auto()  # it makes later plays better or cheaper
    USUAL = auto()
    LAST = auto()  # it is the better for all that came before
    HELD = auto()  # its mana is kept for a better moment


class Boon(IntFlag):
    """What abilities do for the permanent that gains them."""

    HASTE = auto()
    EVASION = auto()
    GUARD = auto()  # against being targeted
    TOUGH = auto()  # against damage
    TRAMPLE = auto()
    EDGE = auto()  # in a fight with another creature
    DOUBLE = auto()
    NO_ATTACK = auto()
    NO_BLOCK = auto()
    RECAST = auto()
    OTHER = auto()


class PlayHint(Record):
    """Of a way to cast a card, or of an activated or triggered ability."""

    whole: Int16  # the prospect of playing it, costs and all
    rest: Int16  # that of its resolving, once it is on the stack
    uses: Int16
    spent: Int16  # the variable for the mana that was spent on it, if its text asks about that
    patience: Int16  # the worth of keeping the card for a better use
    burn: Int8  # the damage that it can deal to a player
    blow: Int8  # that it deals to a creature; 0 if it removes one whatever its size
    ward: Int8  # the mana that it asks of those who target its permanent
    mana: Int8  # that it costs
    makes: Int8  # mana, at once
    rank: Int8
    is_free: bool  # it uses nothing up, so nothing but the player stops it from being repeated
    only_draws: bool  # an instant or sorcery that leaves the board as it is
    loves_lands: bool  # a permanent that waits for them to enter
    names_own: bool  # the card that it names is looked for in its player's hand
    is_limited: bool  # to some turns or steps
    needs_source: bool  # so its source cannot also pay for it


class CardHint(Record):
    madness: int  # its price
    way: Int16  # the row of the usual way to play it
    # Prospects:
    enters: Int16
    leaves: Int16
    borne: Int16  # of what it does to its bearer
    # Worth:
    text: Int16  # on the battlefield, beside its body
    buried: Int16  # in a graveyard
    least: Int16  # in a hand, however far it is from being cast
    uses: Int16  # in any way
    discount: Int8  # the mana that its cheapest way saves
    kinds: Int8  # of mana that it makes, or of the lands that it finds
    makes: Int8  # mana, each turn
    is_land: bool  # on either face
    is_source: bool  # of mana, turn after turn
    is_growing: bool  # how much it makes depends on the table
    is_choosy: bool  # some of its mana pays only for some things
    is_slow: bool  # it may enter tapped
    is_late: bool  # the land that it finds does
    is_held: bool  # it can be cast in an opponent's turn
    is_bodiless: bool  # it lives only by the counters that it enters with
    is_hate: bool  # a permanent that only hinders, and so does no good against a goldfish
    is_lock: bool  # no player untaps
    taxes_hand: bool  # it deals damage each turn by the cards in a player's hand
    has_madness: bool
    ambushes: bool  # it can join an attack from the hand
    is_curse: bool  # an Aura that is meant for an opponent's
    is_bomb: bool  # its deck means to put it onto the battlefield without casting it


class Style(Record):
    """Of a deck."""

    lands: int  # that it wants on the battlefield
    colors: int
    zeal: int  # the further worth of a point of damage to a player
    fuel: int  # the worth of any card in its graveyard
    milling: int  # that of an unseen one's going there


class Side(Record):
    lands: int
    creatures: int
    power: int
    blockers: int
    kinds: int  # of its lands' mana


class Wish(Record):
    """A card that the thinker would cast, had they the mana."""

    card: Int16
    mana: Int16
    price: int


class Choice(Record):
    """One play, for the plan."""

    option: Int16
    thing: Int16
    mana: Int16
    rank: Int16
    worth: Int32


class Mind(Record):
    plays: Annotated[Array[PlayHint], MOST_ABILITIES]
    cards: Annotated[Array[CardHint], MOST_DEFINITIONS]
    styles: Annotated[Array[Style], MOST_PLAYERS + 1]

    # What the thinker sees, for one decision:
    sides: Annotated[Array[Side], MOST_PLAYERS + 1]
    foe: int  # the opponent with the least life
    is_alone: bool  # that is a goldfish
    attack: int  # the damage that their creatures can be expected to deal this turn
    burn: int  # that their hand can deal
    spare_lands: int  # in the hand
    spare_kinds: int
    asked_kinds: int  # the colours of the hand's costs
    doubled_kinds: int  # those of them that it needs more of than the lands give
    hand_tax: int  # what each card in the hand will cost in life
    dearest: int  # of the costs in the hand
    threat: int  # the spell or ability of an opponent's that is about to resolve
    # Their mana, once `is_counted`:
    is_counted: bool
    mana: int
    cheap_mana: int  # that takes no life, card or attacker
    has_dorks: bool  # creatures give some, which will not be there once they have attacked
    ritual_mana: int  # that cards in the hand would add
    sources: Annotated[Array[int], MANA_KINDS]
    wish_count: int
    wishes: Annotated[Array[Wish], MOST_WISHES]
    # The play that is being weighed:
    playing: int
    paying: int
    is_reacting: bool  # a permanent would be cast for what it does as it enters
    is_borne: bool  # the bearer has the changes that are being weighed already
    # The plan: for so much mana, its worth, and the choice that goes first.
    count: int
    choices: Annotated[Array[Choice], 2 * MOST_OPTIONS]
    best: Annotated[Array[int], MOST_MANA + 1]
    opener: Annotated[Array[int], MOST_MANA + 1]
