"""The changes that every game makes to objects: zones, tapping and counters."""

from simulator.core.codes import EVERYONE, NONE, PREVENTED, Event, Kind, Role, Status, Zone
from simulator.core.events import happened, is_heard, listeners, replaced
from simulator.core.layers import refresh
from simulator.core.memory import pass_on
from simulator.core.objects import add, counters_on, is_there, make, retire, set_counters
from simulator.core.state import Game
from simulator.engine.kernels import kernel


@kernel
def move(game: Game, it: int, zone: int, mover: int) -> int:
    """Gives what it has become, which may be in another zone, or NONE. A library's top takes it.

    A permanent has entered only when the step ends, so the caller may still set it up.
    """
    if not is_there(game.objects[it]):
        return NONE
    zone = replaced(game, Event.MOVES, it, mover, zone, 0)
    if not Zone.NOWHERE < zone <= Zone.OUTSIDE:  # it is prevented, or a script gave no zone
        return NONE
    new = relocate(game, it, zone, mover)
    happened(game, Event.MOVES, it, new, 1, zone)
    return new


@kernel
def relocate(game: Game, it: int, zone: int, mover: int) -> int:
    """A move that is no event. What is not a card ceases to exist, unless it is being played."""
    old = game.objects[it]
    retire(game, it)
    old.went_to, old.mover = zone, mover
    resolves = old.was_in == Zone.STACK and zone == Zone.BATTLEFIELD
    kind = old.kind
    if kind == Kind.COPY and resolves:
        kind = Kind.TOKEN
    elif kind != Kind.CARD and not (kind == Kind.COPY and zone == Zone.STACK):
        return NONE
    old.became = make(game, kind, old.card, old.owner, zone)
    new = game.objects[old.became]
    new.came_from = old.was_in
    new.seen_by = EVERYONE if old.was_in > Zone.HAND and not resolves else old.seen_by
    new.seen_by |= 1 << old.owner if old.was_in == Zone.HAND else 0
    if zone == Zone.LIBRARY:
        game.now.seats[old.owner].on_top += 1
    elif zone == Zone.BATTLEFIELD:
        arrive(game, old.became)
    if resolves:
        new.x, new.ability = old.x, old.ability
        pass_on(game, it, old.became, False)
        if old.status & Status.ALTERED:
            _keep_affecting(game, it, old.became)
    return old.became


@kernel
def _keep_affecting(game: Game, spell: int, permanent: int) -> None:
    """Effects that have changed a spell go on changing the permanent (CR 400.7a)."""
    first, end = listeners(game, Role.RULE + Event.CHANGES, NONE)
    for place in range(first, end, 2):
        holder = game.objects[game.found[place]]
        row = holder.memory if holder.kind == Kind.EFFECT else NONE
        while row != NONE:
            if game.memos[row].thing == spell:
                game.memos[row].thing = permanent
            row = game.memos[row].next
    game.found_count = first


@kernel
def arrive(game: Game, it: int) -> None:
    game.objects[it].status |= Status.SICK | Status.ARRIVING
    add(game.arriving, it)


@kernel
def admit(game: Game) -> None:
    """Start the "as this enters" effects of what has arrived, or else say that all has entered."""
    arriving = game.arriving
    if is_heard(game, Role.REPLACE + Event.ENTERS):
        while game.now.admitted < arriving.count:
            it = arriving.things[game.now.admitted]
            game.now.admitted += 1
            game.now.admitting = game.now.depth
            replaced(game, Event.ENTERS, it, NONE, 1, 0)
            if game.now.depth > game.now.admitting:
                return
    for place in range(arriving.count):
        game.objects[arriving.things[place]].status &= -1 - Status.ARRIVING
    refresh(game)
    for place in range(arriving.count):
        if is_there(game.objects[arriving.things[place]]):
            happened(game, Event.ENTERS, arriving.things[place], NONE, 1, 0)
    arriving.count = game.now.admitted = 0


@kernel
def set_tapped(game: Game, it: int, tapped: bool) -> bool:
    """Whether it was the other way. To enter tapped is not to become so (CR 603.2e)."""
    thing = game.objects[it]
    what = Event.TAPS if tapped else Event.UNTAPS
    if (thing.status & Status.TAPPED != 0) == tapped:
        return False
    entering = thing.status & Status.ARRIVING != 0
    if not entering and replaced(game, what, it, NONE, 1, 0) == PREVENTED:
        return False
    thing.status ^= Status.TAPPED
    if not entering:
        happened(game, what, it, NONE, 1, 0)
    return True


@kernel
def add_counters(game: Game, it: int, kind: int, count: int, player: int) -> int:
    """Gives how many the player has put on it."""
    if count > 0:
        count = replaced(game, Event.GETS_COUNTERS, it, player, count, kind)
    if count <= 0:
        return 0
    thing = game.objects[it]
    set_counters(game, thing, kind, counters_on(thing, kind) + count)
    happened(game, Event.GETS_COUNTERS, it, player, count, kind)
    return count


@kernel
def take_counters(game: Game, it: int, kind: int, count: int) -> int:
    """Gives how many were there to take."""
    thing = game.objects[it]
    count = min(count, counters_on(thing, kind))
    if count <= 0:
        return 0
    set_counters(game, thing, kind, counters_on(thing, kind) - count)
    happened(game, Event.LOSES_COUNTERS, it, NONE, count, kind)
    return count
