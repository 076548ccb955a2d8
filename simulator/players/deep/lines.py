"""Playing by a line."""

from simulator.core.state import Game
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.players.deep.advice import playout_move
from simulator.players.deep.codes import deed_code, is_blank, move_code
from simulator.players.deep.records import Line, Nudge, Searched, Way


@kernel
def follow(game: Searched, line: Line, count: int) -> int:
    """The playout's option, as the first so many nudges leave it. This uses them up."""
    chosen = playout_move(game)
    for place in range(count):
        nudge = line.nudges[place]
        if nudge.way == Way.SHUNS:
            if game.now.option_count > 1 and deed_code(game, chosen) == nudge.instead_of:
                chosen = _follow_without(game, line, place + 1, chosen)
        elif nudge.times > 0 and move_code(game, chosen) == nudge.instead_of:
            other = _option_for(game, line, nudge)
            if other >= 0:
                chosen, nudge.times = other, nudge.times - 1
    return chosen


@kernel
def _option_for(game: Game, line: Line, nudge: Nudge) -> int:
    for index in range(game.now.option_count):
        if nudge.way != Way.GOES_ON:
            if move_code(game, index) == nudge.move:
                return index
        elif not is_blank(game, index) and not is_shunned(line, deed_code(game, index)):
            return index
    return -1


@kernel
def is_shunned(line: Line, deed: int) -> bool:
    for place in range(line.count):
        if line.nudges[place].way == Way.SHUNS and line.nudges[place].instead_of == deed:
            return True
    return False


@kernel
def _follow_without(game: Searched, line: Line, count: int, shunned: int) -> int:
    options, last = game.options, game.now.option_count - 1
    option = options[shunned]
    thing, ability, other, number = option.thing, option.ability, option.other, option.number
    for index in range(shunned, last):
        assign(options[index], options[index + 1])
    game.now.option_count = last
    chosen = follow(game, line, count) if last > 1 else 0
    game.now.option_count = last + 1
    for index in range(last, shunned, -1):
        assign(options[index], options[index - 1])
    option.thing, option.ability, option.other, option.number = thing, ability, other, number
    return chosen + (chosen >= shunned)
