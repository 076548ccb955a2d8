"""The records that a battle is fought on."""

from typing import Annotated

from simulator.engine.records import Array, Record
from simulator.engine.state import MOST_CARDS, AnyTable, Counts, Deck, KeepRule, Pile, Stream
from simulator.games.berserk.cards import MOST_ABILITIES, Card
from simulator.games.berserk.squad.records import (
    DEAL,
    ELEMENTS,
    MOST_CRYSTALS,
    Price,
    Search,
    Terms,
)

WIDTH, DEPTH = 5, 6
BESIDE = WIDTH * DEPTH  # the cell of flyers and terrain
UNITS = 2 * DEAL
NOBODY = NOTHING = -1
FACE_DOWN = 2 * MOST_CARDS  # the card that stands in for a hidden one
MOST_HELD = 32  # modifiers on one unit
MOST_PENDING = 64  # abilities in one chain; the rules cut an endless one (line 221)
FOREVER = 1 << 20
UNTIL_USED = FOREVER + 1


class Held(Record):
    """A modifier that is on a unit: its own, another card's aura, or a gift."""

    source: int  # the unit whose card has it
    modifier: int
    until: int  # the last step
    times: int


class Uses(Record):
    step: int
    in_step: int
    in_battle: int


class Unit(Record):
    """A recruited card in battle. Seat s has the units from s * DEAL on."""

    index: int
    seat: int
    card: int  # FACE_DOWN while it is hidden, so that no policy can read it
    true_card: int
    tags: int  # those of its card, like the next
    moments: int
    traits: int  # a bit for each that a held modifier may give
    alive: bool
    closed: bool
    spent: bool  # has acted this turn
    stunned: bool
    defending: bool
    cell: int
    life: int  # what is left
    full_life: int
    counters: int
    poison: int
    host: int
    riders: int  # a bit for each unit
    # The last step in which it did each of these, or had it done to it.
    moved: int
    attacked: int
    struck: int
    defended: int
    targeted: int
    hit: int
    wounded: int
    aimed: int  # the step in which it may strike a flyer
    armour_step: int
    armour_used: int  # in that step
    turns_dead: int
    incarnations: int
    held_count: int
    uses: Annotated[Array[Uses], MOST_ABILITIES]
    held: Annotated[Array[Held], MOST_HELD]


class Pending(Record):
    """An ability that is declared, and waits for those before it."""

    unit: int
    ability: int
    other: int
    nature: int  # of the event that set it off


class Blow(Record):
    """An attack, or the answer to it, while the players may still respond."""

    source: int
    target: int
    bearer: int  # of its wounds
    nature: int
    die: int  # 0 until it is rolled
    edge: int
    strength: int
    eased: int  # wounds taken off it
    blocked: bool


class Clash(Record):
    redirected: bool
    blows: Annotated[Array[Blow], 2]  # the attack and the answer


class Seat(Record):
    passive: bool  # its squad is given, and it decides nothing
    at_random: bool
    second: bool
    outnumbered: bool  # as this turn began
    firepower: int  # what its shooters and flyers do in a turn
    possible_tags: int  # all that its cards may ever have
    deck: Deck
    dice: Stream
    lots: Stream
    terms: Terms
    own_keep_rule: bool
    keep_rule: KeepRule
    deal: Pile  # in the order of the rows, which is the order of the search
    taken: int  # a bit for each place of the deal that is in the squad
    crystals: int
    squad: Pile
    deployed: int  # how many of the squad have a unit
    held: int  # a bit for each cell that its cards stand on
    creatures: int  # alive
    order: Annotated[Array[int], DEAL]  # its units, by their rank for some purpose
    ranks: Annotated[Array[int], DEAL]
    prices: Annotated[Array[Price], MOST_CARDS]


class BerserkCounts(Counts):
    """Games, by what the best squad of their first deal was like."""

    crystals: Annotated[Array[int], MOST_CRYSTALS + 1]
    squad_sizes: Annotated[Array[int], DEAL + 1]
    elements: Annotated[Array[int], 2**ELEMENTS]
    dealt: Annotated[Array[int], MOST_CARDS]  # for each card, games with at least one copy
    picked: Annotated[Array[int], MOST_CARDS]
    picked_copies: Annotated[Array[int], MOST_CARDS]
    # By the first deal's crystals, the games that kept it and won, and the sum of their turns.
    kept_wins: Annotated[Array[int], MOST_CRYSTALS + 1]
    kept_turns: Annotated[Array[int], MOST_CRYSTALS + 1]
    # Games by the crystals of other squads: a trial redeal's, and the one that fought.
    redeal_crystals: Annotated[Array[int], MOST_CRYSTALS + 1]
    final_crystals: Annotated[Array[int], MOST_CRYSTALS + 1]


class Table(AnyTable):
    goldfish: bool
    first_seat: int
    step: int  # turns of either player so far, this one included
    # Sets of units, a bit for each.
    alive: int
    targets: int  # alive, and neither terrain nor equipment
    forming: int  # have formation
    auras: int
    lures: int
    gifted: int  # hold a gift that will end
    responders: int  # may respond; none in a goldfish
    fallen: int  # are in Valhalla
    moments: int  # a bit for each at which some card has an ability
    last_wound: int  # the step of it
    reopened: bool  # a card that had acted may act again, or another has come
    pending_count: int
    pending: Annotated[Array[Pending], MOST_PENDING]
    units: Annotated[Array[Unit], UNITS]
    seats: Annotated[Array[Seat], 2]
    cards: Annotated[Array[Card], FACE_DOWN + 1]  # seat s has those from s * MOST_CARDS on
    clash: Clash
    imagined: Clash  # as a response would leave it
    search: Search
    counts: BerserkCounts
