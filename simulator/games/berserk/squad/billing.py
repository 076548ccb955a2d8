"""The exact bill of a squad whose cards change recruiting, as `decks.squads.bills` makes it."""

from simulator.engine.kernels import kernel
from simulator.games.berserk.squad.records import DEAL, ELEMENTS, WORD, CardSet, Search
from simulator.games.berserk.state import Seat

ILLEGAL = -1


@kernel
def holds(cards: CardSet, row: int) -> int:
    """1 or 0."""
    return cards.words[row // WORD] >> row % WORD & 1


@kernel
def crystals_of(me: Seat, search: Search, taken: int, elements: int) -> int:
    """What the cards at the `taken` places spend, or ILLEGAL if they cannot be recruited."""
    gold = me.terms.gold + me.terms.element_gold[elements]
    gold -= search.mulligans * me.terms.mulligan_cost
    spent = gold_spent = 0
    for place in range(DEAL):
        if taken >> place & 1:
            card = me.prices[me.deal.cards[place]]
            if card.refuses and _refused(me, taken, place) > card.tolerates:
                return ILLEGAL
            if card.gold and _earns_gold(me, taken, place, elements):
                gold += card.gold
            price = _price(me, search, taken, place)
            spent += price
            gold_spent += price if card.needs_gold else 0
    return spent if max(gold_spent, spent - me.terms.silver) <= gold else ILLEGAL


@kernel
def _refused(me: Seat, taken: int, place: int) -> int:
    count = 0
    for other in range(DEAL):
        if taken >> other & 1 and other != place:
            count += holds(me.prices[me.deal.cards[place]].refused, me.deal.cards[other])
    return count


@kernel
def _earns_gold(me: Seat, taken: int, place: int, elements: int) -> bool:
    card = me.prices[me.deal.cards[place]]
    different = elemental = 0
    for element in range(ELEMENTS):
        different += elements >> element & 1
    for other in range(DEAL):
        if taken >> other & 1 and me.prices[me.deal.cards[other]].elements:
            elemental += 1
    return different >= card.least_elements and elemental <= card.most_elemental_cards


@kernel
def _price(me: Seat, search: Search, taken: int, place: int) -> int:
    row = me.deal.cards[place]
    card = me.prices[row]
    if not card.most_discount and not card.terrain:
        return search.offers[place].cost
    copies = costs = terrain_discount = 0
    symbiote = False
    for index in range(DEAL):
        if taken >> index & 1:
            other = me.prices[me.deal.cards[index]]
            earlier_copy = index < place and me.deal.cards[index] == row
            copies += 1 if earlier_copy else 0
            costs |= 1 << other.cost if earlier_copy or not other.free_with_costs else 0
            symbiote = symbiote or other.symbiote
            terrain_discount += other.terrain_discount
    if card.free_with_costs and costs & card.free_with_costs == card.free_with_costs:
        return 0
    price = card.copy_prices[copies - 1] if 1 <= copies <= 2 else card.cost
    price -= card.symbiote_discount if symbiote else 0
    price -= search.mulligans if card.mulligan_discount else 0
    price -= terrain_discount if card.terrain else 0
    return max(price, 0)
