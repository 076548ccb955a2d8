"""A table on the core, whose replay is the compiled game with its journal on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, cast

from base.words import _
from simulator.core.state import Game
from simulator.engine.boards import Board
from simulator.engine.overlays import overlay
from simulator.engine.replays import Event
from simulator.engine.runner import Runner
from simulator.engine.state import Pile
from simulator.engine.tally import Tally


@dataclass(frozen=True)
class RecordedRunner(Runner):
    """Its entry returns whenever the journal has entries, and goes on when it is called again.

    An event's `card` is its subject, and `more` its other party and its detail.
    """

    own_list: Pile = field(kw_only=True)

    @property
    def decklist(self) -> Pile:
        return self.own_list

    def watch(self, game: int, watch: Callable[[Event], None]) -> int:
        return self._record(game, lambda events: [watch(event) for event in events])

    def tell(self, game: int, hear: Callable[[Event, str, Callable[[], Board]], None]) -> int:
        """What one step did to several things alike is one line, and all its lines one board."""

        def tell_step(events: list[Event]) -> None:
            drawn: list[Board] = []

            def board() -> Board:
                drawn[:] = drawn or [self.board()]
                return drawn[0]

            for line, alike in groupby(filter(None, map(self.sentence, events))):
                times = len(list(alike))
                repeated = _("{sentence} (×{times})").format(sentence=line, times=times)
                hear(events[0], repeated if times > 1 else line, board)

        return self._record(game, tell_step)

    def _record(self, game: int, hear: Callable[[list[Event]], object]) -> int:
        table = cast(Game, overlay(self.table))
        journal, now, counts = table.journal, table.now, cast(Any, table).counts
        journal.on = True
        while counts.games == 0:
            journal.count = 0
            self.entry(table, game, 1)
            turn = now.seats[now.active].turns
            events = [
                Event(turn, now.active - 1, each.what, it.subject, it.amount, (it.other, it.detail))
                for each in cast(Any, journal.entries)[: journal.count]
                for it in [each.event]
            ]
            if events:
                hear(events)
        (result,) = Tally.of(self.table.counts).examples
        return result
