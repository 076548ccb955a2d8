"""Where pieces go. A player's piece keeps out of reach; creatures hunt, or hem it in.

Each choice gives the index of an option, whose number is a cell.
"""

from simulator.core.codes import NONE, Status, Zone
from simulator.engine.kernels import kernel
from simulator.engine.streams import below
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.field.policy.attacks import attack_worth, forget_plans, punch
from simulator.games.mtg.field.rules.grid import (
    distance,
    is_prey,
    life_of,
    nth,
    population,
    stance_of,
    walks,
)
from simulator.games.mtg.field.rules.moving import facing, pace
from simulator.games.mtg.field.state import CELLS_A_PLAYER, PIECE_EARSHOT, FieldTable, Stance

_FAR = 1 << 40
_KEPT_HOME = kw.DEFENDER | kw.CANT_ATTACK
_SIDES = 4


@kernel
def _foe(game: FieldTable) -> int:
    """The opponent whose piece is nearest death; of equals, the next in turn."""
    found, least = NONE, _FAR
    for index in range(1, game.now.players):
        player = nth(game, game.now.asked, index)
        seat = game.now.seats[player]
        life = seat.life if walks(game, player) else (1 << 30) + seat.lost
        if life < least:
            found, least = player, life
    return found


@kernel
def choose_start(game: FieldTable) -> int:
    """The middle of an edge. Two players face each other; more take the free sides at random."""
    width = game.width
    while True:
        side = game.now.asked - 1 if game.now.players == 2 else below(game.chance, _SIDES)
        cell = width // 2 * (1 if side < 2 else width)
        cell = width * width - 1 - cell if side % 2 else cell
        for index in range(game.now.option_count):
            if game.options[index].number == cell:
                return index
        if game.now.players == 2:
            return 0


@kernel
def choose_entry(game: FieldTable) -> int:
    """Close to the player's piece, and towards the opponent's."""
    home, away = game.grid.spots[game.now.asked].cell, game.grid.spots[_foe(game)].cell
    found, least = 0, _FAR
    for index in range(game.now.option_count):
        cell = game.options[index].number
        cost = 2 * distance(game, cell, home) + distance(game, cell, away)
        if cost < least:
            found, least = index, cost
    return found


@kernel
def choose_move(game: FieldTable) -> int:
    it = game.options[0].thing
    if it == game.now.asked or game.tactics.turn != game.now.turn:
        forget_plans(game)
        game.tactics.turn = 0 if it == game.now.asked else game.now.turn
    if it == game.now.asked:
        return _refuge(game)
    thing = game.objects[it]
    is_sick = thing.status & Status.SICK != 0 and thing.traits.keywords & kw.HASTE == 0
    prey = NONE if is_sick or thing.traits.keywords & _KEPT_HOME else _best_prey(game, it)
    if prey == NONE:
        return _towards(game, _goal(game, it))
    game.tactics.incoming[prey] += punch(thing.traits)
    return _towards(game, game.grid.spots[prey].cell)


@kernel
def _refuge(game: FieldTable) -> int:
    """The cell that the least damage can reach; among equals, one in earshot of the opponent."""
    danger, options, count = game.tactics.danger, game.options, game.now.option_count
    away, battlefield = game.grid.spots[_foe(game)].cell, game.piles[Zone.BATTLEFIELD]
    for index in range(count):
        danger[index] = abs(distance(game, options[index].number, away) - PIECE_EARSHOT)
    for place in range(battlefield.count):
        it = battlefield.things[place]
        reach, weight = _threat(game, it)
        for index in range(count if weight else 0):
            apart = distance(game, options[index].number, game.grid.spots[it].cell)
            danger[index] += weight if apart <= reach else 0
    best = 0
    for index in range(count):
        best = index if danger[index] < danger[best] else best
    return best


@kernel
def _threat(game: FieldTable, it: int) -> tuple[int, int]:
    """How far a permanent reaches, and how much that counts against a cell.

    A piece strikes back, so it offers itself to a last creature that would die of attacking it.
    """
    thing = game.objects[it]
    if thing.controller == game.now.asked:
        return 0, -game.width if stance_of(game, it) == Stance.DROPPED else 0
    if not walks(game, it) or thing.traits.keywords & _KEPT_HOME:
        return 0, 0
    is_weak = 3 * punch(thing.traits) * life_of(game, it) <= life_of(game, game.now.asked)
    if is_weak and not walks(game, thing.controller) and thing.traits.keywords & kw.INFECT == 0:
        return 1, -game.width
    return pace(game, it) + 1, 2 * game.width * punch(thing.traits)


@kernel
def _best_prey(game: FieldTable, it: int) -> int:
    """Of those that it can get next to."""
    found, best, here, reach = NONE, 0, game.options[0].number, pace(game, it) + 1
    for index in range(population(game)):
        prey = nth(game, game.now.asked, index)
        there = game.grid.spots[prey].cell
        if not is_prey(game, it, prey) or distance(game, here, there) > reach:
            continue
        worth = attack_worth(game, it, prey)
        if worth > best and distance(game, game.options[_towards(game, there)].number, there) <= 1:
            found, best = prey, worth
    return found


@kernel
def _towards(game: FieldTable, goal: int) -> int:
    """The first that is next to the goal, or else the closest to it."""
    found, least = 0, _FAR
    for index in range(game.now.option_count):
        apart = distance(game, game.options[index].number, goal)
        if apart <= 1:
            return index
        if apart < least:
            found, least = index, apart
    return found


@kernel
def _goal(game: FieldTable, it: int) -> int:
    """Where a creature heads when it has nothing to attack."""
    foe, here, spots = _foe(game), game.options[0].number, game.grid.spots
    if walks(game, foe):
        # Chasing a faster piece is vain: spread out, and leave it nowhere to run to.
        is_outrun = pace(game, foe) > pace(game, it) + 1
        return _post(game, here, spots[foe].cell) if is_outrun else spots[foe].cell
    found, least = here, _FAR
    for index in range(population(game)):
        prey = nth(game, foe, index)
        if is_prey(game, it, prey) and distance(game, here, spots[prey].cell) < least:
            found, least = spots[prey].cell, distance(game, here, spots[prey].cell)
    return found


@kernel
def _post(game: FieldTable, here: int, quarry: int) -> int:
    """Take the middle of a block of cells that no friend has taken this turn."""
    found, least, taken, players = quarry, _FAR, 0, game.now.players
    blocks, middle = players * players, CELLS_A_PLAYER // 2
    for index in range(blocks):
        block = index if facing(game, game.now.asked) > 0 else blocks - 1 - index
        row, column = block // players, block % players
        cell = (row * CELLS_A_PLAYER + middle) * game.width + column * CELLS_A_PLAYER + middle
        cost = 2 * distance(game, here, cell) + distance(game, quarry, cell)
        if cost < least and game.tactics.manned >> block & 1 == 0:
            found, least, taken = cell, cost, 1 << block
    game.tactics.manned |= taken
    return found
