"""A player's choices: what to put back, what to spend coins on, whom to attack and defend with.

It sees its own hand, the cards in play and the size of its deck, and never the deck's order.
"""

from simulator.engine.keeping import keeps
from simulator.engine.kernels import kernel
from simulator.games.heroes import board, state
from simulator.games.heroes.state import (
    CREATURE,
    DEAREST_KEPT,
    MOST_OPTIONS,
    NOBODY,
    OPENING_HAND,
    PLAYED,
    USED,
    Card,
    Effect,
    Seat,
    Thinking,
)

# Values are wounds to the other hero.
_LONGEST_VIEW = 4  # turns
_USUAL_GROWTH = 3  # of a board's attack in a turn
_CARD = 2
_FATAL = -1_000_000
_SPARE_CARDS = 3  # left in the deck by any draw that is chosen


@kernel
def cards_to_put_back(me: Seat, mind: Thinking) -> int:
    """A bit for each place of the opening hand."""
    if me.own_keep_rule:
        return 0 if keeps(me.keep_rule, me.hand) else _unwanted(me, mind)
    places = 0
    for place in range(OPENING_HAND):
        card = me.cards[me.hand.cards[place]]
        idle = card.kind != CREATURE and not (card.effect_count or card.anthem)
        places |= 1 << place if card.cost > DEAREST_KEPT or idle else 0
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


@kernel
def next_option(me: Seat, foe: Seat, mind: Thinking) -> int:
    """What to do next, as a place in `mind.options`, or NOBODY to go on to the attack.

    If the coins can buy a win this turn, they do. Otherwise they buy the most wounds over the
    turns that the game seems to have left.
    """
    _survey(me, mind)
    left = foe.life - mind.ready_attack
    if left <= 0 and foe.in_play == 1:
        return NOBODY
    chosen = _best_options(me, mind, 0)
    if not chosen or mind.value[me.open_coins] < left:
        turns = max(left, 0) // (mind.ready_attack + _USUAL_GROWTH) + 1
        chosen = _best_options(me, mind, min(turns, _LONGEST_VIEW))
    first, index = NOBODY, 0
    while chosen >> index:
        sooner = first == NOBODY or mind.options[index].urgency > mind.options[first].urgency
        first = index if chosen >> index & 1 and sooner else first
        index += 1
    return first


@kernel
def _survey(me: Seat, mind: Thinking) -> None:
    mind.creatures = mind.ready = mind.ready_attack = 0
    for place in range(me.in_play):
        held = me.board[place]
        mind.creatures += 1 if me.cards[held.card].kind == CREATURE else 0
        if board.can_attack(me, held):
            mind.ready += 1
            mind.ready_attack += board.attack_of(me, held)


@kernel
def _best_options(me: Seat, mind: Thinking, turns: int) -> int:
    """A knapsack over the open coins; a bit for each option in the best set."""
    for coins in range(me.open_coins + 1):
        mind.value[coins] = mind.chosen[coins] = 0
    count = 0
    for place in range(me.hand.count):
        row = me.hand.cards[place]
        card = me.cards[row]
        if card.cost <= me.open_coins:
            value = _at_once(me, mind, card, PLAYED, turns) + _staying(me, mind, card, turns)
            old = board.replaced_by(me, row)
            if old != NOBODY:
                value -= _staying(me, mind, me.cards[me.board[old].card], turns)
            count = _weigh(me, mind, count, card, PLAYED, place, value)
    for place in range(me.in_play):
        held = me.board[place]
        card = me.cards[held.card]
        if board.can_use(me, held):
            value = _at_once(me, mind, card, USED, turns)
            if card.use_closes and board.can_attack(me, held):
                value -= board.attack_of(me, held)
            count = _weigh(me, mind, count, card, USED, place, value)
    return mind.chosen[me.open_coins]


@kernel
def _weigh(
    me: Seat, mind: Thinking, count: int, card: Card, when: int, place: int, value: int
) -> int:
    """Add an option that is worth anything to the knapsack. Returns how many there now are."""
    if value <= 0 or count == MOST_OPTIONS:
        return count
    option = mind.options[count]
    option.from_hand, option.place = when == PLAYED, place
    cost = card.cost if when == PLAYED else card.use_cost
    # A draw may change the plan, so it comes first; what strengthens creatures comes after them.
    option.urgency = 1 if card.kind == CREATURE else 0
    for index in range(card.effect_count):
        if card.effects[index].when == when and card.effects[index].what == state.DRAW:
            option.urgency = 2
    for coins in range(me.open_coins, cost - 1, -1):
        if mind.value[coins - cost] + value > mind.value[coins]:
            mind.value[coins] = mind.value[coins - cost] + value
            mind.chosen[coins] = mind.chosen[coins - cost] | 1 << count
    return count + 1


@kernel
def _at_once(me: Seat, mind: Thinking, card: Card, when: int, turns: int) -> int:
    value = 0
    for index in range(card.effect_count):
        if card.effects[index].when == when:
            value += _effect_value(me, mind, card.effects[index], turns)
    return value


@kernel
def _staying(me: Seat, mind: Thinking, card: Card, turns: int) -> int:
    """What a card does by being in play, this turn and for so many more."""
    value = card.anthem * (mind.ready + turns * (mind.creatures + 1))
    attacks = turns + (1 if card.charge else 0)
    if card.kind == CREATURE:
        value += (card.attack + me.anthem) * attacks + min(turns, 1)
    for index in range(card.effect_count):
        effect = card.effects[index]
        times = attacks if effect.when == state.ATTACKING else turns
        if effect.when == state.TURN_END or (effect.when == USED and card.kind != CREATURE):
            times += 1 if effect.when == state.TURN_END or card.use_cost == 0 else 0
        if effect.when != PLAYED:
            value += times * _effect_value(me, mind, effect, turns // 2)
    return value


@kernel
def _effect_value(me: Seat, mind: Thinking, effect: Effect, turns: int) -> int:
    what, amount = effect.what, effect.amount
    if what == state.DAMAGE:
        return amount
    if what == state.DRAW:
        return _FATAL if amount + _SPARE_CARDS > me.deck.count else amount * min(turns, _CARD)
    if what == state.SELF_DAMAGE:
        return _FATAL if amount >= me.life else 0
    if what == state.HEAL:
        return 1 if turns and me.life < me.cards[me.hero].health else 0
    if what == state.COIN:
        return amount * turns if me.coins < state.MOST_COINS else 0
    if what == state.URGE_ALL:
        return amount * mind.ready
    later = turns * min(mind.creatures, 1) if what == state.ARM_ONE else 0
    return amount * (min(mind.ready, 1) + later)


@kernel
def champion(me: Seat) -> int:
    """The creature to strengthen: one that can still attack, if there is one."""
    chosen = NOBODY
    for place in range(me.in_play):
        if board.can_attack(me, me.board[place]):
            return place
        chosen = place if me.cards[me.board[place].card].kind == CREATURE else chosen
    return chosen


@kernel
def target(foe: Seat, attack: int) -> int:
    """A closed creature that would die, since it cannot strike back; otherwise the hero, 0."""
    for place in range(1, foe.in_play if attack < foe.life else 0):
        held = foe.board[place]
        card = foe.cards[held.card]
        if card.kind == CREATURE and held.closed and held.wounds + attack >= card.health:
            return place
    return 0


@kernel
def defender(me: Seat, attack: int) -> int:
    """An open creature that would survive; against a blow that would end the game, any."""
    for place in range(1, me.in_play):
        held = me.board[place]
        card = me.cards[held.card]
        survives = held.wounds + attack < card.health
        if card.kind == CREATURE and not held.closed and (survives or attack >= me.life):
            return place
    return NOBODY
