"""A game of plain creatures, for two seats."""

from simulator.engine import zones
from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import begin_turn, count_game, note
from simulator.engine.state import MOST_TURNS, NO_CARD, UNFINISHED
from simulator.games.dm.state import BREAKS, CHARGES, DRAWS, SUMMONS, Seat, Table


@kernel
def draw(table: Table, me: Seat) -> None:
    card = zones.draw(me.deck)
    if card != NO_CARD:
        zones.add(me.hand, card)
        note(table.log, DRAWS, card, 0)


@kernel
def take_turn(table: Table, me: Seat, foe: Seat) -> bool:
    attackers = me.creatures.count
    if me.hand.count:
        note(table.log, CHARGES, me.hand.cards[0], 0)
        zones.add(me.mana, zones.take(me.hand, 0))
    mana = me.mana.count
    for place in range(me.hand.count - 1, -1, -1):
        card = me.cards[me.hand.cards[place]]
        if card.cost <= mana:
            mana -= card.cost
            note(table.log, SUMMONS, me.hand.cards[place], 0)
            zones.add(me.creatures, zones.take(me.hand, place))
            table.counts.summoned += 1
    note(table.log, BREAKS, NO_CARD, min(attackers, foe.shields))
    foe.shields -= attackers
    return foe.shields < 0


@kernel
def play_game(table: Table, game: int) -> int:
    begin_turn(table.log, 0, 0)
    for index in range(2):
        me = table.seats[index]
        zones.reset(me.deck, table.seed, game, index)
        me.hand.count = me.mana.count = me.creatures.count = 0
        me.shields = 5
        for _ in range(5):
            draw(table, me)
    for step in range(2 * MOST_TURNS):
        index = (table.first_seat + step) % 2
        me = table.seats[index]
        if me.passive:
            continue
        begin_turn(table.log, step // 2 + 1, index)
        if step > 0:
            draw(table, me)
        if take_turn(table, me, table.seats[1 - index]):
            return step // 2 + 1 if index == 0 else UNFINISHED
    return UNFINISHED


@entry
def play_games(table: Table, first: int, count: int) -> None:
    for game in range(first, first + count):
        count_game(table.counts, game, play_game(table, game))
