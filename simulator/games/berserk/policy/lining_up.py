"""Choosing the squad's order, on the field and in a turn, and the hosts of what rides."""

from simulator.engine.kernels import kernel
from simulator.engine.state import MOST_CARDS
from simulator.games.berserk.battle import field
from simulator.games.berserk.battle.units import card_of, units_of
from simulator.games.berserk.cards import CREATURE, EQUIPMENT, PARASITE
from simulator.games.berserk.codes import tag
from simulator.games.berserk.policy.weights import rate
from simulator.games.berserk.state import BESIDE, FACE_DOWN, NOBODY, WIDTH, Seat, Table, Unit


@kernel
def rank_for_the_front(table: Table, seat: int) -> None:
    """Fill `order` with the places of the squad, from the front to the back."""
    me = table.seats[seat]
    for place in range(me.squad.count):
        _insert(me, place, place, table.cards[seat * MOST_CARDS + me.squad.cards[place]].front)


@kernel
def rank_for_a_turn(table: Table, seat: int) -> int:
    """Fill `order` with the units that can act, and count them. Those ahead make room first."""
    me, count = table.seats[seat], 0
    for index in units_of(table, seat):
        unit = table.units[index]
        if unit.alive:
            advance = -1 if unit.cell == BESIDE else field.row_of(seat, unit.cell // WIDTH)
            _insert(me, count, index, advance)
            count += 1
    return count


@kernel
def _insert(me: Seat, place: int, entry: int, rank: int) -> None:
    rank = rate(me, rank)
    while place > 0 and me.ranks[place - 1] < rank:
        me.order[place], me.ranks[place] = me.order[place - 1], me.ranks[place - 1]
        place -= 1
    me.order[place], me.ranks[place] = entry, rank


@kernel
def hides(table: Table, unit: Unit) -> bool:
    """Every card that may stay face down does, unless its text would show it (line 654)."""
    return not (table.goldfish or card_of(table, unit).telling)


@kernel
def host_for(table: Table, rider: Unit) -> int:
    """A friend's rider takes the best of the front line; a parasite, the most crowded foe."""
    is_parasite = card_of(table, rider).kind == PARASITE
    seat = 1 - rider.seat if is_parasite else rider.seat
    chosen, best = NOBODY, 0
    for index in units_of(table, seat):
        host = table.units[index]
        if not _can_carry(table, host, rider):
            continue
        score = card_of(table, host).front
        if is_parasite:
            score = field.count(field.within(host.cell, 1) & table.seats[seat].held)
        score = rate(table.seats[rider.seat], score)
        if chosen == NOBODY or score > best:
            chosen, best = index, score
    return chosen


@kernel
def _can_carry(table: Table, host: Unit, rider: Unit) -> bool:
    """Lines 371 to 373 for symbiotes, and 404 and 412 for equipment."""
    card = card_of(table, rider)
    if not host.alive or host.card == FACE_DOWN or card_of(table, host).kind != CREATURE:
        return False
    riders = host.riders
    while riders:
        if card_of(table, table.units[field.lowest(riders)]).slots & card.slots:
            return False
        riders &= riders - 1
    if card.kind == EQUIPMENT:
        return host.tags & tag.CLASSED != 0
    return not host.tags & tag.INCORPOREAL & ~card.tags
