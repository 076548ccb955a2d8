"""The verbs that every game has."""

from simulator.core.codes import NONE, Event, Zone
from simulator.core.evaluating import value
from simulator.core.events import happened
from simulator.core.frames import report
from simulator.core.library import lift, sink_top, unsettle
from simulator.core.moving import add_counters, move, set_tapped, take_counters
from simulator.core.objects import you_in
from simulator.core.state import MOST_OBJECTS, Frame, Game
from simulator.core.vocabulary import Amount, Counter, Each, verb

BOTTOM = MOST_OBJECTS


@verb
def put(game: Game, frame: Frame, it: Each, zone: Zone) -> None:
    """Into its owner's zone; in a library, on top."""
    new = move(game, it, zone, frame.scope)
    if game.objects[it].went_to == zone:
        report(game, frame, new if new != NONE else it, 1)


@verb
def put_in_library(game: Game, frame: Frame, it: Each, depth: Amount = BOTTOM) -> None:
    """With so many cards above it. One that is there already changes no zone."""
    above, new = value(game, frame.scope, it, depth), it
    if game.objects[it].zone == Zone.LIBRARY:
        lift(game, it)
    else:
        new = move(game, it, Zone.LIBRARY, frame.scope)
    if game.objects[new].zone == Zone.LIBRARY:
        sink_top(game, game.objects[new].owner, above)
        report(game, frame, new, 1)


@verb
def shuffle(game: Game, frame: Frame, player: Each) -> None:
    """Their library."""
    unsettle(game, game.objects[player].controller)
    happened(game, Event.SHUFFLES, player, NONE, 1, 0)


@verb
def tap(game: Game, frame: Frame, it: Each) -> None:
    if set_tapped(game, it, True):
        report(game, frame, it, 1)


@verb
def untap(game: Game, frame: Frame, it: Each) -> None:
    if set_tapped(game, it, False):
        report(game, frame, it, 1)


@verb
def put_counters(game: Game, frame: Frame, it: Each, kind: Counter, count: Amount = 1) -> None:
    """Of a kind such as "+1/+1" or "charge", on each of a group."""
    wanted = value(game, frame.scope, it, count)
    added = add_counters(game, it, kind, wanted, you_in(game, frame.scope))
    if added > 0:
        report(game, frame, it, added)


@verb
def remove_counters(game: Game, frame: Frame, it: Each, kind: Counter, count: Amount = 1) -> None:
    taken = take_counters(game, it, kind, value(game, frame.scope, it, count))
    if taken > 0:
        report(game, frame, it, taken)
