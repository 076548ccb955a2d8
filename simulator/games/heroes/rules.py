"""A game of Heroes, for two seats."""

from simulator.engine import zones
from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import begin_turn, count_game, note
from simulator.engine.state import MOST_TURNS, NO_CARD, UNFINISHED
from simulator.games.heroes import board, policy, state
from simulator.games.heroes.effects import draw, has_lost, trigger
from simulator.games.heroes.state import MOST_COINS, NOBODY, OPENING_HAND, Seat, Table


@entry
def play_games(table: Table, first: int, count: int) -> None:
    for game in range(first, first + count):
        count_game(table.counts, table.log, game, play_game(table, game))
        table.counts.decked += 1 if table.seats[0].empty_draws >= state.EMPTY_DRAWS_TO_LOSE else 0
        _count_curve(table, table.seats[0])


@kernel
def play_game(table: Table, game: int) -> int:
    """The turn on which seat 0 wins. A win in the other's turn counts for its own last one."""
    table.turn = 1
    for seat in range(2):
        begin_turn(table.log, 0, seat)
        set_up(table, seat, game)
    turns = 0
    for step in range(2 * MOST_TURNS):
        seat = (table.first_seat + step) % 2
        me, foe = table.seats[seat], table.seats[1 - seat]
        if me.passive:
            continue
        turns += 1 - seat
        table.turn = step // 2 + 1
        begin_turn(table.log, table.turn, seat)
        take_turn(table, me, foe, step > 0)
        if has_lost(me) or has_lost(foe):
            return UNFINISHED if has_lost(table.seats[0]) else max(turns, 1)
    return UNFINISHED


@kernel
def set_up(table: Table, seat: int, game: int) -> None:
    me = table.seats[seat]
    me.life = me.cards[me.hero].health
    me.coins = me.open_coins = me.empty_draws = me.anthem = 0
    me.in_play = me.hand.count = me.graveyard.count = 0
    board.enter(me, me.hero)
    if me.passive:
        return
    zones.reset(me.deck, table.seed, game, seat)
    for row in range(me.rows):
        me.first_held[row] = 0
    for place in range(OPENING_HAND):
        zones.add(me.hand, zones.draw(me.deck))
        note(table.log, state.OPENS_WITH, me.hand.cards[place], 0)
    places = policy.cards_to_put_back(me, table.thinking)
    if seat == 0:
        _count_mulligan(table, me, places)
    mulligan(table, me, places)
    for place in range(OPENING_HAND):
        me.first_held[me.hand.cards[place]] = 1


@kernel
def mulligan(table: Table, me: Seat, places: int) -> None:
    for place in range(OPENING_HAND - 1, -1, -1):
        if places >> place & 1:
            note(table.log, state.PUTS_BACK, me.hand.cards[place], 0)
            zones.put_on_bottom(me.deck, zones.take(me.hand, place))
    while me.hand.count < OPENING_HAND:
        draw(table, me)


@kernel
def take_turn(table: Table, me: Seat, foe: Seat, draws: bool) -> None:
    for place in range(me.in_play):
        held = me.board[place]
        held.closed = held.fresh = held.used = False
    me.coins = me.open_coins = min(me.coins + 1, MOST_COINS)
    note(table.log, state.HAS_COINS, me.hero, me.coins)
    if draws:
        draw(table, me)
    _trigger_all(table, me, foe, state.TURN_START)
    spend_coins(table, me, foe)
    # From the last place down, since a death moves the last card into the gap.
    for place in range(me.in_play - 1, 0, -1):
        if board.can_attack(me, me.board[place]) and not has_lost(me) and not has_lost(foe):
            attack(table, me, foe, place)
    if me.open_coins:
        spend_coins(table, me, foe)  # An attack may have drawn a card.
    _trigger_all(table, me, foe, state.TURN_END)
    for place in range(me.in_play):
        me.board[place].turn_bonus = 0


@kernel
def spend_coins(table: Table, me: Seat, foe: Seat) -> None:
    """Ends, since each pass takes a card from the hand or uses up an ability for the turn."""
    while not has_lost(me) and not has_lost(foe):
        index = policy.next_option(me, foe, table.thinking)
        if index == NOBODY:
            return
        option = table.thinking.options[index]
        if option.from_hand:
            play(table, me, foe, option.place)
        else:
            use(table, me, foe, option.place)


@kernel
def play(table: Table, me: Seat, foe: Seat, place: int) -> None:
    row = zones.take(me.hand, place)
    card = me.cards[row]
    me.open_coins -= card.cost
    note(table.log, state.PLAYS, row, card.cost)
    if card.kind == state.SPELL:
        zones.add(me.graveyard, row)
    else:
        old = board.replaced_by(me, row)
        if old != NOBODY:
            board.leave(table, me, old)
        board.enter(me, row)
    trigger(table, me, foe, row, state.PLAYED)


@kernel
def use(table: Table, me: Seat, foe: Seat, place: int) -> None:
    held = me.board[place]
    card = me.cards[held.card]
    me.open_coins -= card.use_cost
    held.used, held.closed = True, held.closed or card.use_closes
    note(table.log, state.USES, held.card, card.use_cost)
    trigger(table, me, foe, held.card, state.USED)


@kernel
def attack(table: Table, me: Seat, foe: Seat, place: int) -> None:
    attacker = me.board[place]
    row, power = attacker.card, board.attack_of(me, attacker)
    attacker.closed = True
    target = policy.target(foe, power)
    if not foe.passive and not me.cards[row].direct:
        defender = policy.defender(foe, power)
        if defender != NOBODY:
            target = defender
            note(table.log, state.DEFENDS, row, 0)
    if target == 0:
        foe.life -= power
        note(table.log, state.ATTACKS, row, power)
    else:
        fight(table, me, foe, place, target)
    trigger(table, me, foe, row, state.ATTACKING)


@kernel
def fight(table: Table, me: Seat, foe: Seat, place: int, target: int) -> None:
    """Only an open creature strikes back. One that stepped in as defender closes."""
    attacker, struck = me.board[place], foe.board[target]
    note(table.log, state.FIGHTS, attacker.card, board.attack_of(me, attacker))
    struck.wounds += board.attack_of(me, attacker)
    attacker.wounds += 0 if struck.closed else board.attack_of(foe, struck)
    struck.closed = True  # The policy attacks no open creature, so an open one is a defender.
    if struck.wounds >= foe.cards[struck.card].health:
        board.leave(table, foe, target)
    if attacker.wounds >= me.cards[attacker.card].health:
        board.leave(table, me, place)


@kernel
def _trigger_all(table: Table, me: Seat, foe: Seat, when: int) -> None:
    for place in range(me.in_play):
        trigger(table, me, foe, me.board[place].card, when)


@kernel
def _count_mulligan(table: Table, me: Seat, places: int) -> None:
    put_back = 0
    for place in range(OPENING_HAND):
        gone = places >> place & 1
        put_back += gone
        table.counts.opened[me.hand.cards[place]] += 1
        table.counts.kept[me.hand.cards[place]] += 1 - gone
    table.counts.put_back[put_back] += 1
    table.counts.mulligans[min(put_back, 1)] += 1


@kernel
def _count_curve(table: Table, me: Seat) -> None:
    """A game that ended early is dealt on, so that a fast deck's dear cards are not slighted."""
    for turn in range(table.turn + 1, MOST_COINS + 1):
        card = zones.draw(me.deck)
        if card != NO_CARD:
            zones.add(me.hand, card)
            me.first_held[card] = me.first_held[card] or turn
    for row in range(me.rows):
        cost = me.cards[row].cost
        if 0 < me.first_held[row] <= min(max(cost, 1), MOST_COINS):
            table.counts.drawn_on_curve[row] += 1
            table.counts.playable_on_curve[row] += 1 if cost <= MOST_COINS else 0
