"""Numbers that stand for moves and positions, whichever rows their objects happen to have."""

from simulator.core.codes import NONE, Ask, Status, Zone
from simulator.core.objects import is_player, pile_of
from simulator.core.state import COUNTER_KINDS, Game, Object, Pile
from simulator.engine.kernels import kernel

_BITS = (1 << 40) - 1


@kernel
def mixed(code: int, more: int) -> int:
    code = ((code + (more & _BITS)) * 2_796_203 + 1) & _BITS
    return code ^ code >> 19


@kernel
def _look(thing: Object) -> int:
    """Objects that look alike are one to a move."""
    kind = thing.card if thing.definition == NONE else thing.definition
    return ((kind * 16 + thing.zone) * 8 + thing.controller) * 2 + (thing.status & Status.TAPPED)


@kernel
def deed_code(game: Game, index: int) -> int:
    """Of what an option does, whenever that is."""
    now, option = game.now, game.options[index]
    frame = game.frames[now.depth - 1]
    code = mixed(now.question, 0 if now.question == Ask.ACT else frame.node)
    if now.question != Ask.ACT:
        code = mixed(code, game.objects[frame.scope].card)
    code = mixed(code, option.ability << 20 ^ option.number)
    return mixed(code, _look(game.objects[option.thing]) << 20 ^ _look(game.objects[option.other]))


@kernel
def moment_code(game: Game) -> int:
    """Of the step, and of what a play would respond to."""
    stack = game.piles[Zone.STACK]
    responds = game.now.question == Ask.ACT and stack.count > 0
    top = _look(game.objects[stack.things[stack.count - 1]]) if responds else 0
    return top * 64 + game.now.phase


@kernel
def move_code(game: Game, index: int) -> int:
    return mixed(deed_code(game, index), moment_code(game))


@kernel
def is_blank(game: Game, index: int) -> bool:
    """Whether it passes, or chooses no more."""
    return game.options[index].thing == NONE and game.options[0].thing != NONE


@kernel
def card_of(game: Game, it: int) -> int:
    thing = game.objects[it]
    return -it if is_player(thing) else thing.definition if thing.definition else thing.card


@kernel
def question_code(game: Game) -> int:
    """Of the question, and of roughly what the player who is asked can see."""
    code = _pile_code(game, pile_of(game, Zone.HAND, game.now.asked))
    for index in range(game.now.option_count):
        code += move_code(game, index)
    return mixed(code, _outline(game))


@kernel
def _pile_code(game: Game, pile: Pile) -> int:
    """In any order."""
    code = 0
    for place in range(pile.count):
        code += mixed(1, _look(game.objects[pile.things[place]]))
    return code


@kernel
def _outline(game: Game) -> int:
    code = 0
    for zone in (Zone.BATTLEFIELD, Zone.STACK, Zone.EXILE, Zone.EFFECTS):
        code = mixed(code, game.piles[zone].count)
    for player in range(1, game.now.players + 1):
        code = mixed(code, game.now.seats[player].life)
        for zone in (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD):
            code = mixed(code, pile_of(game, zone, player).count)
    return code


@kernel
def position_code(game: Game) -> int:
    """Of a sampled game between two turns, hidden cards and all."""
    code = mixed(_outline(game), game.now.active)
    for zone in (Zone.BATTLEFIELD, Zone.EXILE, Zone.EFFECTS):
        pile = game.piles[zone]
        for place in range(pile.count):
            code += _object_code(game, game.objects[pile.things[place]])
    for player in range(1, game.now.players + 1):
        seat, library = game.now.seats[player], pile_of(game, Zone.LIBRARY, player)
        code += _object_code(game, game.objects[player])
        for zone in (Zone.HAND, Zone.GRAVEYARD):
            code += _pile_code(game, pile_of(game, zone, player))
        for place in range(library.count - seat.on_top, library.count):
            code = mixed(code, game.objects[library.things[place]].card)
    return code


@kernel
def _object_code(game: Game, thing: Object) -> int:
    code = mixed(_look(thing), _look(game.objects[thing.host]))
    code = mixed(code, (thing.traits.power << 16) + thing.traits.toughness)
    for slot in range(COUNTER_KINDS):
        code = mixed(code, thing.counters[slot])
    row = thing.memory
    while row != NONE:
        memo = game.memos[row]
        code, row = mixed(code + memo.number, _look(game.objects[memo.thing])), memo.next
    return code
