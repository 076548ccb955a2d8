"""Drawing, and what a card's text does."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import come_by, note
from simulator.engine.state import NO_CARD
from simulator.games.heroes import board, state, wounds
from simulator.games.heroes.board import is_over, tell
from simulator.games.heroes.policy import hands, trading
from simulator.games.heroes.state import (
    EMPTY_DRAWS_TO_LOSE,
    MOST_COINS,
    NOBODY,
    Effect,
    InPlay,
    Seat,
    Table,
)


@kernel
def draw(table: Table, me: Seat) -> None:
    card = zones.draw(me.deck)
    if card == NO_CARD:
        me.empty_draws += 1
        tell(table, state.FINDS_NO_CARD, me, me.hero, me.empty_draws)
        return
    zones.add(me.hand, card)
    tell(table, state.DRAWS, me, card, 0)
    if me.index == 0:
        come_by(table.log, card)
        me.first_held[card] = me.first_held[card] or table.turn


@kernel
def trigger(table: Table, me: Seat, foe: Seat, row: int, source: int, when: int) -> None:
    """Carry out a card's effects for this moment. `source` is its place, if it is in play."""
    if me.cards[row].moments >> when & 1:
        _carry_out_each(table, me, foe, row, source, when)


@kernel
def sweep(table: Table, me: Seat, foe: Seat) -> None:
    """Take the dead away. Those of the player whose turn it is not act first (line 186)."""
    while table.unswept:
        table.unswept = False
        for order in range(2):
            owner, other = (me, foe) if order else (foe, me)
            for place in range(owner.in_play - 1, 0, -1):
                row, leaving = owner.board[place].card, owner.board[place].leaving
                if leaving:
                    board.leave(table, owner, other, place)
                if leaving == state.TO_GRAVEYARD:
                    trigger(table, owner, other, row, NOBODY, state.DYING)


@kernel
def _carry_out_each(table: Table, me: Seat, foe: Seat, row: int, source: int, when: int) -> None:
    card = me.cards[row]
    for index in range(card.effect_count):
        effect = card.effects[index]
        if effect.when != when or is_over(me, foe):
            continue
        if effect.what >= state.DRAW:
            _gain(table, me, foe, effect)
        elif effect.each:
            _touch_all(table, me, foe, row, source, effect)
        else:
            is_mine, place = trading.target(table.thinking, me, foe, card, source, effect)
            if place != NOBODY:
                owner = me if is_mine else foe
                _touch(table, me, row, effect, owner, owner.board[place])


@kernel
def _gain(table: Table, me: Seat, foe: Seat, effect: Effect) -> None:
    what, amount = effect.what, effect.amount
    if what == state.DRAW:
        for _ in range(min(amount, me.deck.count + EMPTY_DRAWS_TO_LOSE - me.empty_draws)):
            draw(table, me)
    elif what == state.COIN:
        me.coins = min(me.coins + amount, MOST_COINS)
        tell(table, state.GAINS_COINS, me, me.hero, me.coins)
    elif what == state.PRAY:
        me.prayers += amount
        tell(table, state.HAS_PRAYERS, me, me.hero, me.prayers)
    else:
        for _ in range(min(amount, foe.hand.count)):
            row = zones.take(foe.hand, hands.card_to_discard(foe))
            zones.add(foe.graveyard, row)
            tell(table, state.DISCARDS, foe, row, 0)


@kernel
def _touch_all(table: Table, me: Seat, foe: Seat, row: int, source: int, effect: Effect) -> None:
    for order in range(2):
        owner = me if order else foe
        for place in range(owner.in_play):
            if board.is_target(me, effect, source, False, owner, place):
                _touch(table, me, row, effect, owner, owner.board[place])


@kernel
def _touch(table: Table, me: Seat, row: int, effect: Effect, owner: Seat, held: InPlay) -> None:
    what, amount = effect.what, effect.amount
    if what <= state.BOUNCE:
        told = state.SHOOTS if what == state.SHOOT else state.AFFECTS
        note(table.log, told, row, held.card, me.index, owner.index)
    if what == state.WOUND:
        wounds.wound(table, owner, held, amount)
    elif what == state.SHOOT:
        amount = 0 if board.has(owner, held, state.SHOT_PROOF) else amount
        wounds.wound(table, owner, held, wounds.past_armour(owner, held, amount))
    elif what == state.STUN:
        held.closed = held.stunned = True
        tell(table, state.STUNNED, owner, held.card, 0)
    elif what == state.POISON:
        held.poison = amount
        tell(table, state.POISONED, owner, held.card, amount)
    elif what <= state.BOUNCE:
        held.leaving = state.TO_HAND if what == state.BOUNCE else state.TO_GRAVEYARD
        table.unswept = True
    elif what == state.HEAL:
        wounds.heal(table, owner, held, amount)
    elif what == state.ENLARGE:
        wounds.enlarge(table, owner, held, amount)
    else:
        held.bonus += amount if what == state.ARM else 0
        held.turn_bonus += amount if what == state.URGE else 0
        tell(table, state.GAINS_ATTACK, owner, held.card, amount)
