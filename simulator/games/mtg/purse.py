"""Mana in a pool, a cost that is being paid, and the scratch space in which a payment is sought."""

from enum import IntEnum, IntFlag, auto
from typing import Annotated

from simulator.engine.records import Array, Int8, Int16, Int32, Record

MANA_KINDS = 6
COLORS, ANY_KIND = 0x1F, 0x3F
# Beside the bits of `Color`, what can pay for a symbol:
BY_LIFE, BY_SNOW, BY_HELP = 0x40, 0x80, 0x100
GENERIC = ANY_KIND | BY_HELP
OR_TWO = 0x200  # of a symbol: two generic mana will do instead

MOST_POOLED = 12  # batches of mana that differ
MOST_SYMBOLS = 12  # that differ, in one cost
MOST_BATCHES = 8  # from one tap
MOST_TAPS = 512
MOST_DEBTS = 32


class Mix(IntEnum):
    """How an amount of mana is made up of several kinds."""

    ONE_KIND = 0
    ANY_COMBINATION = auto()
    OF_EACH = auto()


class Lasts(IntEnum):
    """Until the end of what unspent mana stays."""

    STEP = 0
    COMBAT = auto()
    TURN = auto()
    GAME = auto()


class Help(IntFlag):
    """What may pay for a spell in place of mana."""

    CONVOKE = auto()
    DELVE = auto()
    IMPROVISE = auto()
    WATERBEND = auto()


class Surcharge(IntEnum):
    """What a rule does to a cost. Its ability has this for a layer, and a price and an amount."""

    MORE = 0
    LESS = auto()
    LESS_COLORED = auto()  # it never takes generic mana off
    LESS_BUT_ONE = auto()  # it leaves at least one mana
    AT_LEAST = auto()
    ANY_COLOR = auto()  # mana may be spent as though it were of any colour
    MANY_COLORS = auto()  # it is best paid with as many colours as can be
    HELPED = auto()  # the amount is a `Help`


class Mana(Record):
    """A batch. Each mana of it can be spent as any one of its kinds."""

    count: Int32
    node: Int32  # the `make_mana` that made it, if that has a restriction or a rider
    maker: Int16  # whose text that node is
    kinds: Int16
    lasts: Int8


class Pool(Record):
    count: Int8
    batches: Annotated[Array[Mana], MOST_POOLED]


class Bill(Record):
    way: Int16  # the ability by which a spell is cast or an ability activated; else NONE
    generic: Int32  # reductions may take it below zero
    least: Int16  # mana in all
    xs: Int8
    seeks_colors: bool
    count: Int8
    kinds: Annotated[Array[Int16], MOST_SYMBOLS]
    symbols: Annotated[Array[Int16], MOST_SYMBOLS]


class Tap(Record):
    """One way to get mana from one source. Those of a source lie together, and one can be taken."""

    thing: Int16  # NONE for floating mana, and for life
    ability: Int16  # NONE too for what helps to pay
    helper: Int16  # another permanent that its cost taps
    end: Int16  # of its source's taps
    price: int
    life: Int32
    reluctance: Int16
    taps: bool
    uses_up: bool
    count: Int8
    batches: Annotated[Array[Mana], MOST_BATCHES]
    # For the bill at hand:
    allowed: Int16  # a bit for each batch that may be spent on it
    barred: bool
    needed: bool
    taken: bool


class Supply(Record):
    """A batch, as it is matched with debts."""

    kinds: Int16
    left: Int32
    ready: Int16  # it pays only debts that are due later
    tap: Int16
    batch: Int8
    paid: Annotated[Array[Int16], MOST_DEBTS]


class Debt(Record):
    """Like symbols, of the bill or of a tap's own price."""

    kinds: Int16
    count: Int32
    due: Int16


class Purse(Record):
    is_held: bool  # nothing changes, so one survey serves for many bills
    is_surveyed: bool
    is_choosy: bool  # it matters which mana is spent
    is_peeking: bool  # at what other lands could make
    player: int
    helps: int
    most: int  # mana that the sources could make, at best
    surveyed: int  # taps; those after them are the bill's own
    tap_count: int
    supply_count: int
    debt_count: int
    tries: int
    visited: int  # bits of debts
    bill: Bill
    # For each kind: how much of it the hand asks for, and how much is being kept for that.
    wanted: Annotated[Array[int], MANA_KINDS]
    kept: Annotated[Array[int], MANA_KINDS]
    liked: int  # the kinds that the hand will ask for some day
    debts: Annotated[Array[Debt], MOST_DEBTS]
    taps: Annotated[Array[Tap], MOST_TAPS]
    supplies: Annotated[Array[Supply], MOST_TAPS * MOST_BATCHES]
