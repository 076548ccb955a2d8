"""Drawing, and what a card's text does."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.games.heroes import policy, state
from simulator.games.heroes.state import EMPTY_DRAWS_TO_LOSE, MOST_COINS, NOBODY, Seat, Table


@kernel
def has_lost(me: Seat) -> bool:
    return me.life <= 0 or me.empty_draws >= EMPTY_DRAWS_TO_LOSE


@kernel
def draw(table: Table, me: Seat) -> None:
    card = zones.draw(me.deck)
    if card == NO_CARD:
        me.empty_draws += 1
        note(table.log, state.FINDS_NO_CARD, me.hero, me.empty_draws)
        return
    zones.add(me.hand, card)
    note(table.log, state.DRAWS, card, 0)
    if not me.first_held[card]:
        me.first_held[card] = table.turn


@kernel
def trigger(table: Table, me: Seat, foe: Seat, row: int, when: int) -> None:
    """Carry out a card's effects for this moment, until a player has lost."""
    card = me.cards[row]
    for index in range(card.effect_count):
        effect = card.effects[index]
        if effect.when == when and not has_lost(me) and not has_lost(foe):
            _carry_out(table, me, foe, row, effect.what, effect.amount)


@kernel
def _carry_out(table: Table, me: Seat, foe: Seat, row: int, what: int, amount: int) -> None:
    if what == state.DAMAGE:
        foe.life -= amount
        note(table.log, state.DAMAGES, row, amount)
    elif what == state.DRAW:
        for _ in range(min(amount, me.deck.count + EMPTY_DRAWS_TO_LOSE - me.empty_draws)):
            draw(table, me)
    elif what == state.HEAL:
        healed = min(amount, me.cards[me.hero].health - me.life)
        if healed > 0:
            me.life += healed
            note(table.log, state.HEALS, row, healed)
    elif what == state.SELF_DAMAGE:
        me.life -= amount
        note(table.log, state.SUFFERS, row, amount)
    elif what == state.COIN:
        me.coins = min(me.coins + amount, MOST_COINS)
    else:
        _strengthen(table, me, what, amount)


@kernel
def _strengthen(table: Table, me: Seat, what: int, amount: int) -> None:
    chosen = NOBODY if what == state.URGE_ALL else policy.champion(me)
    for place in range(me.in_play):
        held = me.board[place]
        every = what == state.URGE_ALL and me.cards[held.card].kind == state.CREATURE
        if every or place == chosen:
            held.bonus += amount if what == state.ARM_ONE else 0
            held.turn_bonus += 0 if what == state.ARM_ONE else amount
            note(table.log, state.GAINS_ATTACK, held.card, amount)
