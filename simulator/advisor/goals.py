"""What a user wants of a deck, as a score for each game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from base.words import _, later
from simulator.engine.plan import Plan, Player, Want
from simulator.engine.sections import Unit, with_own_marks
from simulator.engine.state import LOST, MOST_TURNS

Marks = NDArray[Any]
Scores = NDArray[np.float64]


class Goal(Struct, frozen=True):
    id: str = "speed"
    wants: tuple[Want, ...] = ()  # to assemble
    turn: int = 0  # by when
    against: tuple[Plan, ...] = ()  # each is met in turn, at a table for two
    unwon_turn: int = MOST_TURNS + 1  # what a game that is not won sooner counts as, for speed
    opponent_player: Player | None = None  # None for the deck's own

    @property
    def measure(self) -> "Measure":
        return MEASURES[self.id]

    def scores(self, marks: Marks) -> Scores:
        """Higher is better, whatever the goal."""
        return np.asarray(self.measure.value(marks, self), np.float64) * self.measure.direction


@dataclass(frozen=True)
class Measure:
    aim: str
    label: str
    gain: str  # says how much better
    heading: str  # over a column of gains
    value: Callable[[Marks, Goal], NDArray[Any]]
    unit: Unit = "number"
    direction: int = 1  # -1 where less is better
    duel: bool = False  # whether an opponent plays, so that all of a card can count
    mirror: bool = False  # whether that opponent is the deck as it is

    def amount(self, gain: float, *, signed: bool = False) -> str:
        """A difference; of shares, in points."""
        sign = "+" if signed else ""
        number = f"{gain * 100:{sign}.2f}" if self.unit == "share" else f"{gain:{sign}.3f}"
        return with_own_marks(number)

    def said(self, gain: float) -> str:
        return _(self.gain).format(amount=self.amount(gain))


def _won(marks: Marks) -> NDArray[np.bool_]:
    return np.asarray((marks["result"] >= 1) & (marks["result"] <= MOST_TURNS))


MEASURES = {
    "speed": Measure(
        later("Win sooner"),
        later("Mean win turn"),
        later("wins {amount} turns sooner"),
        later("Turns sooner"),
        lambda marks, goal: np.where(_won(marks), marks["result"], LOST).clip(max=goal.unwon_turn),
        direction=-1,
    ),
    "curve": Measure(
        later("Play on curve"),
        later("Cost played in the first five turns"),
        later("plays {amount} more cost in the first five turns"),
        later("More cost played"),
        lambda marks, goal: marks["development"],
    ),
    "squad": Measure(
        later("Recruit a stronger squad"),
        later("Battles won against the deck as it is"),
        later("wins {amount} more battles of 100"),
        later("More battles of 100"),
        lambda marks, goal: _won(marks),
        unit="share",
        duel=True,
        mirror=True,
    ),
    "assemble": Measure(
        later("Assemble cards by a turn"),
        later("Games with the cards in time"),
        later("has the cards in time in {amount} more games of 100"),
        later("More games of 100"),
        lambda marks, goal: marks["assembled"] & (marks["assembled_on"] <= goal.turn),
        unit="share",
    ),
    "gauntlet": Measure(
        later("Beat other decks"),
        later("Win rate"),
        later("wins {amount} more games of 100"),
        later("More games of 100"),
        lambda marks, goal: _won(marks),
        unit="share",
        duel=True,
    ),
}
