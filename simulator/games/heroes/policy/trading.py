"""What a play is worth against another squad, and whom to aim it at."""

from simulator.engine.kernels import kernel
from simulator.games.heroes import board, state, wounds
from simulator.games.heroes.policy import worth
from simulator.games.heroes.policy.racing import SPARE_CARDS
from simulator.games.heroes.policy.worth import CARD, GAME, rate
from simulator.games.heroes.state import (
    CREATURE,
    NOBODY,
    PLAYED,
    Card,
    Effect,
    InPlay,
    Seat,
    Thinking,
)

_TURNS = 3  # for which a card that stays is expected to work
_WORST = -(1 << 60)


@kernel
def target(
    mind: Thinking, me: Seat, foe: Seat, card: Card, source: int, effect: Effect
) -> tuple[bool, int]:
    """Whether it is one of the player's own cards, and its place or NOBODY."""
    if mind.racing and effect.whom & state.THEIR_HERO and effect.what <= state.SHOOT:
        is_spell = card.kind == state.SPELL
        if not me.at_random and board.is_target(me, effect, source, is_spell, foe, 0):
            return False, 0
    is_mine, place, _ = best_target(me, foe, card, source, effect)
    return is_mine, place


@kernel
def best_target(
    me: Seat, foe: Seat, card: Card, source: int, effect: Effect
) -> tuple[bool, int, int]:
    """Like `target`, and then the value: for an effect on each card, that of them all."""
    is_mine, chosen, best, total = False, NOBODY, _WORST, 0
    for order in range(2):
        owner = me if order else foe
        for place in range(owner.in_play):
            if board.is_target(me, effect, source, card.kind == state.SPELL, owner, place):
                value = _gain(owner, owner.board[place], effect, order == 1) * (2 * order - 1)
                total += value
                value = rate(me, value)
                if value > best:
                    is_mine, chosen, best = order == 1, place, value
    return is_mine, chosen, total if effect.each or chosen == NOBODY else best


@kernel
def at_once(me: Seat, foe: Seat, card: Card, source: int, when: int) -> int:
    value = 0
    for index in range(card.effect_count):
        effect = card.effects[index]
        if effect.when == when:
            value += _effect_value(me, foe, card, source, effect)
    return value


@kernel
def staying(me: Seat, foe: Seat, mind: Thinking, card: Card) -> int:
    value = 2 * _TURNS * (card.anthem * (mind.creatures + 1) + card.hero_armour)
    value -= _TURNS * card.foes_anthem * foe.in_play
    if card.kind == CREATURE:
        value += worth.of_creature(card, card.attack + me.anthem, card.health)
    for index in range(card.effect_count):
        effect = card.effects[index]
        if effect.when != PLAYED and card.kind != CREATURE:
            value += _TURNS * max(_effect_value(me, foe, card, NOBODY, effect), 1)
    return value


@kernel
def _effect_value(me: Seat, foe: Seat, card: Card, source: int, effect: Effect) -> int:
    what, amount = effect.what, effect.amount
    if what == state.DRAW:
        return -GAME if amount + SPARE_CARDS > me.deck.count else amount * CARD
    if what == state.COIN:
        return amount * (state.MOST_COINS - me.coins)
    if what == state.PRAY:
        return 2 * amount
    if what == state.DISCARD:
        return min(amount, foe.hand.count) * CARD
    return best_target(me, foe, card, source, effect)[2]


@kernel
def _gain(owner: Seat, held: InPlay, effect: Effect, is_its_turn: bool) -> int:
    """To the owner of the card that it is aimed at."""
    what, amount = effect.what, effect.amount
    if what == state.SHOOT:
        amount = 0 if board.has(owner, held, state.SHOT_PROOF) else amount
        return -worth.loss(owner, held, amount - wounds.armour_left(owner, held))
    if what == state.WOUND:
        return -worth.loss(owner, held, amount)
    if what == state.DESTROY or what == state.BOUNCE:
        return -worth.in_play(owner, held) + (CARD if what == state.BOUNCE else 0)
    if what == state.STUN:
        return 0 if held.stunned else -2 * board.attack_of(owner, held) - 1
    if what == state.POISON:
        return -worth.loss(owner, held, 2 * (amount - held.poison)) * 3 // 4
    if what == state.HEAL:
        healed = min(amount, held.full_life - held.life)
        return healed * (2 if held.life > 10 or owner.cards[held.card].kind == CREATURE else 4)
    if what == state.ENLARGE:
        return 2 * amount
    now = 2 * amount if is_its_turn and board.can_attack(owner, held) else 0
    return now + (2 * amount + min(held.life, 4) if what == state.ARM else 0)
