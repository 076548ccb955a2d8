"""What a player cannot know, and dealing it again. Everyone is taken to know every decklist."""

from simulator.core.codes import NONE, Kind, Zone
from simulator.core.evaluating import collect
from simulator.core.layers import refresh
from simulator.core.objects import are_opponents, define, pile_of, show
from simulator.core.state import Game, Object
from simulator.engine.kernels import kernel
from simulator.engine.state import Stream
from simulator.engine.streams import below

_KEYS = 1 << 31


@kernel
def resample(game: Game, chance: Stream) -> None:
    """Deal again the cards that the player who is asked cannot know, and all that is to come.

    The result depends only on what they know and on `chance`. Objects stay where they are, so
    whatever points to one still holds; the unknown ones change cards.
    """
    now, player = game.now, game.now.asked
    for index in range(now.option_count):
        show(game.objects[game.options[index].thing], player)
    now.dice.key, now.dice.taken = below(chance, _KEYS), 0
    for owner in range(1, now.players + 1):
        shuffles = now.seats[owner].shuffles
        shuffles.key, shuffles.taken = below(chance, _KEYS), 0
    for owner in range(1, now.players + 1):
        _deal_again(game, player, owner, chance)
    refresh(game)


@kernel
def is_hidden(game: Game, thing: Object, player: int) -> bool:
    if thing.seen_by >> player & 1 or thing.kind != Kind.CARD:
        return False
    if thing.zone == Zone.LIBRARY:
        return True
    is_face_down = game.program.definitions[thing.definition].traits.name == NONE
    is_held = thing.zone == Zone.HAND or is_face_down
    return is_held and are_opponents(game, player, thing.controller)


@kernel
def _deal_again(game: Game, player: int, owner: int, chance: Stream) -> None:
    """The part of a library that has no order yet is left sorted, so that two lines of play that
    take different cards out of it still draw much the same ones."""
    found, first = game.found, game.found_count
    seat, library = game.now.seats[owner], pile_of(game, Zone.LIBRARY, owner)
    for zone in (Zone.HAND, Zone.BATTLEFIELD, Zone.STACK):
        _list_hidden(game, player, owner, zone, 0, pile_of(game, zone, owner).count)
    _list_hidden(game, player, owner, Zone.LIBRARY, 0, seat.on_bottom)
    _list_hidden(game, player, owner, Zone.LIBRARY, library.count - seat.on_top, library.count)
    placed = game.found_count - first
    _list_hidden(game, player, owner, Zone.LIBRARY, seat.on_bottom, library.count - seat.on_top)
    cards = game.found_count
    for place in range(first, cards):
        _insert(game, cards, game.objects[found[place]].card)
    for nth in range(cards - first):
        pick = cards + nth + (below(chance, cards - first - nth) if nth < placed else 0)
        thing = game.objects[found[first + nth]]
        thing.card = found[pick]
        if thing.zone <= Zone.HAND:
            define(game, thing, thing.card)
        for place in range(pick, cards + nth, -1):
            found[place] = found[place - 1]
    game.found_count = first


@kernel
def _list_hidden(game: Game, player: int, owner: int, zone: int, first: int, end: int) -> None:
    pile = pile_of(game, zone, owner)
    for place in range(first, end):
        thing = game.objects[pile.things[place]]
        if thing.owner == owner and is_hidden(game, thing, player):
            collect(game, pile.things[place])


@kernel
def _insert(game: Game, first: int, card: int) -> None:
    """Into the sorted end of `found`."""
    collect(game, card)
    place = game.found_count - 1
    while place > first and game.found[place - 1] > card:
        game.found[place] = game.found[place - 1]
        place -= 1
    game.found[place] = card
