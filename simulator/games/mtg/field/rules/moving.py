"""Setting up the grid, and moving pieces on it."""

from simulator.core.codes import NONE, Status
from simulator.core.evaluating import value
from simulator.core.events import write
from simulator.core.frames import ask, offer
from simulator.core.objects import is_player, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Each, One, verb
from simulator.engine.kernels import kernel
from simulator.engine.streams import below
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.field.rules.grid import cell_of, ground, life_of, nth, population, walks
from simulator.games.mtg.field.state import PLACED, FieldTable, Placing, Stance, Told, Way

_BASIC_TYPES = 5


@verb
def lay_grid(game: FieldTable, frame: Frame) -> None:
    """Empty it, and mark the scenery at random."""
    grid, cells = game.grid, game.width * game.width
    for cell in range(cells):
        grid.lands[cell] = grid.scenery[cell] = 0
    for _ in range(game.terms.scenery * game.now.players):
        cell = below(game.now.dice, cells)
        while grid.scenery[cell] != 0:
            cell = (cell + 1) % cells
        grid.scenery[cell] = 1 << below(game.now.dice, _BASIC_TYPES)


@verb
def place_piece(game: FieldTable, frame: Frame) -> None:
    """Yours, on a free cell at the edge."""
    player, last = you_in(game, frame.scope), game.width - 1
    if frame.step == 1:
        stand(game, player, Stance.WALKS, game.now.answer.number)
        tell(game, Told.STARTS, player, NONE)
        return
    survey(game, player)
    for cell in range(game.width * game.width):
        is_edge = cell % game.width in (0, last) or cell // game.width in (0, last)
        if is_edge and game.route.ways[cell] == Way.OPEN:
            offer(game, player, NONE, NONE, cell)
    ask(game, frame, player, Placing.START, 1)


@verb
def topple(game: FieldTable, frame: Frame) -> None:
    """Your piece dies."""
    player = you_in(game, frame.scope)
    stand(game, player, Stance.BESIDE, game.grid.spots[player].cell)
    game.now.seats[player].life = 0
    tell(game, Told.FALLS, player, NONE)


@verb
def walk(game: FieldTable, frame: Frame, piece: One) -> None:
    """Its controller may move it, if it is untapped."""
    it = value(game, frame.scope, NONE, piece)
    if frame.step == 0:
        if walks(game, it) and game.objects[it].status & Status.TAPPED == 0:
            offer_moves(game, it)
            ask(game, frame, game.objects[it].controller, Placing.MOVE, 1)
        return
    start, cell = game.grid.spots[it].cell, game.now.answer.number
    if cell != start:
        stand(game, it, Stance.WALKS, cell)
        write(game, Told.MOVES, it, NONE, cell, start)


@verb
def point_out(game: FieldTable, frame: Frame, it: Each, event: Told) -> None:
    tell(game, event, it, NONE)


@kernel
def tell(game: FieldTable, event: int, it: int, other: int) -> None:
    write(game, event, it, other, cell_of(game, it), 0)


@kernel
def stand(game: FieldTable, it: int, stance: int, cell: int) -> None:
    game.objects[it].status |= PLACED
    game.grid.spots[it].stance, game.grid.spots[it].cell = stance, cell
    game.now.stale = game.now.unchecked = True


@kernel
def facing(game: FieldTable, player: int) -> int:
    """1 or -1. Two players scan the grid opposite ways, so that ties favour neither."""
    return -1 if player == game.now.players == 2 else 1


@kernel
def pace(game: FieldTable, it: int) -> int:
    """How many cells it may move in a turn, if it is untapped."""
    thing, life = game.objects[it], max(life_of(game, it), 0)
    if is_player(thing):
        return min(life, game.terms.piece_range) if game.terms.piece_range else life
    if thing.traits.keywords & kw.DEFENDER:
        return 0
    printed = game.program.definitions[thing.definition].traits.toughness
    return life + max(printed, 0) if thing.traits.keywords & kw.FLYING else life


@kernel
def survey(game: FieldTable, it: int) -> None:
    """Work out what each cell is to this piece."""
    ways, traits = game.route.ways, game.objects[it].traits
    barred = Way.OVERFLOWN if traits.keywords & kw.FLYING else Way.SHUT
    swims = game.terms.swimmers[traits.copied] or traits.keywords >> kw.LANDWALK & kw.BLUE != 0
    is_wary = game.terms.deep_water and not swims and not is_player(game.objects[it])
    for cell in range(game.width * game.width):
        ways[cell] = barred if is_wary and ground(game, cell) & kw.BLUE else Way.OPEN
    for index in range(population(game)):
        other = nth(game, 1, index)
        thing = game.objects[other]
        shares = (
            thing.status & Status.TAPPED or (thing.traits.keywords ^ traits.keywords) & kw.SHADOW
        )
        if other != it and walks(game, other) and (is_player(thing) or not shares):
            ways[game.grid.spots[other].cell] = barred


@kernel
def offer_moves(game: FieldTable, it: int) -> None:
    """The cells where it could end its move, the nearest first."""
    survey(game, it)
    width, sense = game.width, facing(game, game.objects[it].controller)
    ways, steps, queue = game.route.ways, game.route.steps, game.route.queue
    for cell in range(width * width):
        steps[cell] = -1
    start, most = game.grid.spots[it].cell, pace(game, it)
    queue[0], steps[start], ways[start] = start, 0, Way.OPEN
    seen, found = 0, 1
    while seen < found:
        here = queue[seen]
        seen += 1
        if ways[here] == Way.OPEN:
            offer(game, it, NONE, NONE, here)
        for way in range(9 if steps[here] < most else 0):
            column = here % width + sense * (way % 3 - 1)
            row = here // width + sense * (way // 3 - 1)
            cell = row * width + column
            is_inside = 0 <= column < width and 0 <= row < width
            if is_inside and steps[cell] < 0 and ways[cell] != Way.SHUT:
                steps[cell], queue[found] = steps[here] + 1, cell
                found += 1
