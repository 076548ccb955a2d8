"""Choosing the card to summon or revive. Of its deck, a player knows only what is left in it."""

from simulator.engine.kernels import kernel
from simulator.engine.state import MOST_CARDS
from simulator.games.berserk.battle import reach
from simulator.games.berserk.battle.units import units_of
from simulator.games.berserk.cards import ARTIFACT, CREATURE, FLYER, Effect
from simulator.games.berserk.codes import act, place, tag
from simulator.games.berserk.policy.scale import WOUND
from simulator.games.berserk.policy.weights import rate
from simulator.games.berserk.squad.records import DEAL
from simulator.games.berserk.state import NOTHING, Table, Unit

_UNHOSTED = 1 << CREATURE | 1 << FLYER | 1 << ARTIFACT


@kernel
def choice(table: Table, unit: Unit, effect: Effect) -> tuple[int, int]:
    """The dearest, as (a card to summon or a unit to revive, its worth)."""
    me, has_room = table.seats[unit.seat], reach.room(table, unit, effect) != 0
    summons, chosen, best, worth = effect.kind == act.SUMMON, NOTHING, -1, 0
    if summons and me.deployed == DEAL:
        return chosen, worth
    for index in range(me.deck.listed.count) if summons else units_of(table, unit.seat):
        if summons:
            option = card = unit.seat * MOST_CARDS + me.deck.listed.cards[index]
        else:
            option, card = index, table.units[index].true_card
        is_out = (
            _is_in_the_deck(table, unit.seat, card) if summons else not table.units[index].alive
        )
        if is_out and _may_come(table, unit, effect, card, has_room):
            cost = table.cards[card].cost
            rank = rate(me, cost * 2 * MOST_CARDS + card)
            if rank > best:
                chosen, best, worth = option, rank, 2 * WOUND * max(cost, 1)
    return chosen, worth


@kernel
def _is_in_the_deck(table: Table, seat: int, card: int) -> bool:
    listed, copies = table.seats[seat].deck.listed, 0
    for index in range(listed.count):
        copies += seat * MOST_CARDS + listed.cards[index] == card
    for index in units_of(table, seat):
        copies -= table.units[index].true_card == card
    return copies > 0


@kernel
def _may_come(table: Table, unit: Unit, effect: Effect, card: int, has_room: bool) -> bool:
    face, which = table.cards[card], effect.second
    if not _UNHOSTED >> face.kind & 1 or not (has_room or face.kind == FLYER):
        return False
    for index in units_of(table, unit.seat) if face.tags & tag.UNIQUE else range(0):
        if table.units[index].alive and table.units[index].true_card == card:
            return False  # Line 780.
    if which.place == place.ITSELF:
        return card == unit.true_card
    if not which.least_cost <= face.cost <= which.most_cost or which.tags & ~face.tags:
        return False
    return which.any_tags == 0 or face.tags & which.any_tags != 0
