"""Thinks of further lines while one is played out.

From the present line, each other option is an idea. From any other, only one that nothing has
offered before is: so a play is tried with its targets, and with what it makes possible. That is
how a combo is found.
"""

from simulator.core.codes import Ask, Zone
from simulator.engine.kernels import kernel
from simulator.engine.records import assign, clear
from simulator.players.deep.codes import card_of, deed_code, is_blank, mixed, move_code
from simulator.players.deep.records import (
    MOST_NOTED,
    MOST_NUDGES,
    MOST_TRIALS,
    Line,
    Search,
    Searched,
    Way,
)

_BY_LUCK = (Zone.LIBRARY, Zone.HAND, Zone.EXILE)
_MOST_REPEATS = 40
_MOST_OTHERS = 16  # of one question's options, beside the last


@kernel
def think_of_others(game: Searched, parent: int, chosen: int, has_learnt: bool) -> None:
    """In place of the option that a trial's line has chosen."""
    search, last = game.search, game.now.option_count - 1
    line, stops = search.trials[parent].line, is_blank(game, chosen)
    if line.count == MOST_NUDGES:
        return
    is_new(search, deed_code(game, chosen))
    for index in range(last + 1):
        is_luck = has_learnt and game.objects[game.options[index].thing].zone in _BY_LUCK
        if index == chosen or is_luck or (_MOST_OTHERS < index < last):
            continue
        move, deed = move_code(game, index), deed_code(game, index)
        is_unheard_of = is_new(search, deed)
        if move == move_code(game, chosen):
            continue
        if parent == 0 or (is_unheard_of and not is_blank(game, index)):
            is_early = game.now.question == Ask.ACT and not stops
            if is_new(search, mixed(move, 0 if is_early else move_code(game, chosen))):
                _add(game, line, Way.TAKES, chosen, index)
        elif stops and _was_just_taken(line, move) and is_new(search, mixed(move, Way.REPEATS)):
            _add(game, line, Way.REPEATS, chosen, index)
    if parent != 0 or not is_blank(game, last):
        return
    if not stops and is_new(search, mixed(deed_code(game, chosen), Way.SHUNS)):
        _add(game, line, Way.SHUNS, chosen, chosen)
    if stops and last > 1 and is_new(search, mixed(move_code(game, chosen), Way.GOES_ON)):
        _add(game, line, Way.GOES_ON, chosen, chosen)


@kernel
def _was_just_taken(line: Line, move: int) -> bool:
    return line.count > 0 and line.nudges[line.count - 1].move == move


@kernel
def is_new(search: Search, code: int) -> bool:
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
