"""Transforming (CR 701.27), phasing (CR 702.26), and emblems (CR 114)."""

from simulator.core.codes import NONE, Kind, Status, Zone
from simulator.core.events import happened, is_ruled
from simulator.core.frames import report
from simulator.core.moving import relocate
from simulator.core.objects import add, define, is_active, make, printed_on, take, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Defined, Each, condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import PERMANENT, Act, Feature
from simulator.games.mtg.rules.combat.fighters import leave_combat
from simulator.games.mtg.state import Table

_BOUND = int(Feature.DAYBOUND | Feature.NIGHTBOUND)


@verb
def transform(game: Table, frame: Frame, it: Each, by_daylight: bool = False) -> None:
    """An ability does not turn its own source back, if that has turned since (CR 701.27f)."""
    thing, scope, definitions = (
        game.objects[it],
        game.objects[frame.scope],
        game.program.definitions,
    )
    back = definitions[thing.card].other_face
    face = back if thing.definition == thing.card else thing.card
    if thing.zone != Zone.BATTLEFIELD or thing.definition not in (thing.card, back):
        return
    if definitions[face].traits.types & PERMANENT == 0 or by_daylight != (
        thing.traits.features & _BOUND != 0
    ):
        return
    if scope.source == it and thing.stamp > scope.stamp:
        return
    define(game, thing, face)
    if thing.status & Status.ARRIVING == 0:
        thing.stamp = game.now.moment
        happened(game, Act.TRANSFORMS, it, NONE, 1, 0)
    report(game, frame, it, 1)


@verb
def phase_out(game: Table, frame: Frame, it: Each) -> None:
    """It waits in the pile of no zone, where nothing finds it."""
    if game.objects[it].zone == Zone.BATTLEFIELD:
        _phase(game, it, Zone.BATTLEFIELD, Zone.NOWHERE)
        report(game, frame, it, 1)


@kernel
def phase_in(game: Table) -> None:
    """What the active players control, unless it went along with what it is attached to."""
    pile, place = game.piles[Zone.NOWHERE], 0
    while place < pile.count:
        thing = game.objects[pile.things[place]]
        went_along = thing.host != NONE and game.objects[thing.host].zone == Zone.NOWHERE
        if is_active(game, thing.controller) and not went_along:
            thing.status &= -1 - Status.SICK
            _phase(game, pile.things[place], Zone.NOWHERE, Zone.BATTLEFIELD)
            place = 0
        else:
            place += 1


@kernel
def _phase(game: Table, it: int, origin: int, zone: int) -> None:
    thing, pile = game.objects[it], game.piles[origin]
    take(pile, it)
    add(game.piles[zone], it)
    leave_combat(game, it)
    thing.zone = zone
    thing.status &= -1 - Status.ALTERED
    define(game, thing, thing.definition)
    if zone == Zone.BATTLEFIELD:
        thing.controller = thing.usual_controller
    happened(game, Act.PHASES, it, NONE, 1, zone == Zone.BATTLEFIELD)
    for place in range(pile.count - 1, -1, -1):
        if place < pile.count and game.objects[pile.things[place]].host == it:
            _phase(game, pile.things[place], origin, zone)


@verb
def turn_away(game: Table, frame: Frame, it: Each) -> None:
    """What was about to enter goes to its owner's graveyard instead."""
    if game.objects[it].status & Status.ARRIVING:
        relocate(game, it, Zone.GRAVEYARD, frame.scope)
        game.objects[it].was_in = game.objects[it].came_from


@verb
def create_emblem(game: Table, frame: Frame, abilities: Defined) -> None:
    it = make(game, Kind.EFFECT, abilities, you_in(game, frame.scope), Zone.EFFECTS)
    game.objects[it].card = printed_on(game.objects[frame.scope])
    game.now.unchecked = True


@condition
def wardless(game: Table, scope: int, it: int) -> bool:
    return is_ruled(game, Act.WARDLESS, it, NONE)
