"""A library that is shuffled only as far as it is looked at.

Two decks that differ in one place are therefore dealt mostly the same games.
"""

from simulator.core.codes import NONE, Zone
from simulator.core.objects import add, pile_of, take_out
from simulator.core.state import Game
from simulator.engine.kernels import kernel
from simulator.engine.streams import below


@kernel
def card_at(game: Game, player: int, depth: int) -> int:
    """The card with so many above it, or NONE. These are steps of Fisher and Yates."""
    seat, pile = game.now.seats[player], pile_of(game, Zone.LIBRARY, player)
    if depth >= pile.count:
        return NONE
    while seat.on_top <= depth and seat.on_top + seat.on_bottom < pile.count:
        top = pile.count - 1 - seat.on_top
        place = seat.on_bottom + below(seat.shuffles, top + 1 - seat.on_bottom)
        pile.things[place], pile.things[top] = pile.things[top], pile.things[place]
        seat.on_top += 1
    return pile.things[pile.count - 1 - depth]


@kernel
def unsettle(game: Game, player: int) -> None:
    """Shuffle."""
    game.now.seats[player].on_top = game.now.seats[player].on_bottom = 0
    pile = pile_of(game, Zone.LIBRARY, player)
    for place in range(pile.count):
        game.objects[pile.things[place]].seen_by = 0


@kernel
def lift(game: Game, it: int) -> None:
    """Bring a card of a library to its top."""
    owner = game.objects[it].owner
    take_out(game, it)
    add(pile_of(game, Zone.LIBRARY, owner), it)
    game.now.seats[owner].on_top += 1


@kernel
def sink_top(game: Game, player: int, depth: int) -> None:
    """Slide the top card down until so many are above it, or to the bottom."""
    seat, pile = game.now.seats[player], pile_of(game, Zone.LIBRARY, player)
    it, place = card_at(game, player, 0), max(0, pile.count - 1 - depth)
    if place > 0:
        card_at(game, player, depth)
    for above in range(pile.count - 1, place, -1):
        pile.things[above] = pile.things[above - 1]
    pile.things[place] = it
    if place < pile.count - seat.on_top:
        seat.on_top, seat.on_bottom = seat.on_top - 1, seat.on_bottom + 1
