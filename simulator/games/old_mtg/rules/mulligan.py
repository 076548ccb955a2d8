"""The London mulligan: draw seven again, and put a card on the bottom for each one taken."""

from simulator.engine import zones
from simulator.engine.keeping import keeps
from simulator.engine.kernels import kernel
from simulator.engine.recording import come_by, note
from simulator.engine.state import NO_CARD
from simulator.games.old_mtg.policy.opening import SMALLEST_HAND, card_to_bottom, keeps_by_lands
from simulator.games.old_mtg.state import BOTTOMS, HAND_SIZE, KEEPS, MULLIGANS, Seat, Table


@kernel
def open_hand(table: Table, me: Seat, game: int) -> int:
    """Deal until a hand is kept. Gives the number of mulligans, a free one included."""
    zones.reset(me.deck, table.seed, game, me.number)
    taken = 0
    while True:
        size = HAND_SIZE - max(0, taken - table.free_mulligans)
        me.hand.count = 0
        for _ in range(HAND_SIZE):
            zones.add(me.hand, zones.draw(me.deck))
        kept = me.own_keep_rule and keeps(me.keep, me.hand)
        while me.hand.count > size:
            zones.put_on_bottom(me.deck, zones.take(me.hand, card_to_bottom(me, size)))
        if not me.own_keep_rule:
            kept = keeps_by_lands(me, taken < table.free_mulligans)
        if kept or size <= SMALLEST_HAND:
            _note_hand(table, me)
            return taken
        note(table.log, MULLIGANS, NO_CARD, size, me.number)
        taken += 1
        zones.gather(me.deck)


@kernel
def _note_hand(table: Table, me: Seat) -> None:
    for place in range(me.hand.count):
        if me.number == 0:
            come_by(table.log, me.hand.cards[place])
        note(table.log, KEEPS, me.hand.cards[place], 0, me.number)
    for place in range(me.deck.on_bottom):
        note(table.log, BOTTOMS, me.deck.cards[place], 0, me.number)
