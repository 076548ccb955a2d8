"""Whole games, and the entry that plays a batch of them."""

from simulator.engine import zones
from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import begin_turn, count_game, note
from simulator.engine.state import MOST_TURNS, NO_CARD, UNFINISHED
from simulator.games.mtg import state
from simulator.games.mtg.rules.mulligan import open_hand
from simulator.games.mtg.rules.turn import begin_step, clean_up, has_lost, play_step
from simulator.games.mtg.state import Seat, Table


@kernel
def sit_down(table: Table, me: Seat) -> None:
    me.life, me.lost = table.starting_life, False
    me.poison = me.energy = me.slots = me.tokens = me.waiting = 0
    me.spells_cast = me.life_taken = me.more_counters = 0
    me.hand.count = me.graveyard.count = me.exile.count = me.aside.count = 0
    me.thoughts.lands = me.thoughts.colors_wanted = 0
    for commander in range(state.MOST_COMMANDERS + 1):
        me.commander_damage[commander] = me.commander_casts[commander] = 0
    for place in range(me.commanders.count):
        zones.add(me.aside, me.commanders.cards[place])


@kernel
def take_turn(table: Table, active: int, draws: bool) -> bool:
    """True when the game is over."""
    for step in range(state.END + 1):
        me = table.seats[1 - active if step == state.THEIR_UPKEEP else active]
        if not me.passive:
            begin_step(table, me, step, draws)
            if play_step(table, me):
                return True
    if not table.seats[active].passive:
        clean_up(table, table.seats[active])
        foe = table.seats[1 - active]
        note(table.log, state.LEAVES_AT, NO_CARD, foe.life)
    return False


@kernel
def _result(table: Table, turn: int) -> int:
    """The first seat's win turn, from a game that is over."""
    me, foe = table.seats[0], table.seats[1]
    if has_lost(me):
        note(table.log, state.LOSES_GAME, NO_CARD, 0)
        table.counts.losses += 1
        return UNFINISHED
    if foe.life > 0 and not foe.lost:
        table.counts.poison_wins += foe.poison >= state.LETHAL_POISON
        table.counts.commander_wins += foe.poison < state.LETHAL_POISON
    return turn


@entry
def play_games(table: Table, first: int, count: int) -> None:
    for game in range(first, first + count):
        for seat in range(2):
            begin_turn(table.log, 0, seat)
            sit_down(table, table.seats[seat])
            if not table.seats[seat].passive:
                open_hand(table, table.seats[seat], game)
        win_turn, own_turns = UNFINISHED, 0
        for half in range(2 * MOST_TURNS):
            active = (table.first_seat + half) % 2
            own_turns += active == 0
            begin_turn(table.log, half // 2 + 1, active)
            if take_turn(table, active, half > 0 or table.first_player_draws):
                win_turn = _result(table, own_turns)
                break
        count_game(table.counts, table.log, game, win_turn)
