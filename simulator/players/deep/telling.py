"""Writes in a replay's journal which lines were weighed."""

from simulator.core.codes import Event
from simulator.core.events import write
from simulator.engine.kernels import kernel
from simulator.players.deep.records import Searched, Trial, Way

_MOST_TOLD = 3  # of the lines that lost a race


@kernel
def tell_race(game: Searched, best: int) -> None:
    """The line that is taken up, and the others that stayed longest in the race."""
    search = game.search
    for _ in range(_MOST_TOLD):
        longest = 0
        for index in range(1, search.trial_count):
            trial = search.trials[index]
            is_longer = longest == 0 or trial.worlds > search.trials[longest].worlds
            if index != best and trial.squares > 0 and is_longer:
                longest = index
        if longest != 0:
            _tell_of(game, search.trials[longest], Event.WEIGHS)
            search.trials[longest].squares = 0
    if best != 0:
        _tell_of(game, search.trials[best], Event.PREFERS)


@kernel
def _tell_of(game: Searched, trial: Trial, what: int) -> None:
    """An entry for each nudge that is new, and then one for their gain."""
    line, me = trial.line, game.search.me
    for place in range(min(game.search.trials[0].line.count, line.count), line.count):
        nudge = line.nudges[place]
        write(
            game, Event.NUDGES, me, nudge.card, nudge.number, nudge.question * len(Way) + nudge.way
        )
    write(game, what, me, trial.worlds, int(trial.gain / trial.worlds), 0)
