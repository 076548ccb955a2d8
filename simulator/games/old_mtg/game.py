"""Whole games, and the entry that plays a batch of them: goldfish, duels and Horde Magic alike."""

from simulator.engine import zones
from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import begin_turn, count_duel, count_game, note
from simulator.engine.state import DRAWN, LOST, MOST_TURNS, NO_CARD, UNFINISHED
from simulator.engine.streams import DICE, open_stream
from simulator.games.old_mtg import state
from simulator.games.old_mtg.rules import horde
from simulator.games.old_mtg.rules.mulligan import open_hand
from simulator.games.old_mtg.rules.turn import has_lost, take_turn
from simulator.games.old_mtg.state import HORDE, SURVIVORS, Seat, Table


@kernel
def clear(table: Table, game: int) -> None:
    """Empty every zone but the libraries and the command zones."""
    table.waiting = table.serials = 0
    table.combat.count = table.combat.target_count = table.combat.attackers = 0
    table.fog = False
    for seat in range(table.players):
        _sit_down(table, table.seats[seat], game)


@kernel
def _sit_down(table: Table, me: Seat, game: int) -> None:
    open_stream(me.dice, table.seed, game, me.number, DICE)
    me.life = table.starting_life
    me.lost = me.decked = me.fallen = me.attacked = False
    me.poison = me.energy = me.slots = me.tokens = me.countered = me.victims_power = 0
    me.spells_cast = me.life_taken = me.more_counters = me.to_cast = me.out_of_earshot = 0
    me.hand.count = me.graveyard.count = me.exile.count = me.aside.count = 0
    me.thoughts.lands = me.thoughts.colors_wanted = me.thoughts.attack = 0
    me.thoughts.contested = False
    for commander in range(state.MOST_COMMANDERS + 1):
        me.commander_damage[commander] = me.commander_casts[commander] = 0
    for place in range(me.commanders.count):
        zones.add(me.aside, me.commanders.cards[place])


@kernel
def set_up(table: Table, game: int) -> None:
    clear(table, game)
    for seat in range(table.players):
        me = table.seats[seat]
        begin_turn(table.log, 0, seat)
        if me.is_horde:
            horde.gather(table, me, game)
            me.foe = SURVIVORS
        elif not me.passive:
            open_hand(table, me, game)


@kernel
def _play_out(table: Table, first: int, counted: int) -> int:
    """Give the teams their turns, until the game is over. Gives the counted team's result."""
    active, ours, theirs = first, 0, 0
    while (ours if active == counted else theirs) < MOST_TURNS:
        draws = ours + theirs > 0 or table.first_player_draws
        ours, theirs = ours + (active == counted), theirs + (active != counted)
        begin_turn(table.log, ours if active == counted else theirs, active)
        if take_turn(table, active, draws):
            return _result(table, counted, max(ours, 1))
        if active != counted or ours >= table.horde.head_start:
            active = 1 - active
    return DRAWN


@kernel
def _result(table: Table, counted: int, turn: int) -> int:
    we_lost = they_lost = False
    for seat in range(table.players):
        me = table.seats[seat]
        if has_lost(table, me):
            note(table.log, state.LOSES_GAME, NO_CARD, 0, seat)
            we_lost |= me.team == counted
            they_lost |= me.team != counted
    return (DRAWN if they_lost else LOST) if we_lost else turn


@kernel
def _count_goldfish(table: Table, game: int, result: int) -> None:
    counts, foe = table.counts, table.seats[1]
    if has_lost(table, table.seats[0]):
        result = LOST
    elif result == DRAWN:
        result = UNFINISHED
    elif foe.life > 0:
        counts.poison_wins += foe.poison >= state.LETHAL_POISON
        counts.commander_wins += foe.poison < state.LETHAL_POISON
    count_game(counts, table.log, game, result)


@entry
def play_games(table: Table, first: int, count: int) -> None:
    counted = SURVIVORS if table.horde.on else 0
    for game in range(first, first + count):
        starter = game % 2 if table.duel else table.first_seat
        if table.horde.on:
            starter = SURVIVORS if table.horde.head_start else HORDE
        set_up(table, game)
        result = _play_out(table, starter, counted)
        if table.duel:
            count_duel(table.counts, table.log, game, result, starter == counted)
        else:
            _count_goldfish(table, game, result)
