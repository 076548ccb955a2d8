"""Where things are, how far apart, and what distance and terrain allow."""

from simulator.core.codes import NONE, Status, Zone
from simulator.core.evaluating import value
from simulator.core.objects import are_opponents, is_player
from simulator.core.vocabulary import One, amount, condition
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.blocking import protects
from simulator.games.mtg.field.state import NO_CELL, PLACED, FieldTable, Stance
from simulator.games.mtg.rules.effects.damage import traits_of


@kernel
def distance(game: FieldTable, one: int, other: int) -> int:
    """A diagonal is one step."""
    width = game.width
    return max(abs(one % width - other % width), abs(one // width - other // width))


@kernel
def stance_of(game: FieldTable, it: int) -> int:
    thing = game.objects[it]
    is_in_play = thing.zone in (Zone.BATTLEFIELD, Zone.PLAYERS) and thing.status & PLACED != 0
    return game.grid.spots[it].stance if is_in_play else Stance.BESIDE


@kernel
def walks(game: FieldTable, it: int) -> bool:
    """Whether it is a creature on the grid, or a player whose piece lives."""
    return stance_of(game, it) == Stance.WALKS


@kernel
def population(game: FieldTable) -> int:
    return game.now.players + game.piles[Zone.BATTLEFIELD].count


@kernel
def nth(game: FieldTable, player: int, index: int) -> int:
    """For a loop up to `population`: the players in turn order from one, then the permanents."""
    if index < game.now.players:
        return (player - 1 + index) % game.now.players + 1
    return game.piles[Zone.BATTLEFIELD].things[index - game.now.players]


@kernel
def cell_of(game: FieldTable, it: int) -> int:
    """Its own, or that of whatever bears it; NO_CELL beside the grid."""
    for _ in range(3):  # an Aura, on an Equipment, on a creature
        thing, stance = game.objects[it], stance_of(game, it)
        if stance == Stance.CARRIED:
            it = game.grid.spots[it].carrier
        elif stance != Stance.BESIDE or is_player(thing):
            return game.grid.spots[it].cell
        else:
            it = thing.host
    return NO_CELL


@kernel
def land_on(game: FieldTable, cell: int) -> int:
    land = game.grid.lands[cell]
    thing = game.objects[land]
    is_there = thing.zone == Zone.BATTLEFIELD and thing.status & PLACED != 0
    return land if is_there and game.grid.spots[land].marked == cell else NONE


@kernel
def ground(game: FieldTable, cell: int) -> int:
    """The basic land types in force on a cell: those of a tapped land are not."""
    land = game.objects[land_on(game, cell)]
    types = 0 if land.status & Status.TAPPED else land.traits.subtypes & kw.COLORS
    return types | game.grid.scenery[cell]


@kernel
def life_of(game: FieldTable, it: int) -> int:
    thing = game.objects[it]
    return game.now.seats[it].life if is_player(thing) else thing.traits.toughness - thing.damage


@kernel
def is_prey(game: FieldTable, it: int, prey: int) -> bool:
    """Whether a creature could attack that piece, creature or planeswalker from next to it."""
    hunter, thing = game.objects[it], game.objects[prey]
    if not are_opponents(game, hunter.controller, thing.controller):
        return False
    if not walks(game, prey):
        return (
            stance_of(game, prey) == Stance.STANDS and thing.traits.types & Type.PLANESWALKER != 0
        )
    if is_player(thing):
        return True
    own, has = hunter.traits.keywords, thing.traits.keywords
    if has & ~own & kw.FLYING or (has ^ own) & kw.SHADOW:
        return False
    if game.terms.landwalk and has >> kw.LANDWALK & ground(game, game.grid.spots[prey].cell):
        return False
    return not protects(has, traits_of(hunter))


@kernel
def can_strike(game: FieldTable, it: int, prey: int) -> bool:
    spots = game.grid.spots
    is_able = walks(game, it) and is_prey(game, it, prey)
    return is_able and distance(game, spots[it].cell, spots[prey].cell) <= 1


@condition
def reaches(game: FieldTable, scope: int, it: int, prey: One) -> bool:
    return can_strike(game, it, value(game, scope, it, prey))


@condition
def on_grid(game: FieldTable, scope: int, it: int) -> bool:
    return walks(game, it)


@condition
def dropped(game: FieldTable, scope: int, it: int) -> bool:
    return stance_of(game, it) == Stance.DROPPED


@condition
def on_home_ground(game: FieldTable, scope: int, it: int) -> bool:
    """It stands on terrain of its own colour."""
    colors = game.objects[it].traits.colors
    return walks(game, it) and colors & ground(game, game.grid.spots[it].cell) != 0


@amount
def cells_from(game: FieldTable, scope: int, it: int, thing: One) -> int:
    """What lies beside the grid is next to everything."""
    here, there = cell_of(game, it), cell_of(game, value(game, scope, it, thing))
    return 0 if NO_CELL in (here, there) else distance(game, here, there)


@amount
def life_left(game: FieldTable, scope: int, it: int) -> int:
    return life_of(game, it)
