"""Writing down what happens: events for a replay, results for a tally, marks for comparisons."""

from simulator.engine.kernels import compiled_as, kernel
from simulator.engine.replays import Event, watcher
from simulator.engine.state import MARKED_GAMES, ROWS_A_WORD, Counts, Log


@kernel
def begin_turn(log: Log, turn: int, seat: int) -> None:
    """Turn 0 is the set-up."""
    log.turn = turn
    log.seat = seat


@compiled_as(None)
def note(log: Log, what: int, card: int, amount: int, *more: int) -> None:
    """Say what has just happened. Compiled, this is nothing: only a replay listens."""
    if watch := watcher.get():
        turn, seat = int(log.turn), int(log.seat)
        watch(Event(turn, seat, int(what), int(card), int(amount), tuple(map(int, more))))


@kernel
def come_by(log: Log, card: int) -> None:
    """Seat 0 has a card that was in its deck. On turn 0, that is a card of the hand it kept."""
    marks = log.marks
    if not marks.on:
        return
    mark = marks.games[marks.count]
    if log.turn == 0:
        mark.opened[card // ROWS_A_WORD] |= 1 << card % ROWS_A_WORD
    lacking = False
    for want in range(marks.goal.wants):
        marks.held[want] += (marks.goal.wanted_by[card] >> want) & 1
        lacking |= marks.held[want] < marks.goal.at_least[want]
    if not lacking and not mark.assembled:
        mark.assembled = True
        mark.assembled_on = log.turn


@kernel
def develop(log: Log, points: int) -> None:
    """Add to how well seat 0 has started: see `Mark.development`."""
    if log.marks.on:
        log.marks.games[log.marks.count].development += points


@kernel
def count_game(counts: Counts, log: Log, game: int, result: int) -> None:
    """Count a game that seat 0 won on a turn from 1 to MOST_TURNS, or with another result."""
    if counts.results[result] == 0:
        counts.examples[result] = game
    counts.results[result] += 1
    counts.games += 1
    marks = log.marks
    if marks.on:
        marks.games[marks.count].result = result
        marks.count += 1
        marks.on = marks.count < MARKED_GAMES
        for want in range(marks.goal.wants):
            marks.held[want] = 0


@kernel
def count_duel(counts: Counts, log: Log, game: int, result: int, went_first: bool) -> None:
    """Count a duel that seat 0 won on a turn from 1 to MOST_TURNS, or that is LOST or DRAWN."""
    count_game(counts, log, game, result)
    counts.results_going_first[result] += went_first
