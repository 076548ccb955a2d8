"""Thinks of further lines while one is played out.

From the present line, each other option is an idea. From any other, only one that nothing has
offered before is: so a play is tried with its targets, and with what it makes possible. That is
how a combo is found.
"""

from simulator.core.codes import Ask, Zone
from simulator.engine.kernels import kernel
from simulator.engine.records import assign, clear
from simulator.players.deep.codes import card_of, deed_code, is_blank, mixed, move_code
from simulator.players.deep.lines import is_shunned
from simulator.players.deep.records import (
    MOST_NOTED,
    MOST_NUDGES,
    MOST_TRIALS,
    Line,
    Search,
    Searched,
    Way,
)

_BY_LUCK = (Zone.LIBRARY, Zone.HAND, Zone.EXILE, Zone.OUTSIDE)
_MOST_REPEATS = 40
_MOST_OTHERS = 16  # of one question's options, beside the last


@kernel
def think_of_others(game: Searched, parent: int, chosen: int, has_learnt: bool) -> None:
    """In place of the option that a trial's line has chosen.

    Once the line has turned up new cards, playing those is no idea: other worlds have others.
    """
    search, last = game.search, game.now.option_count - 1
    line, move = search.trials[parent].line, move_code(game, chosen)
    if line.count == MOST_NUDGES:
        return
    _is_new(search, deed_code(game, chosen))
    for index in range(last + 1):
        is_luck = has_learnt and game.objects[game.options[index].thing].zone in _BY_LUCK
        if not is_luck and not _MOST_OTHERS < index < last and move_code(game, index) != move:
            _think_of(game, parent, chosen, index)
    if not is_blank(game, last):
        return
    if chosen != last:
        if parent == 0 and _is_new(search, mixed(deed_code(game, chosen), Way.SHUNS)):
            _add(game, line, Way.SHUNS, chosen, chosen)
    elif last > 1 and (parent == 0 or _ends_with(game, line, Way.SHUNS)):
        idea = mixed(deed_code(game, chosen) + parent if parent else move, Way.GOES_ON)
        if _is_new(search, idea):
            _add(game, line, Way.GOES_ON, chosen, chosen)


@kernel
def _think_of(game: Searched, parent: int, chosen: int, index: int) -> None:
    """A play is tried ahead of all others, and after them; one that is held back, as the last."""
    search, move, deed = game.search, move_code(game, index), deed_code(game, index)
    line, stops = search.trials[parent].line, is_blank(game, chosen)
    is_unheard_of = _is_new(search, deed) and not is_blank(game, index)
    if parent == 0 or is_unheard_of:
        is_early = game.now.question == Ask.ACT and not stops
        if _is_new(search, mixed(move, 0 if is_early else move_code(game, chosen))):
            _add(game, line, Way.TAKES, chosen, index)
    elif not stops or line.count == 0:
        return
    elif is_shunned(line, deed):
        is_held = _ends_with(game, line, Way.SHUNS) or _ends_with(game, line, Way.GOES_ON)
        if is_held and _is_new(search, mixed(deed, parent + len(Way))):
            _add(game, line, Way.TAKES, chosen, index)
    elif line.nudges[line.count - 1].move == move and _is_new(search, mixed(move, Way.REPEATS)):
        _add(game, line, Way.REPEATS, chosen, index)


@kernel
def _ends_with(game: Searched, line: Line, way: int) -> bool:
    """Whether the line ends with such a nudge, and this is a time to play."""
    is_time = game.now.question == Ask.ACT and line.count > 0
    return is_time and line.nudges[line.count - 1].way == way


@kernel
def _is_new(search: Search, code: int) -> bool:
    """True only the first time in a search."""
    for place in range(search.noted_count):
        if search.noted[place] == code:
            return False
    if search.noted_count == MOST_NOTED:
        return False
    search.noted[search.noted_count] = code
    search.noted_count += 1
    return True


@kernel
def _add(game: Searched, line: Line, way: int, chosen: int, index: int) -> None:
    search, option = game.search, game.options[index]
    if search.trial_count == MOST_TRIALS:
        return
    trial = search.trials[search.trial_count]
    search.trial_count += 1
    clear(trial)
    assign(trial.line, line)
    nudge = trial.line.nudges[line.count]
    trial.line.count, trial.is_running = line.count + 1, True
    nudge.way, nudge.times = way, 1 if way == Way.TAKES else _MOST_REPEATS
    nudge.instead_of = deed_code(game, chosen) if way == Way.SHUNS else move_code(game, chosen)
    nudge.move, nudge.question = move_code(game, index), game.now.question
    nudge.card, nudge.number = card_of(game, option.thing), min(option.number, 1 << 14)
