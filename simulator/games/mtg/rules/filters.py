"""What Magic's text can ask about an object."""

from simulator.core.codes import Kind, Zone
from simulator.core.events import is_ruled
from simulator.core.objects import are_opponents, is_there, you_in, zone_of
from simulator.core.vocabulary import amount, condition
from simulator.games.mtg.codes import Act, Color, Feature, Step, Tally, Type
from simulator.games.mtg.state import Table


@condition
def of_type(game: Table, scope: int, it: int, types: Type) -> bool:
    """It has any of them."""
    return game.objects[it].traits.types & types != 0


@condition
def of_color(game: Table, scope: int, it: int, colors: Color) -> bool:
    return game.objects[it].traits.colors & colors != 0


@condition
def is_spell(game: Table, scope: int, it: int) -> bool:
    thing = game.objects[it]
    return zone_of(thing) == Zone.STACK and thing.kind != Kind.ABILITY


@condition
def targetable(game: Table, scope: int, it: int) -> bool:
    thing = game.objects[it]
    if it == scope and thing.zone == Zone.STACK:
        return False
    if thing.zone != Zone.BATTLEFIELD and thing.zone != Zone.PLAYERS:
        return is_there(thing)
    hostile = are_opponents(game, thing.controller, you_in(game, scope))
    if thing.traits.features & Feature.SHROUD or (
        hostile and thing.traits.features & Feature.HEXPROOF
    ):
        return False
    return not is_ruled(game, Act.SHIELDED, it, scope)


@condition
def during(game: Table, scope: int, it: int, step: Step) -> bool:
    return game.now.phase == step


@amount
def mana_value(game: Table, scope: int, it: int) -> int:
    return game.objects[it].traits.cost


@amount
def this_turn(game: Table, scope: int, it: int, tally: Tally) -> int:
    """Of `it`, a player."""
    return game.now.seats[game.objects[it].controller].this_turn[tally]
