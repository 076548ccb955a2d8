"""The effects that move cards: drawing, digging, searching, returning, and making tokens."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.engine.streams import below
from simulator.games.old_mtg.policy import choices
from simulator.games.old_mtg.rulebook import EffectRow
from simulator.games.old_mtg.rules.amounts import amount_of
from simulator.games.old_mtg.rules.board import add_counters, enter, mill, put_away
from simulator.games.old_mtg.rules.paying import discard
from simulator.games.old_mtg.rules.stack import comes_by, draw, fire
from simulator.games.old_mtg.state import FINDS, MAKES, MOST_TOKENS, NOWHERE, Play, Seat, Table
from simulator.games.old_mtg.vocabulary import Op, Place, When


@kernel
def move_cards(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> None:
    """`me` is the player whom the effect touches, who need not be its controller."""
    if effect.op == Op.DRAW:
        for _ in range(min(amount, me.deck.count + 1)):
            draw(table, me)
    elif effect.op <= Op.STRIP:
        _discard(table, me, effect, amount)
    elif effect.op == Op.EMPTY_GRAVEYARD:
        while me.graveyard.count:
            zones.add(me.exile, zones.take(me.graveyard, 0))
    elif effect.op == Op.MILL:
        mill(table, me, amount)
    elif effect.op == Op.SCRY:
        _scry(me, amount, effect.place)
    elif effect.op == Op.DIG:
        _dig(table, me, effect, amount, amount_of(me, effect.second, play.slot, play.x))
    elif effect.op == Op.EXPLORE:
        _explore(table, me, play.slot)
    elif effect.op == Op.TOKEN:
        _make_tokens(table, me, effect, amount, play)
    else:
        _fetch(table, me, effect, amount, play)


@kernel
def _discard(table: Table, me: Seat, effect: EffectRow, amount: int) -> None:
    for _ in range(min(amount, me.hand.count)):
        if effect.op == Op.DISCARD:
            place = choices.card_to_discard(me, effect.kind)
        elif effect.op == Op.STRIP:
            place = choices.card_to_strip(me, effect.kind)
        else:
            place = below(me.dice, me.hand.count)
        discard(table, me, place)


@kernel
def _look_at(me: Seat, cards: int) -> int:
    seen = min(cards, me.deck.count)
    for index in range(seen):
        me.looked_at[index] = zones.draw(me.deck)
    return seen


@kernel
def _scry(me: Seat, cards: int, unwanted: int) -> None:
    choices.survey(me)
    for index in range(_look_at(me, cards) - 1, -1, -1):
        card = me.looked_at[index]
        if choices.is_welcome(me, card):
            zones.put_on_top(me.deck, card)
        else:
            put_away(me, card, unwanted)


@kernel
def _dig(table: Table, me: Seat, effect: EffectRow, taken: int, cards: int) -> None:
    left = _look_at(me, cards)
    for _ in range(taken):
        index = choices.best_looked_at(me, effect.kind, left)
        if index < 0:
            break
        _take_in_hand(table, me, me.looked_at[index])
        left -= 1
        me.looked_at[index] = me.looked_at[left]
    for index in range(left):
        put_away(me, me.looked_at[index], effect.place)


@kernel
def _take_in_hand(table: Table, me: Seat, card: int) -> None:
    zones.add(me.hand, card)
    comes_by(table, me, card)
    note(table.log, FINDS, card, Place.HAND.value, me.number)


@kernel
def _explore(table: Table, me: Seat, slot: int) -> None:
    card = zones.draw(me.deck)
    if card != NO_CARD and me.book.faces[card].is_land:
        _take_in_hand(table, me, card)
    else:
        if slot != NOWHERE:
            add_counters(me, me.board[slot], 1)
        if card != NO_CARD:
            zones.put_on_top(me.deck, card)
            _scry(me, 1, Place.GRAVEYARD.value)
    if slot != NOWHERE:
        fire(table, me, When.EXPLORES, slot, 0)


@kernel
def _make_tokens(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> None:
    made = min(amount, MOST_TOKENS - me.tokens)
    play.that, play.that_seat = NOWHERE, me.number
    for _ in range(made):
        play.that = enter(table, me, NO_CARD, effect.face, effect.place == Place.TAPPED, 0)
    if made > 0:
        note(table.log, MAKES, effect.face, made, me.number)


@kernel
def _fetch(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> None:
    """Take chosen cards from the library, the graveyard or the hand."""
    pile = me.graveyard if effect.op == Op.RECOVER else me.hand
    source = me.book.abilities[play.ability].face if play.seat == me.number else NO_CARD
    for _ in range(amount):
        card = choices.card_to_fetch(me, effect, source)
        if effect.op == Op.SEARCH:
            zones.search_out(me.deck, card)
        elif card != NO_CARD:
            zones.take(pile, zones.place_of(pile, card))
        if card == NO_CARD:
            return
        if effect.op == Op.SEARCH and effect.place != Place.GRAVEYARD:
            comes_by(table, me, card)
        if effect.place == Place.BATTLEFIELD or effect.place == Place.TAPPED:
            enter(table, me, card, card, effect.place == Place.TAPPED, 0)
        else:
            put_away(me, card, effect.place)
        note(table.log, FINDS, card, effect.place, me.number)
