"""Dealing, the paid redeal, and counting what the first deal offered."""

from simulator.engine import zones
from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import note
from simulator.engine.state import MOST_CARDS
from simulator.games.berserk import policy
from simulator.games.berserk.recruiting import recruit
from simulator.games.berserk.state import (
    DEAL,
    DEALT,
    RECRUITS,
    REDEALS,
    BerserkCounts,
    Seat,
    Table,
)

_TRIAL_SEAT = 2  # names the shuffle of a trial redeal, which no player is ever dealt


@kernel
def deal(table: Table, me: Seat, mulligans: int) -> None:
    """Deal from the deck as it lies, and find the best squad."""
    me.deal.count = DEAL
    for count in range(DEAL):
        card, place = zones.draw(me.deck), count
        while place > 0 and me.deal.cards[place - 1] > card:
            me.deal.cards[place] = me.deal.cards[place - 1]
            place -= 1
        me.deal.cards[place] = card
    recruit(me, table.search, mulligans)


@kernel
def muster(table: Table, seat: int, game: int) -> int:
    """Fill the seat's squad. Returns its first deal's crystals if that was kept, or else -1."""
    me = table.seats[seat]
    zones.reset(me.deck, table.seed, game, seat)
    mulligans = 0
    while True:
        deal(table, me, mulligans)
        if seat == 0 and mulligans == 0:
            _count_squad(table.counts, me)
        for place in range(DEAL):
            note(table.log, DEALT, seat * MOST_CARDS + me.deal.cards[place], me.crystals)
        can_pay = (mulligans + 1) * me.terms.mulligan_cost <= me.terms.gold
        if not can_pay or policy.keeps_deal(me, mulligans):
            break
        mulligans += 1
        note(table.log, REDEALS, seat * MOST_CARDS, me.terms.mulligan_cost)
        zones.gather(me.deck)
    me.squad.count = 0
    for place in range(DEAL):
        if me.taken >> place & 1:
            zones.add(me.squad, me.deal.cards[place])
            note(table.log, RECRUITS, seat * MOST_CARDS + me.deal.cards[place], me.crystals)
    if seat == 0:
        table.counts.mulligans[mulligans] += 1
        table.counts.final_crystals[me.crystals] += 1
    return -1 if mulligans else me.crystals


@kernel
def try_redeal(table: Table, game: int) -> None:
    """Count what a mulligan would have given, on a shuffle of its own."""
    me = table.seats[0]
    if me.terms.mulligan_cost <= me.terms.gold:
        zones.reset(me.deck, table.seed, game, _TRIAL_SEAT)
        deal(table, me, 1)
        table.counts.redeal_crystals[me.crystals] += 1


@kernel
def _count_squad(counts: BerserkCounts, me: Seat) -> None:
    size = elements = 0
    for place in range(DEAL):
        card, taken = me.deal.cards[place], me.taken >> place & 1
        size += taken
        elements |= me.prices[card].elements * taken
        counts.picked_copies[card] += taken
        # Of several copies, the first is always the first to be taken.
        if place == 0 or card != me.deal.cards[place - 1]:
            counts.dealt[card] += 1
            counts.picked[card] += taken
    counts.crystals[me.crystals] += 1
    counts.squad_sizes[size] += 1
    counts.elements[elements] += 1


@entry
def deal_squads(table: Table, seat: int, first: int, count: int, mulligans: int) -> int:
    """The crystals of the best squads of these games' deals, added up, with no battle."""
    me = table.seats[seat]
    total = 0
    for game in range(first, first + count):
        zones.reset(me.deck, table.seed, game, seat)
        deal(table, me, mulligans)
        total += me.crystals
    return total
