"""Writing down what happens: events for a replay, and results for a tally."""

from simulator.engine.kernels import kernel
from simulator.engine.state import MOST_EVENTS, Counts, Log


@kernel
def begin_turn(log: Log, turn: int, seat: int) -> None:
    """Turn 0 is the set-up."""
    log.turn = turn
    log.seat = seat


@kernel
def note(log: Log, what: int, card: int, amount: int) -> None:
    if log.on and log.count < MOST_EVENTS:
        event = log.events[log.count]
        event.turn = log.turn
        event.seat = log.seat
        event.what = what
        event.card = card
        event.amount = amount
        log.count += 1


@kernel
def count_game(counts: Counts, game: int, win_turn: int) -> None:
    """Count a game that was won on a turn from 1 to MOST_TURNS, or is UNFINISHED."""
    if counts.win_turns[win_turn] == 0:
        counts.examples[win_turn] = game
    counts.win_turns[win_turn] += 1
    counts.games += 1
