"""Choosing cards of the hand: those to put back, and one to discard."""

from simulator.engine.keeping import keeps
from simulator.engine.kernels import kernel
from simulator.games.heroes.policy.worth import rate
from simulator.games.heroes.state import DEAREST_KEPT, OPENING_HAND, Seat, Thinking


@kernel
def card_to_discard(me: Seat) -> int:
    """The one whose cost is farthest from the coins that it will have."""
    chosen, worst = 0, -1
    for place in range(me.hand.count):
        gap = rate(me, abs(me.cards[me.hand.cards[place]].cost - me.coins - 1))
        if gap > worst:
            chosen, worst = place, gap
    return chosen


@kernel
def cards_to_put_back(me: Seat, mind: Thinking) -> int:
    """A bit for each place of the opening hand."""
    if me.own_keep_rule:
        return 0 if keeps(me.keep_rule, me.hand) else _unwanted(me, mind)
    places = 0
    for place in range(OPENING_HAND):
        card = me.cards[me.hand.cards[place]]
        dislike = 1 if card.cost > DEAREST_KEPT or card.idle else 0
        places |= 1 << place if rate(me, dislike) > rate(me, 0) else 0
    return places


@kernel
def _unwanted(me: Seat, mind: Thinking) -> int:
    """The cards above a want's limit and, if a want is short, all that no want needs."""
    rule, short, places = me.keep_rule, False, 0
    for want in range(rule.wants):
        mind.held[want] = count = 0
        for place in range(OPENING_HAND):
            count += rule.wanted_by[me.hand.cards[place]] >> want & 1
        short = short or count < rule.at_least[want]
    for place in range(OPENING_HAND):
        meets, needed, excess = rule.wanted_by[me.hand.cards[place]], False, False
        for want in range(rule.wants):
            if meets >> want & 1:
                needed = needed or mind.held[want] < rule.at_least[want]
                excess = excess or mind.held[want] >= rule.at_most[want]
        if excess or (short and not needed):
            places |= 1 << place
        else:
            for want in range(rule.wants):
                mind.held[want] += meets >> want & 1
    return places
