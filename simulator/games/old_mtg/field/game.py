"""Whole games of Battle the Field, and the entry that plays a batch of them."""

from simulator.engine.kernels import entry, kernel
from simulator.engine.recording import begin_turn, count_duel, note
from simulator.engine.state import DRAWN, LOST, MOST_TURNS, UNFINISHED
from simulator.engine.streams import below
from simulator.games.mtg.combat.state import NOBODY
from simulator.games.old_mtg import state as magic
from simulator.games.old_mtg.field import fighting, state
from simulator.games.old_mtg.field.grid import spread, walks
from simulator.games.old_mtg.field.placing import settle
from simulator.games.old_mtg.field.policy import attacks, moves
from simulator.games.old_mtg.field.state import NO_LAND, PIECE, FieldTable
from simulator.games.old_mtg.game import clear
from simulator.games.old_mtg.rules import turn
from simulator.games.old_mtg.rules.combat import deal_combat_damage
from simulator.games.old_mtg.rules.mulligan import open_hand
from simulator.games.old_mtg.rules.resolving import drop_top
from simulator.games.old_mtg.rules.settling import refresh
from simulator.games.old_mtg.state import Seat

_BASIC_TYPES = 5


@kernel
def clear_grid(table: FieldTable) -> None:
    for cell in range(table.width * table.width):
        table.lands[cell] = NO_LAND
    for seat in range(table.players):
        me, army = table.seats[seat], table.armies[seat]
        for slot in range(me.slots):
            army.spots[slot].stance = army.spots[slot].serial = 0
        army.spots[PIECE].stance = army.countered = 0
        me.board[PIECE].face, me.board[PIECE].fighter = state.BLANK, NOBODY


@kernel
def _set_up(table: FieldTable, game: int) -> None:
    clear_grid(table)
    clear(table, game)
    cells = table.width * table.width
    for seat in range(table.players):
        me, spot = table.seats[seat], table.armies[seat].spots[PIECE]
        begin_turn(table.log, 0, seat)
        for _ in range(table.options.scenery):
            cell = below(me.dice, cells)
            while table.lands[cell] != NO_LAND:
                cell = (cell + 1) % cells
            table.lands[cell], table.terrain[cell] = (
                state.SCENERY,
                1 << below(me.dice, _BASIC_TYPES),
            )
        spot.cell = moves.starting_cell(table, me, game)
        spot.stance = state.WALKS
        note(table.log, state.STARTS, state.BLANK, spot.cell, seat)
        open_hand(table, me, game)


@kernel
def result_of(table: FieldTable, turns: int) -> int:
    """Seat 0's result after so many turns of its own, or UNFINISHED."""
    rivals = 0
    for seat in range(1, table.players):
        rivals += not table.seats[seat].lost
    if table.seats[0].lost:
        return LOST if rivals else DRAWN
    return UNFINISHED if rivals else max(turns, 1)


@kernel
def play_step(table: FieldTable) -> None:
    """Let the players act until all pass, or the game is decided."""
    for _ in range(turn.MOST_PLAYS):
        settle(table)
        attacks.choose_foes(table)
        for seat in range(table.players):
            fighting.stand_piece(table.seats[seat])
        if result_of(table, 1) != UNFINISHED or not turn.act(table):
            return
    while table.waiting:
        drop_top(table)
    settle(table)


@kernel
def move(table: FieldTable, me: Seat, slot: int) -> None:
    it, spot = me.board[slot], table.armies[me.number].spots[slot]
    if it.tapped or not walks(table, me, slot):
        return
    spread(table, me, slot)
    cell = moves.cell_to_move_to(table, me, slot)
    if cell != spot.cell:
        start, spot.cell = spot.cell, cell
        note(table.log, state.MOVES, it.face, cell, me.number, start)


@kernel
def begin_step(table: FieldTable, me: Seat, step: int, draws: bool) -> bool:
    """False if the step is skipped."""
    if not magic.ATTACK <= step < magic.SECOND_MAIN:
        return turn.begin_step(table, step, draws)
    if step > magic.ATTACK and table.combat.attackers == 0:
        return False
    for seat in range(table.players):
        table.seats[seat].step, table.seats[seat].pool.count = step, 0
    if step == magic.ATTACK:
        fighting.declare_attacks(table, me)
    elif step == magic.BLOCK:
        fighting.strike_back(table)
    elif deal_combat_damage(table, step == magic.FIRST_STRIKE):
        fighting.hit_pieces(table)
    else:
        return False
    refresh(table)
    return table.combat.attackers > 0


@kernel
def take_turn(table: FieldTable, active: int, draws: bool) -> None:
    me = table.seats[active]
    turn.hand_over(table, active)
    for step in range(magic.END + 1):
        if not begin_step(table, me, step, draws):
            continue
        if step == magic.FIRST_MAIN:
            move(table, me, PIECE)
        play_step(table)
        if result_of(table, 1) != UNFINISHED:
            return
        if step == magic.FIRST_MAIN:
            attacks.forget_plans(table)
            for slot in range(me.slots):
                move(table, me, slot)
    turn.clean_up(table)
    refresh(table)  # damage stays, so a creature can die as a pump wears off
    settle(table)


@kernel
def _play_out(table: FieldTable, first: int) -> int:
    turns = 0
    for number in range(MOST_TURNS * table.players):
        active = (first + number) % table.players
        turns += active == 0
        table.counts.rounds += active == first
        if table.seats[active].lost:
            continue
        begin_turn(table.log, number // table.players + 1, active)
        take_turn(table, active, number > 0 or table.players > 2)
        result = result_of(table, turns)
        if result != UNFINISHED:
            return result
    return DRAWN


@entry
def play_battles(table: FieldTable, first: int, count: int) -> None:
    for game in range(first, first + count):
        _set_up(table, game)
        starter = game % table.players
        result = _play_out(table, starter)
        table.counts.falls += table.seats[0].fallen
        table.counts.comebacks += table.seats[0].fallen and result <= MOST_TURNS
        count_duel(table.counts, table.log, game, result, starter == 0)
