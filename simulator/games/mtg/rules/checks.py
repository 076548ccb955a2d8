"""State-based actions (CR 704)."""

from simulator.core.codes import NONE, Zone
from simulator.core.evaluating import collect
from simulator.core.events import happened
from simulator.core.moving import move
from simulator.core.objects import are_opponents, counters_on
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, KnownCounter, Standing, Type
from simulator.games.mtg.rules.permanents import destroy_permanent
from simulator.games.mtg.state import LETHAL_POISON, Table


@kernel
def check_state(game: Table) -> None:
    """One pass. If it does anything, that leaves the game unchecked, for another."""
    game.now.unchecked = False
    for player in range(1, game.now.players + 1):
        poisoned = counters_on(game.objects[player], KnownCounter.POISON) >= LETHAL_POISON
        if poisoned or game.now.seats[player].life <= 0 or game.magic.players[player].decked:
            lose(game, player)
    battlefield, first = game.piles[Zone.BATTLEFIELD], game.found_count
    for place in range(battlefield.count):
        collect(game, battlefield.things[place])
    for place in range(first, game.found_count):
        _check_permanent(game, game.found[place])


@kernel
def _check_permanent(game: Table, it: int) -> None:
    thing = game.objects[it]
    if thing.traits.types & Type.CREATURE:
        if thing.traits.toughness <= 0:
            move(game, it, Zone.GRAVEYARD, NONE)
        elif thing.damage >= thing.traits.toughness or thing.status & Standing.DEATHTOUCHED:
            destroy_permanent(game, it, NONE, True)
    if thing.traits.types & Type.PLANESWALKER and counters_on(thing, KnownCounter.LOYALTY) == 0:
        move(game, it, Zone.GRAVEYARD, NONE)


@kernel
def lose(game: Table, player: int) -> None:
    seats = game.now.seats
    if seats[player].lost:
        return
    seats[player].lost = True
    happened(game, Act.LOSES_GAME, player, NONE, 0, 0)
    game.now.over = True
    for one in range(1, game.now.players + 1):
        for other in range(1, one):
            if not seats[one].lost and not seats[other].lost and are_opponents(game, one, other):
                game.now.over = False
