"""Commanders (CR 903). A commander is known by its definition, which no other card of its
owner's has."""

from simulator.core.codes import NONE, Kind, Zone
from simulator.core.evaluating import event_of
from simulator.core.frames import start
from simulator.core.objects import is_player, pile_of
from simulator.core.state import Frame, Pile
from simulator.core.vocabulary import condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Procedure
from simulator.games.mtg.state import LETHAL_COMMANDER_DAMAGE, MOST_COMMANDERS, Table


@kernel
def commander_place(game: Table, it: int) -> int:
    """Its place among its owner's commanders, or -1."""
    thing = game.objects[it]
    own = game.setup.commanders[thing.owner]
    for place in range(min(own.count, MOST_COMMANDERS)):
        if own.cards[place] == thing.card and thing.kind == Kind.CARD:
            return place
    return -1


@condition
def commander(game: Table, scope: int, it: int) -> bool:
    return commander_place(game, it) >= 0


@verb
def count_commander_damage(game: Table, frame: Frame) -> None:
    """Of the event, in which a commander has dealt combat damage (CR 903.10a)."""
    event = event_of(game, frame.scope)
    if is_player(game.objects[event.subject]):
        victim = game.magic.players[event.subject]
        slot = game.objects[event.other].owner * MOST_COMMANDERS
        slot += commander_place(game, event.other)
        taken = min(LETHAL_COMMANDER_DAMAGE, victim.commander_damage[slot] + event.amount)
        victim.commander_damage[slot] = taken
        victim.overrun |= taken == LETHAL_COMMANDER_DAMAGE
        game.now.unchecked = True


@kernel
def call_commanders_home(game: Table, player: int) -> None:
    """Ask about those that have come to a graveyard or exile since the last check (CR 903.9a)."""
    _call_home(game, player, pile_of(game, Zone.GRAVEYARD, player))
    _call_home(game, player, pile_of(game, Zone.EXILE, NONE))


@kernel
def _call_home(game: Table, player: int, pile: Pile) -> None:
    for place in range(pile.count - 1, -1, -1):
        it = pile.things[place]
        if game.objects[it].stamp < game.magic.checked_at:
            return
        if game.objects[it].owner == player and commander_place(game, it) >= 0:
            start(game, it, game.program.procedures[Procedure.COMMANDER_RETURNS])
