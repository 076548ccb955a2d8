"""A table on the core, whose replay is the compiled game with its journal on."""

from collections import Counter
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import Any, cast

from msgspec.structs import replace

from base.words import _
from simulator.core import capacities
from simulator.core.state import Game
from simulator.engine.boards import Board
from simulator.engine.overlays import overlay
from simulator.engine.replays import Event, Replay
from simulator.engine.runner import Runner
from simulator.engine.state import Pile
from simulator.engine.tally import Tally


@dataclass(frozen=True)
class RecordedRunner(Runner):
    """Its entry returns whenever the journal has entries, and goes on when it is called again.

    An event's `card` is its subject, and `more` its other party and its detail.
    """

    own_list: Pile = field(kw_only=True)
    unordered: Container[int] = ()  # the events of which a step tells like with like

    @property
    def decklist(self) -> Pile:
        return self.own_list

    def watch(self, game: int, watch: Callable[[Event], None]) -> int:
        def watch_step(events: list[Event]) -> None:
            for event in events:
                watch(event)

        return self._record(game, watch_step)

    def tell(self, game: int, hear: Callable[[Event, str, Callable[[], Board]], None]) -> int:
        """All the lines of one step have one board."""

        def tell_step(events: list[Event]) -> None:
            board = cache(self.board)
            told = [(event, line) for event in events if (line := self.sentence(event))]
            for what, kin in groupby(told, lambda each: each[0].what):
                first, lines = zip(*kin, strict=True)
                for line in Counter(lines).elements() if what in self.unordered else lines:
                    hear(first[0], line, board)

        return self._record(game, tell_step)

    def replay(self, game: int, *, boards: bool = False) -> Replay:
        """A line that is repeated is said once, with the board after the last of them."""
        whole = super().replay(game, boards=boards)
        turns, ends, place = [], [], -1
        for turn in whole.turns:
            lines = []
            for line, alike in groupby(turn.lines):
                times = len(list(alike))
                repeated = _("{sentence} (×{times})").format(sentence=line, times=times)
                lines.append(repeated if times > 1 else line)
                ends.append(place := place + times)
            turns.append(replace(turn, lines=tuple(lines)))
        kept = tuple(whole.boards[end] for end in ends) if boards else ()
        verdict = capacities.verdict(cast(Game, self.table).now.outgrown)
        return replace(whole, turns=tuple(turns), boards=kept, verdict=verdict)

    def _record(self, game: int, hear: Callable[[list[Event]], None]) -> int:
        table = cast(Game, overlay(self.table))
        journal, now, counts = table.journal, table.now, cast(Any, table).counts
        journal.on = True

        def seat(subject: int) -> int:
            """Before the first turn, each team has a set-up of its own."""
            team = now.seats[table.objects[subject].controller].team
            return (now.active if now.turn or not team else team) - 1

        while counts.games == 0:
            journal.count = 0
            self.entry(table, game, 1)
            turn = now.seats[now.active].turns
            events = [
                Event(
                    turn, seat(it.subject), each.what, it.subject, it.amount, (it.other, it.detail)
                )
                for each in cast(Any, journal.entries)[: journal.count]
                for it in [each.event]
            ]
            if events:
                hear(events)
        (result,) = Tally.of(self.table.counts).examples
        return result
