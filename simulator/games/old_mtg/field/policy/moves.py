"""Where pieces go. A player's piece keeps out of reach; creatures hunt, or hem it in."""

from simulator.engine.kernels import kernel
from simulator.engine.streams import below
from simulator.games.mtg.combat.keywords import INFECT
from simulator.games.mtg.combat.state import NOBODY
from simulator.games.old_mtg.field import state
from simulator.games.old_mtg.field.grid import distance, life_of, nth_slot, piece_cell, speed, walks
from simulator.games.old_mtg.field.policy.attacks import attack_worth, plan_attack, punch, rival
from simulator.games.old_mtg.field.reach import is_prey
from simulator.games.old_mtg.field.state import CELLS_A_PLAYER, NO_CELL, PIECE, FieldTable
from simulator.games.old_mtg.rules.amounts import KEPT_HOME, can_attack
from simulator.games.old_mtg.state import MOST_SLOTS, Seat

_FAR = 1 << 40


@kernel
def starting_cell(table: FieldTable, me: Seat, game: int) -> int:
    """The middle of an edge, or any free cell of one for the random player."""
    width = table.width
    # Two face each other. Of three, one is between the others, so the sides go round.
    side = me.number if table.players == 2 else (me.number + game // table.players) % table.players
    along = below(me.dice, width - 2) + 1 if me.at_random else width // 2
    cell = along if side < 2 else along * width
    return width * width - 1 - cell if side % 2 else cell


@kernel
def cell_to_enter(table: FieldTable, me: Seat) -> int:
    """Of the route's cells, one close to the player's piece and towards the opponent's."""
    route = table.route
    if me.at_random:
        return route.cells[below(me.dice, route.count)]
    home, away = piece_cell(table, me.number), piece_cell(table, me.foe)
    found, least = NO_CELL, _FAR
    for index in range(route.count):
        cell = route.cells[index]
        cost = 2 * distance(table, cell, home) + distance(table, cell, away)
        if cost < least:
            found, least = cell, cost
    return found


@kernel
def cell_to_move_to(table: FieldTable, me: Seat, slot: int) -> int:
    """One of the route's cells."""
    if me.at_random:
        return table.route.cells[below(me.dice, table.route.count)]
    if slot == PIECE:
        return _refuge(table, me)
    cell = _cell_to_attack_from(table, me, slot) if can_attack(me, me.board[slot]) else NO_CELL
    return cell if cell != NO_CELL else _towards(table, _goal(table, me, slot))


@kernel
def _refuge(table: FieldTable, me: Seat) -> int:
    """The cell that the least damage can reach; among equals, one in earshot of the opponent."""
    route, danger, away = table.route, table.danger, piece_cell(table, me.foe)
    cells, count = route.cells, route.count
    for index in range(count):
        danger[index] = abs(distance(table, cells[index], away) - state.PIECE_EARSHOT)
    for seat in range(table.players):
        them = table.seats[seat]
        for slot in range(them.slots):
            it, spot = them.board[slot], table.armies[seat].spots[slot]
            reach, weight = 0, -table.width
            if seat != me.number and walks(table, them, slot) and it.keywords & KEPT_HOME == 0:
                reach, weight = speed(table, them, slot) + 1, 2 * table.width * punch(it)
                if them.fallen and _is_worth_baiting(me, them, slot):
                    reach, weight = 1, -table.width
            elif seat != me.number or spot.stance != state.DROPPED:
                continue
            there = spot.cell
            for index in range(count):
                danger[index] += weight if distance(table, cells[index], there) <= reach else 0
    best = 0
    for index in range(count):
        best = index if danger[index] < danger[best] else best
    return cells[best]


@kernel
def _is_worth_baiting(me: Seat, them: Seat, slot: int) -> bool:
    """A piece strikes back, so a weak creature would die of attacking it and do little harm."""
    it = them.board[slot]
    return it.keywords & INFECT == 0 and 3 * punch(it) * life_of(them, slot) <= me.life


@kernel
def _cell_to_attack_from(table: FieldTable, me: Seat, slot: int) -> int:
    found, prey, best = NO_CELL, NOBODY, 0
    here, reach = table.route.cells[0], speed(table, me, slot) + 1
    for offset in range(1, table.players):
        them = rival(table, me, offset)
        for index in range(them.slots + 1):
            other = nth_slot(them, index)
            there = table.armies[them.number].spots[other].cell
            if not is_prey(table, me, slot, them, other) or distance(table, here, there) > reach:
                continue
            worth = attack_worth(table, me, slot, them, other)
            if worth > best:
                cell = _towards(table, there)
                if distance(table, cell, there) <= 1:
                    found, prey, best = cell, them.number * MOST_SLOTS + other, worth
    if prey != NOBODY:
        plan_attack(table, me, slot, prey)
    return found


@kernel
def _towards(table: FieldTable, goal: int) -> int:
    """The first of the route's cells that is next to the goal, or else the closest to it."""
    cells, found, least = table.route.cells, NO_CELL, _FAR
    for index in range(table.route.count):
        apart = distance(table, cells[index], goal)
        if apart <= 1:
            return cells[index]
        if apart < least:
            found, least = cells[index], apart
    return found


@kernel
def _goal(table: FieldTable, me: Seat, slot: int) -> int:
    """Where a creature heads when it has nothing to attack."""
    foe, here = table.seats[me.foe], table.route.cells[0]
    if not foe.fallen:
        quarry = piece_cell(table, me.foe)
        # Chasing a faster piece is vain: spread out, and leave it nowhere to run to.
        outrun = speed(table, foe, PIECE) > speed(table, me, slot) + 1
        return _post(table, me, here, quarry) if outrun else quarry
    found, least = here, _FAR
    for other in range(foe.slots):
        there = table.armies[me.foe].spots[other].cell
        if is_prey(table, me, slot, foe, other) and distance(table, here, there) < least:
            found, least = there, distance(table, here, there)
    return found


@kernel
def _post(table: FieldTable, me: Seat, here: int, quarry: int) -> int:
    """Take the middle of a block of cells that no friend has taken this turn."""
    found, least, taken = quarry, _FAR, 0
    blocks = table.players * table.players
    for index in range(blocks):
        block = index if table.armies[me.number].facing > 0 else blocks - 1 - index
        row, column = block // table.players, block % table.players
        middle = CELLS_A_PLAYER // 2
        cell = (row * CELLS_A_PLAYER + middle) * table.width + column * CELLS_A_PLAYER + middle
        cost = 2 * distance(table, here, cell) + distance(table, quarry, cell)
        if cost < least and table.manned >> block & 1 == 0:
            found, least, taken = cell, cost, 1 << block
    table.manned |= taken
    return found
