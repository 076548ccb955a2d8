"""Destroying, sacrificing and creating permanents."""

from simulator.core.codes import NONE, PREVENTED, Kind, Zone
from simulator.core.evaluating import value
from simulator.core.events import happened, replaced
from simulator.core.frames import report
from simulator.core.moving import arrive, move
from simulator.core.objects import make, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, Defined, Each, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act
from simulator.games.mtg.combat.keywords import INDESTRUCTIBLE
from simulator.games.mtg.state import Table


@verb
def destroy(game: Table, frame: Frame, it: Each, regenerable: bool = True) -> None:
    if destroy_permanent(game, it, frame.scope, regenerable):
        report(game, frame, it, 1)


@kernel
def destroy_permanent(game: Table, it: int, mover: int, regenerable: bool) -> bool:
    thing = game.objects[it]
    if thing.zone != Zone.BATTLEFIELD or thing.traits.keywords & INDESTRUCTIBLE:
        return False
    if replaced(game, Act.DESTROYS, it, mover, 1, regenerable) == PREVENTED:
        return False
    move(game, it, Zone.GRAVEYARD, mover)
    return True


@verb
def sacrifice(game: Table, frame: Frame, it: Each) -> None:
    """Only what "you" control can be."""
    thing = game.objects[it]
    if thing.zone == Zone.BATTLEFIELD and thing.controller == you_in(game, frame.scope):
        move(game, it, Zone.GRAVEYARD, frame.scope)
        happened(game, Act.SACRIFICES, it, thing.controller, 1, 0)
        report(game, frame, it, 1)


@verb
def create(game: Table, frame: Frame, token: Defined, count: Amount = 1) -> None:
    for _ in range(value(game, frame.scope, NONE, count)):
        it = make(game, Kind.TOKEN, token, you_in(game, frame.scope), Zone.BATTLEFIELD)
        arrive(game, it)
        report(game, frame, it, 1)
        if game.now.over:
            return
