"""Making objects, and keeping them in piles. Nothing here is an event."""

from simulator.core.codes import NONE, Capacity, Kind, Zone
from simulator.core.state import COUNTER_KINDS, MOST_OBJECTS, OWN_ZONES, Game, Object, Pile
from simulator.engine.kernels import kernel
from simulator.engine.records import assign, clear


@kernel
def outgrow(game: Game, capacity: int) -> None:
    """End a game that has met a capacity. The step under way runs on, so it must stay in bounds."""
    game.now.outgrown, game.now.over = capacity, True


@kernel
def pile_of(game: Game, zone: int, owner: int) -> Pile:
    """The owner is ignored for a shared zone."""
    if zone > OWN_ZONES or owner == NONE:
        return game.piles[zone]
    return game.piles[Zone.PAST + (owner - 1) * OWN_ZONES + zone]


@kernel
def add(pile: Pile, it: int) -> None:
    if pile.count < MOST_OBJECTS:
        pile.things[pile.count] = it
        pile.count += 1


@kernel
def take(pile: Pile, it: int) -> int:
    """Remove an object, keep the others' order, and give the place that it had, or -1."""
    place = pile.count - 1
    while place >= 0 and pile.things[place] != it:
        place -= 1
    if place >= 0:
        pile.count -= 1
        for later in range(place, pile.count):
            pile.things[later] = pile.things[later + 1]
    return place


@kernel
def make(game: Game, kind: int, definition: int, owner: int, zone: int) -> int:
    """A new object, on top of its zone."""
    now = game.now
    it = now.unused
    if it != NONE:
        now.unused = game.objects[it].became
    else:
        it = now.made
        if it == MOST_OBJECTS - 1:
            outgrow(game, Capacity.OBJECTS)
        else:
            now.made += 1
    thing = game.objects[it]
    clear(thing)
    thing.kind, thing.zone, thing.source = kind, zone, it
    thing.card, thing.stamp, thing.turn = definition, now.moment, now.turn
    thing.owner = owner
    give_to(thing, owner)
    define(game, thing, definition)
    add(pile_of(game, zone, owner), it)
    return it


@kernel
def define(game: Game, thing: Object, definition: int) -> None:
    """Turn another face up, or make it a copy for as long as it stays in its zone."""
    thing.definition = definition
    assign(thing.traits, game.program.definitions[definition].traits)
    game.now.stale = True


@kernel
def give_to(thing: Object, player: int) -> None:
    thing.controller = thing.usual_controller = thing.last_controller = player


@kernel
def show(thing: Object, player: int) -> None:
    """Let a player look at a card of a hand or library."""
    if NONE < thing.zone <= Zone.HAND:
        thing.seen_by |= 1 << player


@kernel
def take_out(game: Game, it: int) -> None:
    """Of its zone's pile."""
    thing = game.objects[it]
    place = take(pile_of(game, thing.zone, thing.owner), it)
    if thing.zone == Zone.LIBRARY:
        seat, left = game.now.seats[thing.owner], pile_of(game, Zone.LIBRARY, thing.owner).count
        if place < seat.on_bottom:
            seat.on_bottom -= 1
        elif place > left - seat.on_top:
            seat.on_top -= 1


@kernel
def retire(game: Game, it: int) -> None:
    """Take an object out of its zone and into the past."""
    thing = game.objects[it]
    if not is_there(thing):
        return
    take_out(game, it)
    thing.was_in, thing.zone, thing.stamp = thing.zone, Zone.PAST, game.now.moment
    add(game.piles[Zone.PAST], it)
    game.now.stale = True


@kernel
def is_there(thing: Object) -> bool:
    return thing.zone != Zone.PAST and thing.zone != Zone.NOWHERE


@kernel
def zone_of(thing: Object) -> int:
    """Where it is, or last was."""
    return thing.was_in if thing.zone == Zone.PAST else thing.zone


@kernel
def present(game: Game, scope: int, it: int) -> int:
    """What an effect finds of an object: NONE, unless it is still there or the effect knows where
    it went, having moved it or been triggered by its move or its bearer's (CR 400.7e-j)."""
    thing, effect = game.objects[it], game.objects[scope]
    while thing.zone == Zone.PAST and (
        thing.mover == scope
        or (effect.event.subject == it and thing.stamp <= effect.stamp)
        or (effect.source == it and _fell_off(game, thing, effect.event.subject))
    ):
        it = thing.became
        thing = game.objects[it]
    return it if is_there(thing) else NONE


@kernel
def _fell_off(game: Game, thing: Object, bearer: int) -> bool:
    """It went to the graveyard for want of that bearer, or along with it."""
    host = game.objects[bearer]
    if bearer == NONE or thing.host != bearer or host.zone != Zone.PAST:
        return False
    return thing.went_to == Zone.GRAVEYARD and (thing.mover == NONE or thing.stamp == host.stamp)


@kernel
def you_in(game: Game, scope: int) -> int:
    effect = game.objects[scope]
    return effect.acting if effect.acting != NONE else effect.controller


@kernel
def printed_on(thing: Object) -> int:
    """The definition by whose name a replay calls it."""
    return thing.card if thing.kind in (Kind.ABILITY, Kind.EFFECT) else thing.traits.copied


@kernel
def is_player(thing: Object) -> bool:
    return thing.kind == Kind.PLAYER


@kernel
def are_opponents(game: Game, player: int, other: int) -> bool:
    seats = game.now.seats
    return player != NONE and other != NONE and seats[player].team != seats[other].team


@kernel
def is_active(game: Game, player: int) -> bool:
    """A team takes its turn together."""
    return game.now.seats[player].team == game.now.seats[game.now.active].team


@kernel
def next_player(game: Game, player: int) -> int:
    """In turn order, of those who have not lost."""
    for _ in range(game.now.players):
        player = player % game.now.players + 1
        if not game.now.seats[player].lost:
            break
    return player


@kernel
def counters_on(thing: Object, kind: int) -> int:
    for slot in range(COUNTER_KINDS):
        if thing.counter_kinds[slot] == kind:
            return thing.counters[slot]
    return 0


@kernel
def set_counters(game: Game, thing: Object, kind: int, count: int) -> None:
    chosen = -1
    for slot in range(COUNTER_KINDS):
        if thing.counter_kinds[slot] == kind or (chosen < 0 and thing.counters[slot] == 0):
            chosen = slot
    if chosen >= 0 and count < 1 << 15:
        thing.counter_kinds[chosen], thing.counters[chosen] = kind, count
    elif count > 0:
        outgrow(game, Capacity.COUNTERS)
    game.now.stale = game.now.unchecked = True
