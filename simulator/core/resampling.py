"""Dealing again all that a player cannot know, so that they may try lines out fairly."""

from simulator.core.codes import NONE, Status, Zone
from simulator.core.evaluating import collect
from simulator.core.objects import pile_of
from simulator.core.state import Game, Object
from simulator.engine.kernels import kernel
from simulator.engine.state import Stream
from simulator.engine.streams import below


@kernel
def resample(game: Game, chance: Stream) -> None:
    """Of a copy, for the player who is asked: others' hidden cards, and all that is to come.

    The cards that they have put on the top or bottom of their own library stay there.
    """
    _show_what_is_looked_at(game)
    game.now.dice.key = below(chance, 1 << 31)
    for player in range(1, game.now.players + 1):
        game.now.seats[player].shuffles.key = below(chance, 1 << 31)
        if player != game.now.asked:
            _deal_again(game, player, chance)
    game.now.stale = True


@kernel
def _show_what_is_looked_at(game: Game) -> None:
    """The options, and whatever the effect that asks has in its variables."""
    for place in range(game.now.option_count):
        if game.options[place].thing != NONE:
            game.objects[game.options[place].thing].status |= Status.REVEALED
    scope = game.frames[game.now.depth - 1].scope
    row = game.objects[scope].memory if game.objects[scope].controller == game.now.asked else NONE
    while row != NONE:
        if game.memos[row].thing != NONE:
            game.objects[game.memos[row].thing].status |= Status.REVEALED
        row = game.memos[row].next


@kernel
def _is_known(card: Object) -> bool:
    return card.status & Status.REVEALED != 0 or card.came_from > Zone.HAND


@kernel
def _deal_again(game: Game, player: int, chance: Stream) -> None:
    seat, objects = game.now.seats[player], game.objects
    hand, library = pile_of(game, Zone.HAND, player), pile_of(game, Zone.LIBRARY, player)
    settled, seat.on_top, seat.on_bottom = seat.on_top, 0, 0
    for depth in range(settled):
        if not _is_known(objects[library.things[library.count - 1 - depth]]):
            break
        seat.on_top += 1
    first = game.found_count  # the places of the hand's unknown cards
    for place in range(hand.count):
        if not _is_known(objects[hand.things[place]]):
            collect(game, place)
    unknown = dealt = game.found_count - first
    for place in range(library.count - seat.on_top):  # a reservoir sample
        if objects[library.things[place]].status & Status.REVEALED:
            continue
        dealt += 1
        picked = below(chance, dealt)
        if picked < unknown:
            slot = game.found[first + picked]
            hand.things[slot], library.things[place] = library.things[place], hand.things[slot]
            objects[hand.things[slot]].zone = Zone.HAND
            objects[hand.things[slot]].came_from = Zone.LIBRARY
            objects[library.things[place]].zone = Zone.LIBRARY
    game.found_count = first
