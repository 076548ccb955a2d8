"""What the mana figures keep on a table, and what they count."""

from enum import IntEnum, auto
from typing import Annotated

from simulator.core.program import MOST_DEFINITIONS
from simulator.engine.records import Array, Grid, Int8, Int16, Record
from simulator.engine.state import MOST_CARDS, Counts, Deck, Pile

LAND_DROP_TURNS = 7  # the report follows land drops at least this far
CURVE_TURNS = 16  # a dearer card has no on-curve figure
MANA_TURNS = 8  # of a game whose mana is watched
MOST_MANA = 99  # in one turn; more counts as this
CROWD = 5  # of other lands; no land's text tells more apart from this many
MOST_KEPT = 7


class Job(IntEnum):
    """What a batch of games is for."""

    PLAY = 0
    DEAL = auto()
    WATCH_MANA = auto()


class Glance(Record):
    """What is seen in a card of an opening hand."""

    is_land: bool  # on either face
    is_source: bool  # such a land that makes mana, or finds one that does
    kinds: Int8
    asks: Int8  # the colours of its cost


class Land(Record):
    """How a land does when it is played beside so many of the lands that matter to it."""

    at_once: Annotated[Array[Int16], CROWD + 1]  # the kinds that it makes on that turn
    later: Annotated[Array[Int16], CROWD + 1]
    fetches_at_once: Annotated[Array[bool], CROWD + 1]
    minds_others: bool
    minds_hand: bool  # others count though they have not been played
    is_narrow: bool  # some of its mana is restricted
    finds: Pile
    minds: Annotated[Array[bool], MOST_CARDS]
    kinds_for: Annotated[Array[Int16], MOST_CARDS]  # what its restricted mana adds for a card


class Demand(Record):
    """A card's cost as "on curve" means it."""

    turn: int  # 0 for a card that has no figure
    price: int
    mana: int
    same_as: int  # the first card that is payable whenever this one is
    is_met: bool
    counted_in: int  # the last game


class Sighting(Record):
    """The lands that have been drawn by some turn, and what each of them gives then."""

    lands: Pile
    kinds: Annotated[Array[int], MOST_CARDS]
    fresh: Annotated[Array[int], MOST_CARDS]  # if it is that turn's land
    fetching: Annotated[Array[bool], MOST_CARDS]
    unseen: Annotated[Array[int], MOST_CARDS]  # copies of each card


class Watch(Record):
    """Of the game under way. A turn of 0 is none so far."""

    mana: Annotated[Array[int], MANA_TURNS + 1]
    held_on: Annotated[Array[Int8], MOST_CARDS]
    castable_on: Annotated[Array[Int8], MOST_CARDS]


class Figures(Record):
    """A card is its line in the first seat's plan, but for `glances`, which are by definition."""

    job: int
    lines: int
    turns: int  # that a deal follows
    endless: int  # the definition of an effect under which nobody wins or loses
    is_studied: bool
    has_narrow_lands: bool
    glances: Annotated[Array[Glance], MOST_DEFINITIONS]
    demands: Annotated[Array[Demand], MOST_CARDS]
    by_turn: Pile  # the cards that stand for their demands, the cheapest first
    lands: Annotated[Array[Land], MOST_CARDS]
    sorts: Pile  # a land of each combination of types
    deck: Deck
    hand: Pile  # of definitions, as it is judged
    drawn: Pile
    findable: Pile
    sighting: Sighting
    watch: Watch


class ManaCounts(Counts):
    hands: int
    kept: Annotated[Grid[int], MOST_KEPT + 1, MOST_KEPT + 1]  # by their cards and their lands
    land_drops: Annotated[Array[int], CURVE_TURNS + 1]
    payable: Annotated[Array[int], MOST_CARDS]
    watched: int  # games
    mana_on: Annotated[Grid[int], MANA_TURNS + 1, MOST_MANA + 1]
    # For each card, the games by the turn on which it first was so.
    held_on: Annotated[Grid[int], MOST_CARDS, MANA_TURNS + 1]
    castable_on: Annotated[Grid[int], MOST_CARDS, MANA_TURNS + 1]
