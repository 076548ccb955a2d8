"""Continuous effects, applied by layer and then by age (CR 613)."""

from simulator.core.codes import NONE, Event, Layer, Role, Status, Zone
from simulator.core.evaluating import find, holds, visit
from simulator.core.events import listeners
from simulator.core.objects import add, is_there
from simulator.core.state import COUNTER_KINDS, Game
from simulator.engine.kernels import kernel
from simulator.engine.records import assign

_TOPIC = Role.RULE + Event.CHANGES


@kernel
def refresh(game: Game) -> None:
    """Bring every object's traits up to date, if anything has happened."""
    if not game.now.stale:
        return
    _undo(game)
    first, end = listeners(game, _TOPIC, NONE)
    layers = _sort(game, first, end)
    for layer in range(Layer.SWITCH_SIZE + 1):
        if layer == Layer.SWITCH_SIZE:
            _finish_permanents(game)
        if layers >> layer & 1 == 0:
            continue
        for place in range(first, end, 2):
            _apply(game, layer, game.found[place], game.found[place + 1])
        if layer in (Layer.COPY, Layer.TYPE, Layer.ABILITY):  # these give and take abilities
            game.found_count = first
            first, end = listeners(game, _TOPIC, NONE)
            layers = _sort(game, first, end)
    game.found_count = first
    game.now.stale = False


@kernel
def _undo(game: Game) -> None:
    for place in range(game.altered.count):
        thing = game.objects[game.altered.things[place]]
        if is_there(thing):
            assign(thing.traits, game.program.definitions[thing.definition].traits)
            thing.controller = thing.usual_controller
            thing.status &= -1 - Status.ALTERED
    game.altered.count = 0


@kernel
def _sort(game: Game, first: int, end: int) -> int:
    """Put the oldest first, and give a bit for each layer that has any."""
    found, layers = game.found, 0
    for place in range(first, end, 2):
        holder, row = found[place], found[place + 1]
        layers |= 1 << game.program.abilities[row].layer
        while place > first and game.objects[found[place - 2]].stamp > game.objects[holder].stamp:
            found[place], found[place + 1] = found[place - 2], found[place - 1]
            place -= 2
        found[place], found[place + 1] = holder, row
    return layers


@kernel
def _apply(game: Game, layer: int, holder: int, row: int) -> None:
    ability = game.program.abilities[row]
    if ability.layer != layer or game.objects[holder].traits.set_count == 0:
        return
    if not holds(game, holder, holder, ability.test):
        return
    first, end = find(game, holder, NONE, ability.group)
    for place in range(first, end):
        if is_there(game.objects[game.found[place]]):
            _alter(game, game.found[place])
            visit(game, holder, game.found[place], ability.effect)
    game.found_count = first


@kernel
def _alter(game: Game, it: int) -> None:
    thing = game.objects[it]
    if thing.status & Status.ALTERED == 0:
        thing.status |= Status.ALTERED
        add(game.altered, it)


@kernel
def _finish_permanents(game: Game) -> None:
    """Add what counters give, and notice who has changed hands."""
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.controller != thing.last_controller:
            thing.last_controller = thing.controller
            thing.status |= Status.SICK
        for slot in range(COUNTER_KINDS):
            count = thing.counters[slot]
            if count > 0:
                _alter(game, battlefield.things[place])
                kind = game.program.counters[thing.counter_kinds[slot]]
                thing.traits.power += count * kind.power
                thing.traits.toughness += count * kind.toughness
                thing.traits.keywords |= kind.keywords
