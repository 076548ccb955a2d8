"""Races other lines against the present one, which gives way only on evidence.

All run in the same worlds, so luck mostly cancels. Those that fall behind are dropped early.
"""

from simulator.engine.kernels import kernel
from simulator.players.deep.playouts import play_out
from simulator.players.deep.records import SURE, Searched, Trial

_FEWEST_WORLDS = 3  # that are evidence


@kernel
def race(game: Searched) -> int:
    """The trial that has shown itself better than the present line, or 0."""
    search, temper, best = game.search, game.search.temper, 0
    for world in range(temper.worlds):
        bar, index = play_out(game, 0, world, world == 0), 1
        while index < search.trial_count:  # which grows, in the first world
            trial = search.trials[index]
            if trial.is_running and (world > 0 or search.steps > temper.search_steps // 3):
                gain = play_out(game, index, world, world == 0) - bar
                trial.worlds, trial.gain = trial.worlds + 1, trial.gain + gain
                trial.squares += gain * gain
                trial.is_running = trial.squares > 0 or bar <= -SURE  # else it changes nothing
            index += 1
        best = _thin_out(game, world + 1)
        may_end = search.steps <= 0 or _is_better(game, search.trials[best], temper.certainty)
        if best == 0 or (may_end and world + 1 >= _FEWEST_WORLDS):
            break
    return best if best != 0 and _is_better(game, search.trials[best], temper.doubt) else 0


@kernel
def _thin_out(game: Searched, worlds: int) -> int:
    """Gives the leader of those that are left, or 0."""
    search, temper, best, left = game.search, game.search.temper, 0, 0
    least = -temper.slack if worlds < temper.patience else 0
    for index in range(1, search.trial_count):
        trial = search.trials[index]
        trial.is_running &= trial.worlds == worlds and trial.gain > least
        left += trial.is_running
        if trial.is_running and (best == 0 or trial.gain > search.trials[best].gain):
            best = index
    for _ in range(left - max(2, temper.width // worlds)):
        worst = best
        for index in range(1, search.trial_count):
            trial = search.trials[index]
            if trial.is_running and trial.gain <= search.trials[worst].gain:
                worst = index
        search.trials[worst].is_running = False
    return best


@kernel
def _is_better(game: Searched, trial: Trial, tenths: int) -> bool:
    """By Student's test."""
    worlds, gain = trial.worlds, trial.gain
    if gain <= game.search.temper.least_gain * worlds:
        return False
    spread = worlds * trial.squares - gain * gain
    return 100 * gain * gain * (worlds - 1) >= tenths * tenths * spread
