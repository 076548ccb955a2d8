"""The grid's state-based actions: permanents take their places, and artifacts are carried."""

from enum import IntEnum, auto

from simulator.core.codes import NONE, Status, Zone
from simulator.core.events import write
from simulator.core.frames import ask, offer, resume, then_do
from simulator.core.memory import forget, memorize
from simulator.core.objects import is_player
from simulator.core.state import Frame, Object
from simulator.core.vocabulary import Effect, Variable, condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import KnownSubtype, Type
from simulator.games.mtg.combat.keywords import DEFENDER
from simulator.games.mtg.field import state
from simulator.games.mtg.field.rules.grid import distance, land_on, nth, population, walks
from simulator.games.mtg.field.rules.moving import facing, stand, survey, tell
from simulator.games.mtg.field.state import NO_CELL, PLACED, FieldTable, Placing, Stance, Told, Way
from simulator.games.mtg.rules.effects.permanents import destroy_permanent


class _Need(IntEnum):
    NOTHING = 0
    PLACE = auto()
    FOLLOW_HOST = auto()
    DROP = auto()
    PICK_UP = auto()


@condition
def unsettled(game: FieldTable, scope: int, it: int) -> bool:
    return _next_unsettled(game) != NONE


@verb
def settle_grid(game: FieldTable, frame: Frame, name: Variable, crowded_out: Effect) -> None:
    """One permanent at a time. The effect is done with a creature that found no room as `name`.

    Once it has asked, the step is the question, and `frame.a` whether there was no room.
    """
    answer, question = game.now.answer, frame.step
    it = _next_unsettled(game) if question == 0 else answer.thing
    if it == NONE:
        return
    resume(frame, 0)
    if question == 0:
        _settle(game, frame, it)
    elif question == Placing.MARK:
        game.grid.lands[answer.number], game.grid.spots[it].marked = it, answer.number
        write(game, Told.MARKS, it, NONE, answer.number, 0)
    elif question == Placing.HAND_ON:
        _load(game, it, answer.other)
        if not is_player(game.objects[answer.other]):
            tell(game, Told.HANDED, it, answer.other)
    else:
        stand(game, it, Stance.WALKS, answer.number)
        tell(game, Told.CROWDED_OUT if frame.a else Told.ENTERS, it, NONE)
        if frame.a:
            game.objects[it].status |= Status.TAPPED
            forget(game, frame.scope, name)
            memorize(game, frame.scope, name, it, 0)
            then_do(game, frame, crowded_out)


@kernel
def _next_unsettled(game: FieldTable) -> int:
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        if _need(game, battlefield.things[place]) != _Need.NOTHING:
            return battlefield.things[place]
    return NONE


@kernel
def _due_stance(thing: Object) -> int:
    types = thing.traits.types
    if types & Type.CREATURE:
        return Stance.WALKS
    if types & (Type.LAND | Type.WORLD) or thing.traits.subtypes & KnownSubtype.AURA:
        return Stance.BESIDE
    return Stance.CARRIED if types & Type.ARTIFACT else Stance.STANDS


@kernel
def _need(game: FieldTable, it: int) -> int:
    thing, spot = game.objects[it], game.grid.spots[it]
    if thing.status & PLACED == 0 or min(spot.stance, Stance.CARRIED) != _due_stance(thing):
        return _Need.PLACE
    if spot.stance == Stance.DROPPED:
        return _Need.NOTHING if _finder(game, it) == NONE else _Need.PICK_UP
    if spot.stance != Stance.CARRIED:
        return _Need.NOTHING
    if not walks(game, spot.carrier) or _room(game, spot.carrier) < 0:
        return _Need.DROP
    if game.objects[spot.carrier].controller != thing.controller:
        return _Need.PLACE
    is_worn = walks(game, thing.host) and game.objects[thing.host].controller == thing.controller
    return _Need.FOLLOW_HOST if is_worn and thing.host != spot.carrier else _Need.NOTHING


@kernel
def _settle(game: FieldTable, frame: Frame, it: int) -> None:
    need, carrier = _need(game, it), game.grid.spots[it].carrier
    if need == _Need.PLACE:
        _place(game, frame, it)
    elif need == _Need.FOLLOW_HOST:
        _load(game, it, game.objects[it].host)
    elif need == _Need.PICK_UP:
        _load(game, it, _finder(game, it))
        tell(game, Told.PICKED_UP, it, game.grid.spots[it].carrier)
    else:
        if game.objects[carrier].went_to == Zone.GRAVEYARD:
            destroy_permanent(game, it, NONE, True)
        if game.objects[it].zone == Zone.BATTLEFIELD:
            _drop(game, it, game.grid.spots[carrier].cell)


@kernel
def _place(game: FieldTable, frame: Frame, it: int) -> None:
    thing = game.objects[it]
    stance, home = _due_stance(thing), game.grid.spots[thing.controller].cell
    is_new, question = thing.status & PLACED == 0, Placing.ENTER
    if is_new:
        game.grid.spots[it].marked = NO_CELL
    if stance == Stance.WALKS:
        survey(game, it)
        within = state.DEFENDER_RANGE if thing.traits.keywords & DEFENDER else 1
        frame.a = _offer_nearest(game, it, within) > within
        if game.now.option_count == 0:
            offer(game, it, NONE, NONE, home)
    elif stance == Stance.CARRIED:
        question = Placing.HAND_ON
        _offer_carriers(game, it)
        if game.now.option_count == 0:
            _drop(game, it, home)
    else:
        question = Placing.MARK
        stand(game, it, stance, home)
        if stance == Stance.STANDS:
            tell(game, Told.ENTERS, it, NONE)
        elif is_new and game.terms.lands_mark and thing.traits.types & Type.LAND:
            for cell in range(game.width * game.width):
                is_bare = land_on(game, cell) == NONE and game.grid.scenery[cell] == 0
                game.route.ways[cell] = Way.OPEN if is_bare else Way.SHUT
            _offer_nearest(game, it, 0)
    if game.now.option_count > 0:
        ask(game, frame, thing.controller, question, question)


@kernel
def _offer_nearest(game: FieldTable, it: int, within: int) -> int:
    """The open cells within so many of its player's piece or, failing those, the nearest.

    Gives the distance that it took.
    """
    player, cells = game.objects[it].controller, game.width * game.width
    home, backwards = game.grid.spots[player].cell, facing(game, player) < 0
    while within <= game.width:
        for index in range(cells):
            cell = cells - 1 - index if backwards else index
            if game.route.ways[cell] == Way.OPEN and distance(game, home, cell) <= within:
                offer(game, it, NONE, NONE, cell)
        if game.now.option_count > 0:
            break
        within += 1
    return within


@kernel
def _offer_carriers(game: FieldTable, it: int) -> None:
    """The piece, and the creatures that a chain of neighbours joins to it: those with room."""
    player, spots, chain = game.objects[it].controller, game.grid.spots, game.route.queue
    battlefield, linked, loose = game.piles[Zone.BATTLEFIELD], int(walks(game, player)), 1
    chain[0] = player
    for place in range(battlefield.count):
        other = battlefield.things[place]
        if walks(game, other) and game.objects[other].controller == player:
            chain[loose] = other
            loose += 1
    seen = 0
    while seen < linked:  # those from `linked` to `loose` are not joined yet
        link = chain[seen]
        seen += 1
        if _room(game, link) > 0:
            offer(game, it, NONE, link, spots[link].cell)
        for index in range(linked, loose):
            if distance(game, spots[link].cell, spots[chain[index]].cell) <= 1:
                chain[linked], chain[index] = chain[index], chain[linked]
                linked += 1


@kernel
def _room(game: FieldTable, carrier: int) -> int:
    thing, battlefield = game.objects[carrier], game.piles[Zone.BATTLEFIELD]
    room = state.PIECE_TOUGHNESS if is_player(thing) else thing.traits.toughness
    for place in range(battlefield.count):
        it = battlefield.things[place]
        spot, is_placed = game.grid.spots[it], game.objects[it].status & PLACED != 0
        room -= is_placed and spot.stance == Stance.CARRIED and spot.carrier == carrier
    return room


@kernel
def _finder(game: FieldTable, it: int) -> int:
    """A piece or creature of its controller's that stands on it, and has room."""
    player, spots = game.objects[it].controller, game.grid.spots
    for index in range(population(game)):
        other = nth(game, player, index)
        is_here = walks(game, other) and spots[other].cell == spots[it].cell
        if is_here and game.objects[other].controller == player and _room(game, other) > 0:
            return other
    return NONE


@kernel
def _load(game: FieldTable, it: int, carrier: int) -> None:
    stand(game, it, Stance.CARRIED, NO_CELL)
    game.grid.spots[it].carrier = carrier


@kernel
def _drop(game: FieldTable, it: int, cell: int) -> None:
    stand(game, it, Stance.DROPPED, cell)
    game.objects[it].host = NONE
    tell(game, Told.DROPS, it, NONE)
