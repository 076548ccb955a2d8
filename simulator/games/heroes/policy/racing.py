"""What a play is worth when only wounds to the other hero count, now and in so many more turns."""

from simulator.engine.kernels import kernel
from simulator.games.heroes import state
from simulator.games.heroes.policy.worth import GAME
from simulator.games.heroes.state import CREATURE, PLAYED, USED, Card, Effect, Seat, Thinking

SPARE_CARDS = 3  # left in the deck by any draw that is chosen
_CARD = 2


@kernel
def at_once(me: Seat, mind: Thinking, card: Card, when: int, turns: int) -> int:
    value = 0
    for index in range(card.effect_count):
        if card.effects[index].when == when:
            value += _effect_value(me, mind, card.effects[index], turns)
    return value


@kernel
def staying(me: Seat, mind: Thinking, card: Card, turns: int) -> int:
    """What a card does by being in play."""
    value = card.anthem * (mind.ready + turns * (mind.creatures + 1))
    attacks = turns + (1 if card.keywords & state.CHARGE else 0)
    if card.kind == CREATURE:
        value += (card.attack + me.anthem) * attacks + min(turns, 1)
    for index in range(card.effect_count):
        effect = card.effects[index]
        if effect.when == PLAYED or effect.when == state.DYING:
            continue
        times = attacks if effect.when == state.ATTACKING else turns
        if effect.when >= USED:
            use = card.uses[effect.when - USED]
            times += 1 if card.kind != CREATURE and use.coins + use.prayers == 0 else 0
        times += 1 if effect.when == state.TURN_END else 0
        value += times * _effect_value(me, mind, effect, turns // 2)
    return value


@kernel
def _effect_value(me: Seat, mind: Thinking, effect: Effect, turns: int) -> int:
    what, amount = effect.what, effect.amount
    if what <= state.BOUNCE:
        return _harm_value(me, mind, effect, turns)
    if what == state.DRAW:
        return -GAME if amount + SPARE_CARDS > me.deck.count else amount * min(turns, _CARD)
    if what == state.COIN:
        return amount * turns if me.coins < state.MOST_COINS else 0
    if what == state.PRAY:
        return amount * min(turns, 1)
    if what != state.ARM and what != state.URGE:
        return 0
    now = mind.ready if effect.each else min(mind.ready, 1)
    later = mind.creatures if effect.each else min(mind.creatures, 1)
    return amount * (now + (turns * later if what == state.ARM else 0))


@kernel
def _harm_value(me: Seat, mind: Thinking, effect: Effect, turns: int) -> int:
    whom, amount = effect.whom, effect.amount
    value = amount if whom & state.THEIR_HERO and effect.what <= state.SHOOT else 0
    if value and not effect.each:
        return value
    if whom & state.MY_HERO and amount >= me.board[0].life:
        return -GAME
    if whom & state.MY_CREATURES and not (whom & state.MY_HERO and not effect.each):
        victims = mind.creatures if effect.each else min(mind.creatures, 1)
        value -= victims * (turns + 1) * _CARD  # With no other target, it falls on its own.
    return value
