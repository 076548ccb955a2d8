"""The records that a squad is recruited on and a battle is fought on."""

from typing import Annotated

from simulator.engine.records import Array, Grid, Record
from simulator.engine.state import MOST_CARDS, AnyTable, Counts, Deck, KeepRule, Pile, Stream

DEAL = 15  # and so the most in a squad
ELEMENTS = 5
MOST_COST = 30
MOST_CRYSTALS = DEAL * MOST_COST
MOST_REDEALS = 3  # by the policy; the rules allow any number
MOST_ATTACKS = 4  # of one card, its simple strike among them
WIDEST_BOUND = 256  # the largest budget that the search keeps tables for, plus one
WORD = 32

WIDTH, DEPTH = 5, 6
BESIDE = WIDTH * DEPTH  # the cell of flyers and terrain
NOBODY = -1

CREATURE, FLYER, COMPANION, PARASITE, ARTIFACT, TERRAIN = range(6)
WEAK, MEDIUM, STRONG, MISS = range(4)
# The first three are close blows, and the next three are ranged.
STRIKE, SPECIAL_STRIKE, MAGIC_STRIKE, SHOT, THROW, DISCHARGE, LUNGE, WOUND, FINISH = range(9)
ALONE, IN_FORMATION = range(2)
ALL_COUNTERS = 99

# The event of an attack is its kind, so these follow the kinds.
(
    DEALT, REDEALS, RECRUITS, DEPLOYS, RIDES, HAS_NO_HOST, MOVES, DEFENDS, ROLLS, STRIKES_BACK,
    MISSES, WOUNDED, POISONED, HEALED, DIES, RETURNS, GAINS_COUNTER, AIMS,
) = range(FINISH + 1, FINISH + 19)  # fmt: skip


class CardSet(Record):
    words: Annotated[Array[int], MOST_CARDS // WORD + 1]  # a bit for each row


class Price(Record):
    """A card as recruiting sees it; `decks.squads.perks.Perks` explains the later fields."""

    cost: int
    worth: int
    needs_gold: bool
    elements: int  # a bit for each
    flyer_cost: int
    terrain: bool
    symbiote: bool
    changes_bill: bool
    most_discount: int
    gold: int
    least_elements: int
    most_elemental_cards: int
    copy_prices: Annotated[Array[int], 2]
    symbiote_discount: int
    terrain_discount: int
    mulligan_discount: bool
    free_with_costs: int  # a bit for each
    refuses: bool
    tolerates: int
    refused: CardSet
    clashes: CardSet  # the cards that can never stand in one squad with it


class Terms(Record):
    gold: int
    silver: int
    mulligan_cost: int
    most_flyer_cost: int
    element_gold: Annotated[Array[int], 2**ELEMENTS]  # by the squad's bits of elements
    best_element_gold: Annotated[Array[int], 2**ELEMENTS]  # the most, should more be added
    next_element_cost: Annotated[Array[int], 2**ELEMENTS]  # the least, off the above


class Step(Record):
    """A squad on the search's path, as running totals."""

    place: int  # in the deal, of the next card to try
    taken: int  # a bit for each place
    barred: int
    cost: int
    gold_cost: int
    flyer_cost: int
    value: int
    elements: int
    bounty: int  # the most gold that its cards may give
    discount: int  # the most that they may take off


class Offer(Record):
    """One dealt card, with what the search needs at hand."""

    card: int
    cost: int
    value: int
    clashes: int  # a bit for each later place that cannot join it
    bounty_from: int  # of this card and those after it
    discount_from: int
    all_from: int  # the value of them all


class Search(Record):
    mulligans: int
    special: int  # a bit for each place whose card changes the bill or refuses others
    last_gold: int  # the last place that needs gold, or -1
    widest: int  # the most crystals that the tables below were filled for
    widest_gold: int
    offers: Annotated[Array[Offer], DEAL + 1]
    path: Annotated[Array[Step], DEAL + 1]
    # The best value that the cards from a place on can add for so many crystals: of any cards,
    # and of those that need gold.
    bound: Annotated[Grid[int], DEAL + 1, WIDEST_BOUND]
    gold_bound: Annotated[Grid[int], DEAL + 1, WIDEST_BOUND]
    # The value of all the cards from a place on that have no element outside a set.
    within: Annotated[Grid[int], DEAL + 1, 2**ELEMENTS]


class Traits(Record):
    """A card's standing abilities. Each is a number, so that abilities add up."""

    strike: Annotated[Array[int], 3]  # added to a weak, a medium and a strong strike
    poison: Annotated[Array[int], 3]  # given by each of those
    bonus: Annotated[Array[int], FINISH + 1]  # added to each other kind of attack
    moves: int
    jump: int  # its range
    diagonal_moves: int
    attack_dice: int
    defence_dice: int
    shot_dice: int
    all_dice: int
    armour: int
    guard: int  # taken off each strike against it
    diagonal_guard: int
    strike_cap: int  # 0 for none
    direct: int
    unanswered: int
    only_ahead: int
    incorporeal: int
    regeneration: int
    vampirism: int
    most_life: int  # 0 for no limit
    corpse_eating: int
    incarnation: int
    extra_life: int
    first_counters: int
    counters_a_turn: int
    concentration: int
    most_counters: int  # 0 for no limit
    saves: int  # may close to gain a counter
    healing: int  # may close to heal a friend by so much
    self_healing: int


class Attack(Record):
    kind: int
    power: Annotated[Array[int], 3]
    reach: int  # 0 for any distance
    needs: int  # counters
    spends: int
    per_counter: int
    gains: int  # counters
    poison: int


class Card(Record):
    kind: int
    life: int
    forms: bool  # has formation
    traits: Annotated[Array[Traits], 2]  # ALONE, IN_FORMATION
    attack_count: int
    attacks: Annotated[Array[Attack], MOST_ATTACKS]
    follows_up: bool  # a strike is followed by `follow_up`
    follows_miss: bool
    follow_up: Attack


class Unit(Record):
    """A recruited card in battle. Seat s has the units from s * DEAL on."""

    seat: int
    card: int
    alive: bool
    closed: bool
    cell: int
    life: int  # what is left
    full_life: int
    counters: int
    poison: int
    host: int
    rider: int
    aimed: int  # the step in which it may strike a flyer
    wounded: int  # the last step in which it was
    armour_step: int
    armour_used: int  # in that step
    turns_dead: int
    incarnated: bool


class Seat(Record):
    passive: bool  # its squad is given, and it decides nothing
    second: bool
    deck: Deck
    dice: Stream
    terms: Terms
    own_keep_rule: bool
    keep_rule: KeepRule
    least_crystals: int  # the default rule keeps a first deal that spends so many
    deal: Pile  # in the order of the rows, which is the order of the search
    taken: int  # a bit for each place of the deal that is in the squad
    crystals: int
    squad: Pile
    held: int  # a bit for each cell that its cards stand on
    creatures: int  # alive
    order: Annotated[Array[int], DEAL]  # in which its units act this turn
    prices: Annotated[Array[Price], MOST_CARDS]
    cards: Annotated[Array[Card], MOST_CARDS]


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
    first_seat: int
    step: int  # turns of either player so far, this one included
    units: Annotated[Array[Unit], 2 * DEAL]
    seats: Annotated[Array[Seat], 2]
    search: Search
    counts: BerserkCounts
