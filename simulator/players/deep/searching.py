"""`deep` races other lines against its present one, and takes one up only on evidence.

All run in the same worlds, so luck mostly cancels. Those that fall behind are dropped early.
"""

from simulator.core.codes import Event
from simulator.core.events import write
from simulator.core.objects import is_active
from simulator.engine.kernels import kernel
from simulator.engine.records import assign, clear
from simulator.engine.state import Stream
from simulator.engine.streams import below
from simulator.players.deep.advice import is_open, restore, save
from simulator.players.deep.codes import question_code
from simulator.players.deep.lines import follow
from simulator.players.deep.playouts import play_out
from simulator.players.deep.records import MOST_NUDGES, Intent, Searched, Trial, Way

_MOST_TOLD = 4  # of the lines of one race, in a replay


@kernel
def forget_intents(game: Searched) -> None:
    """Before each game."""
    for player in range(len(game.search.intents)):
        game.search.intents[player].turn = 0


@kernel
def choose(game: Searched, chance: Stream) -> int:
    """The option that the player who is asked takes. The game is left as it was."""
    intent = game.search.intents[game.now.asked]
    if intent.turn != game.now.turn + 1:
        intent.turn = game.now.turn + 1
        intent.spent = intent.line.count = intent.foreseen_count = 0
    may_search = intent.spent < game.search.temper.turn_steps and is_open(game)
    if may_search and not _is_foreseen(game, intent):
        _search(game, intent, below(chance, 1 << 31))
    return follow(game, intent.line, intent.line.count)


@kernel
def _is_foreseen(game: Searched, intent: Intent) -> bool:
    code = question_code(game)
    place = 0
    while place < intent.foreseen_count and intent.foreseen[place] != code:
        place += 1
    return place < intent.foreseen_count


@kernel
def _search(game: Searched, intent: Intent, key: int) -> None:
    search, temper = game.search, game.search.temper
    _begin(game, intent, key)
    save(game)
    is_recorded, game.journal.on = game.journal.on, False
    told = 0
    for _ in range(temper.rounds):
        intent.foreseen_count = 0
        best = _race(game)
        game.journal.on, game.journal.count = is_recorded, told
        _tell(game, best)
        told, game.journal.on, game.journal.count = game.journal.count, False, 0
        if best == 0:
            break
        search.stats[4] += 1
        _take_up(game, best)
        intent.foreseen_count = 0
        if search.steps <= 0:
            break
    if intent.foreseen_count == 0:
        play_out(game, 0, 0, True)
    assign(intent.line, search.trials[0].line)
    intent.spent += temper.search_steps - search.steps
    game.journal.on, game.journal.count, game.horizon = is_recorded, told, 0
    restore(game)


@kernel
def _begin(game: Searched, intent: Intent, key: int) -> None:
    search, temper, now = game.search, game.search.temper, game.now
    search.stats[0] += 1
    search.me, search.turn, search.key = now.asked, now.turn, key
    search.steps, search.worlds = temper.search_steps, temper.worlds
    turns = temper.turns if is_active(game, now.asked) else temper.their_turns
    if now.turn == 0:
        turns, search.worlds = temper.opening_turns, temper.opening_worlds
    search.horizon = now.turn + 1 + turns + max(0, now.players - 2)
    search.noted_count, search.trial_count = 0, 1
    for slot in range(len(search.settled)):
        search.settled[slot] = -1
    line = search.trials[0].line
    line.count = 0
    for place in range(intent.line.count):
        if intent.line.nudges[place].times > 0:
            assign(line.nudges[line.count], intent.line.nudges[place])
            line.count += 1
    if line.count > 0:  # what has surprised it may have made the line a bad one
        plain = search.trials[1]
        clear(plain)
        plain.is_running, search.trial_count = True, 2


@kernel
def _race(game: Searched) -> int:
    """The trial that has shown itself better than the present line, or 0."""
    search, temper, best = game.search, game.search.temper, 0
    for world in range(search.worlds):
        bar, index = play_out(game, 0, world, world == 0), 1
        while index < search.trial_count:  # which grows, in the first world
            trial = search.trials[index]
            if trial.is_running and (world > 0 or search.steps > temper.search_steps // 3):
                gain = play_out(game, index, world, world == 0) - bar
                trial.worlds, trial.gain = trial.worlds + 1, trial.gain + gain
                trial.squares += gain * gain
            index += 1
        best = _thin_out(game, world + 1)
        is_clear = world >= 2 and _is_better(game, search.trials[best], temper.certainty)
        if best == 0 or is_clear or (search.steps <= 0 and world >= temper.knobs[5]):
            break
    doubt = temper.doubt if search.turn > 0 else temper.knobs[2]
    return best if best != 0 and _is_better(game, search.trials[best], doubt) else 0


@kernel
def _thin_out(game: Searched, worlds: int) -> int:
    """Gives the leader of those that are left, or 0."""
    search, temper, best, left = game.search, game.search.temper, 0, 0
    least = -temper.slack if worlds < temper.patience else -temper.knobs[3]
    if search.turn == 0:
        least = -temper.knobs[4]
    for index in range(1, search.trial_count):
        trial = search.trials[index]
        is_idle = trial.squares == 0 and worlds >= temper.knobs[0]
        trial.is_running &= trial.worlds == worlds and trial.gain > least and not is_idle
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


@kernel
def _take_up(game: Searched, best: int) -> None:
    """Other nudges that have done well are tried again, on top of it."""
    search, kept = game.search, 1
    line = search.trials[0].line
    before = line.count
    assign(line, search.trials[best].line)
    for index in range(1, search.trial_count):
        trial, again = search.trials[index], search.trials[kept]
        is_simple = trial.line.count == before + 1 and line.count < MOST_NUDGES
        if index != best and is_simple and trial.gain > search.temper.least_gain * trial.worlds:
            assign(search.following.nudges[0], trial.line.nudges[before])
            clear(again)
            assign(again.line, line)
            assign(again.line.nudges[line.count], search.following.nudges[0])
            again.line.count, again.is_running, kept = line.count + 1, True, kept + 1
    search.trial_count = kept


@kernel
def _tell(game: Searched, best: int) -> None:
    """The line that is taken up, and the others that stayed longest in the race."""
    search = game.search
    for _ in range(_MOST_TOLD if game.journal.on else 0):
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
