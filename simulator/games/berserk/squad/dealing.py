"""Dealing, the paid redeal, and counting what the first deal offered."""

from simulator.engine import zones
from simulator.engine.keeping import keeps
from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import come_by, note
from simulator.games.berserk.codes import event
from simulator.games.berserk.squad.records import DEAL, MOST_REDEALS
from simulator.games.berserk.squad.recruiting import recruit
from simulator.games.berserk.state import BerserkCounts, Seat, Table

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
def take_crystals(me: Seat, second: bool) -> None:
    purse = me.terms.purses[1 if second else 0]
    me.second, me.terms.gold, me.terms.silver = second, purse.gold, purse.silver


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
        note(table.log, event.DEALT, seat, me.crystals)
        can_pay = (mulligans + 1) * me.terms.mulligan_cost <= me.terms.gold
        if not can_pay or _keeps_deal(me, mulligans):
            break
        mulligans += 1
        zones.gather(me.deck)
        me.deal.count = 0
        note(table.log, event.REDEALS, seat, me.terms.mulligan_cost)
    for place in range(DEAL):
        card = me.deal.cards[place]
        if me.taken >> place & 1:
            zones.add(me.squad, card)
        if seat == 0:
            come_by(table.log, card)
    note(table.log, event.RECRUITS, seat, me.crystals)
    if seat == 0:
        table.counts.mulligans[mulligans] += 1
        table.counts.final_crystals[me.crystals] += 1
    return -1 if mulligans else me.crystals


@kernel
def _keeps_deal(me: Seat, mulligans: int) -> bool:
    if mulligans == MOST_REDEALS:
        return True
    if me.own_keep_rule:
        return keeps(me.keep_rule, me.deal)
    least = me.terms.purses[1 if me.second else 0].least_crystals
    return me.crystals >= least - mulligans * me.terms.mulligan_cost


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
        zones.reset(me.deck, table.seed, game, 0)  # Alike for either seat, so that habits are.
        deal(table, me, mulligans)
        total += me.crystals
    return total
