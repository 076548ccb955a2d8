"""One game's log, as turns that a player can read."""

from collections.abc import Callable
from itertools import groupby

from msgspec import Struct

from simulator.engine.state import MOST_EVENTS, Event, Log


class Turn(Struct, frozen=True):
    number: int  # 0 is the set-up
    seat: int  # 0 is the deck that is simulated
    lines: tuple[str, ...]

    @property
    def heading(self) -> str:
        if self.number == 0:
            return "Opponent's set-up" if self.seat else "Set-up"
        return f"Opponent's turn {self.number}" if self.seat else f"Turn {self.number}"


class Replay(Struct, frozen=True):
    game: int
    win_turn: int | None
    turns: tuple[Turn, ...]
    cut_short: bool = False  # the game went on after the log was full


def read_log(log: Log, game: int, win_turn: int, sentence: Callable[[Event], str]) -> Replay:
    events = [log.events[index] for index in range(log.count)]
    turns = tuple(
        Turn(int(turn), int(seat), tuple(map(sentence, group)))
        for (turn, seat), group in groupby(events, lambda event: (event.turn, event.seat))
    )
    return Replay(game, int(win_turn) or None, turns, cut_short=len(events) == MOST_EVENTS)
