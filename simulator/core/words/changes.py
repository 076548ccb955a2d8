"""What a continuous effect can do to the traits of `it`, in any game."""

from simulator.core.codes import NONE, Capacity
from simulator.core.evaluating import holds, value, visit
from simulator.core.objects import outgrow
from simulator.core.program import MOST_SETS
from simulator.core.state import Game
from simulator.core.vocabulary import Abilities, Amount, Change, Name, One, Subtype, Test, change
from simulator.engine.kernels import kernel
from simulator.engine.records import assign


@change
def both(game: Game, scope: int, it: int, first: Change, second: Change) -> None:
    visit(game, scope, it, first)
    visit(game, scope, it, second)


@change
def only_if(game: Game, scope: int, it: int, test: Test, what: Change) -> None:
    if holds(game, scope, it, test):
        visit(game, scope, it, what)


@change
def set_definition(game: Game, scope: int, it: int, definition: Amount) -> None:
    row = value(game, scope, it, definition)
    assign(game.objects[it].traits, game.program.definitions[row].traits)


@change
def set_controller(game: Game, scope: int, it: int, player: One) -> None:
    controller = game.objects[value(game, scope, it, player)].controller
    if controller != NONE and not game.now.seats[controller].lost:
        game.objects[it].controller = controller


@change
def set_name(game: Game, scope: int, it: int, name: Name) -> None:
    game.objects[it].traits.name = name


@change
def set_cost(game: Game, scope: int, it: int, cost: int) -> None:
    game.objects[it].traits.cost = cost


@change
def set_colors(game: Game, scope: int, it: int, colors: Amount, keeping: bool = False) -> None:
    traits = game.objects[it].traits
    traits.colors = value(game, scope, it, colors) | (traits.colors if keeping else 0)


@change
def add_subtype(game: Game, scope: int, it: int, subtype: Subtype) -> None:
    game.objects[it].traits.subtypes |= subtype


@change
def add_abilities(game: Game, scope: int, it: int, abilities: Abilities) -> None:
    grant(game, it, abilities)


@kernel
def grant(game: Game, it: int, row: int) -> None:
    traits, abilities = game.objects[it].traits, game.program.sets[row]
    traits.keywords |= abilities.keywords
    traits.features |= abilities.features
    if abilities.end == abilities.first:
        return
    if traits.set_count == MOST_SETS:
        outgrow(game, Capacity.ABILITIES)
        return
    traits.hears |= abilities.hears
    traits.sets[traits.set_count] = row
    traits.set_count += 1


@change
def remove_keywords(game: Game, scope: int, it: int, abilities: Abilities) -> None:
    traits, lost = game.objects[it].traits, game.program.sets[abilities]
    traits.keywords &= ~lost.keywords
    traits.features &= ~lost.features


@change
def remove_abilities(game: Game, scope: int, it: int) -> None:
    traits = game.objects[it].traits
    traits.keywords = traits.features = traits.hears = traits.set_count = 0


@change
def set_power(game: Game, scope: int, it: int, power: Amount) -> None:
    game.objects[it].traits.power = value(game, scope, it, power)


@change
def set_toughness(game: Game, scope: int, it: int, toughness: Amount) -> None:
    game.objects[it].traits.toughness = value(game, scope, it, toughness)


@change
def add_size(game: Game, scope: int, it: int, power: Amount, toughness: Amount) -> None:
    more_power, more_toughness = value(game, scope, it, power), value(game, scope, it, toughness)
    game.objects[it].traits.power += more_power
    game.objects[it].traits.toughness += more_toughness


@change
def switch_size(game: Game, scope: int, it: int) -> None:
    traits = game.objects[it].traits
    traits.power, traits.toughness = traits.toughness, traits.power
