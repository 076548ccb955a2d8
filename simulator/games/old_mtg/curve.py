"""Opening hands, land drops and casting on curve, by lands alone and one draw a turn.

Game n here has the same opening hand as game n of the goldfish.
"""

from simulator.engine import zones
from simulator.engine.kernels import entry, kernel
from simulator.engine.state import MOST_CARDS, NO_CARD
from simulator.games.old_mtg.rulebook import ALWAYS, CostRow, LandRow
from simulator.games.old_mtg.rules.amounts import is_a, valued_at
from simulator.games.old_mtg.rules.mulligan import open_hand
from simulator.games.old_mtg.rules.purse import symbols_in
from simulator.games.old_mtg.state import Seat, Sighting, Table
from simulator.games.old_mtg.vocabulary import GENERIC, Count


@entry
def deal_games(table: Table, first: int, count: int) -> None:
    me, counts, seen = table.seats[0], table.counts, table.sighting
    for card in range(MOST_CARDS):
        seen.counted_in[card] = -1
    for game in range(first, first + count):
        counts.mulligans[open_hand(table, me, game)] += 1
        counts.hands += 1
        kept = me.hand.count
        seen.lands.count = 0
        for place in range(kept):
            _see(me, seen, me.hand.cards[place])
        counts.kept[kept, seen.lands.count] += 1
        first_draw = 1 if table.first_seat or table.first_player_draws else 2
        _follow_turns(table, me, first_draw)
        for place in range(me.hand.count):
            drawn_on = 0 if place < kept else place - kept + first_draw
            _count_card(table, me.hand.cards[place], drawn_on, game)
        for place in range(me.commanders.count):
            _count_card(table, me.commanders.cards[place], 0, game)


@kernel
def _see(me: Seat, seen: Sighting, card: int) -> None:
    # Written either way and counted only for a land: a branch here would be guessed wrong often.
    seen.lands.cards[seen.lands.count] = card
    seen.lands.count += me.book.faces[card].land.playable


@kernel
def _follow_turns(table: Table, me: Seat, first_draw: int) -> None:
    seen, demand = table.sighting, 0
    for turn in range(1, me.book.curve_turns + 1):
        held = seen.lands.count
        card = zones.draw(me.deck) if turn >= first_draw else NO_CARD
        if card != NO_CARD:
            zones.add(me.hand, card)
            _see(me, seen, card)
        table.counts.land_drops[turn] += seen.lands.count >= turn
        if demand == me.book.demands or me.book.demand[demand].turn != turn:
            continue
        untapped = _ready_lands(table, me, turn, held)
        while demand < me.book.demands and me.book.demand[demand].turn == turn:
            seen.met[demand] = _is_met(seen, me.book.demand[demand].cost, untapped)
            table.counts.payable[demand] += seen.met[demand]
            demand += 1


@kernel
def _ready_lands(table: Table, me: Seat, turn: int, held: int) -> int:
    """List the lands that could give mana this turn. Gives what those that enter untapped make."""
    seen, untapped = table.sighting, 0
    seen.usable = 0
    for place in range(seen.lands.count):
        land = me.book.faces[seen.lands.cards[place]].land
        if land.kinds == 0 or turn < land.from_turn:
            continue
        at_once = land.untapped_if == ALWAYS or _enters_untapped(table, land, place, turn)
        if at_once:
            untapped |= land.kinds
        if at_once or place < held:  # a tap land drawn this turn comes too late
            seen.kinds[seen.usable] = land.kinds
            seen.usable += 1
    return untapped


@kernel
def _enters_untapped(table: Table, land: LandRow, place: int, turn: int) -> bool:
    """As this turn's land, after the most helpful of the others."""
    book, lands = table.seats[0].book, table.sighting.lands
    condition = book.amounts[land.untapped_if]
    count = table.starting_life if condition.count == Count.LIFE else 0
    if condition.count == Count.BATTLEFIELD or condition.count == Count.HAND:
        for other in range(lands.count):
            count += other != place and is_a(book, lands.cards[other], condition.kind)
        count = min(count, turn - 1) if condition.count == Count.BATTLEFIELD else count
    return valued_at(condition, count) != 0


@kernel
def _is_met(seen: Sighting, cost: CostRow, untapped: int) -> bool:
    """Hall's condition as in `purse`, and an untapped land that is of use, to be played last."""
    if cost.generic + cost.pips == 0:
        return True
    if seen.usable < cost.generic + cost.pips:
        return False
    useful = GENERIC if cost.generic else 0
    for chosen in range(1, 1 << cost.pip_groups):
        kinds, needed = symbols_in(cost, chosen)
        useful |= kinds
        for index in range(seen.usable):
            needed -= seen.kinds[index] & kinds != 0
        if needed > 0:
            return False
    return untapped & useful != 0


@kernel
def _count_card(table: Table, card: int, drawn_on: int, game: int) -> None:
    book, seen = table.seats[0].book, table.sighting
    demand = book.faces[card].demand
    if demand >= 0 and drawn_on <= book.demand[demand].turn and seen.counted_in[card] != game:
        seen.counted_in[card] = game
        table.counts.drawn_on_curve[card] += 1
        table.counts.playable_on_curve[card] += seen.met[demand]
