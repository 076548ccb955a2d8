"""`deep`: plays by its present line, and searches for a better one whenever it is surprised."""

from simulator.core.objects import is_active
from simulator.engine.kernels import kernel
from simulator.engine.records import assign, clear
from simulator.engine.state import Stream
from simulator.engine.streams import below
from simulator.players.deep.advice import is_open, restore, save
from simulator.players.deep.codes import question_code
from simulator.players.deep.lines import follow
from simulator.players.deep.playouts import play_out
from simulator.players.deep.racing import race
from simulator.players.deep.records import MOST_NUDGES, Intent, Occasion, Searched
from simulator.players.deep.telling import tell_race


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
    temper = game.search.tempers[_occasion(game)]
    if intent.spent < temper.turn_steps and is_open(game) and not _is_foreseen(game, intent):
        assign(game.search.temper, temper)
        _search(game, intent, below(chance, 1 << 31))
    return follow(game, intent.line, intent.line.count)


@kernel
def _occasion(game: Searched) -> int:
    if game.now.turn == 0:
        return Occasion.OPENING
    return Occasion.OWN_TURN if is_active(game, game.now.asked) else Occasion.THEIR_TURN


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
    journal, is_recorded, told = game.journal, game.journal.on, 0
    for _ in range(temper.rounds):
        journal.on, journal.count, intent.foreseen_count = False, 0, 0
        best = race(game)
        if is_recorded:
            journal.on, journal.count = True, told
            tell_race(game, best)
            journal.on, journal.count, told = False, 0, journal.count
        if best == 0:
            break
        _take_up(game, best)
        intent.foreseen_count = 0
        if search.steps <= 0:
            break
    if intent.foreseen_count == 0:
        play_out(game, 0, 0, True)  # to foresee where the new line leads
    assign(intent.line, search.trials[0].line)
    intent.spent += temper.search_steps - search.steps
    journal.on, journal.count, game.horizon = is_recorded, told, 0
    restore(game)


@kernel
def _begin(game: Searched, intent: Intent, key: int) -> None:
    search, temper, now = game.search, game.search.temper, game.now
    search.me, search.turn, search.key, search.steps = now.asked, now.turn, key, temper.search_steps
    search.horizon = now.turn + 1 + temper.turns + now.players - 2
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
