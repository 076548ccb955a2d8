"""The one interface that every game's simulator offers."""

import inspect
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

import msgspec

from cards.games.game import Game
from decks.lists import DeckList, Entry, Zone
from deckwright.errors import UserError
from simulator.engine import reports
from simulator.engine.coverage import Coverage, Unplayed
from simulator.engine.estimates import Json
from simulator.engine.plan import LARGEST_SEED, MOST_GAMES, Plan, PlanCard
from simulator.engine.replays import Replay
from simulator.engine.sections import Section
from simulator.engine.sources import cache_folder
from simulator.engine.state import MOST_CARDS, MOST_WANTS
from simulator.engine.tally import Tally

if TYPE_CHECKING:
    from decks.formats import Format


@dataclass(frozen=True)
class Phrase:
    """An effect that a user can give a card: a sentence that the game's compiler understands."""

    label: str
    sentence: str  # may hold {n}


@dataclass(frozen=True)
class KeepAdvice:
    """What a form says of the game's keep rule."""

    default: str  # a sentence
    example: tuple[str, ...]  # wants, as a user writes them: "t:land>=2"


class Simulation(ABC):
    """Only `play`, `replay` and `warm_up` import Numba."""

    game: ClassVar[Game]
    phrases: ClassVar[tuple[Phrase, ...]]
    keep_rule: ClassVar[KeepAdvice | None] = None  # None where the game has no mulligan
    chunk_games: ClassVar[int] = 20_000  # about a fifth of a second's worth on one core

    @abstractmethod
    def check_deck(self, plan: Plan) -> None:
        """Raise UserError for a deck that this game's kernels cannot play."""

    @abstractmethod
    def unplayed(self, line: PlanCard) -> Unplayed:
        """What the compiler leaves out of one card."""

    @abstractmethod
    def play(self, plan: Plan, first: int, count: int) -> Tally:
        """Play `count` games from number `first`, without the GIL."""

    @abstractmethod
    def replay(self, plan: Plan, game: int) -> Replay:
        """Play one game again, and say what happened."""

    @abstractmethod
    def details(self, plan: Plan, tally: Tally) -> Json:
        """This game's own keys of the report."""

    @abstractmethod
    def sections(self, report: Json) -> list[Section]:
        """The whole report, ready to draw. It may have been through JSON."""

    @abstractmethod
    def cards_seen(self, format: "Format", turn: int, on_the_draw: bool) -> int:
        """The cards drawn by a turn, with no mulligan. Turn 0 is the opening hand."""

    @abstractmethod
    def warm_up(self) -> None:
        """Compile the kernels, or load them from the cache. Processes may call it together."""

    def is_compiled(self) -> bool:
        """Whether `warm_up` would only have to load."""
        return any(cache_folder(Path(inspect.getfile(type(self))).parent).rglob("*.nbc"))

    def library(self, deck: DeckList) -> tuple[Entry, ...]:
        """The cards that are shuffled and drawn from."""
        return deck.within(Zone.MAIN)

    def extra_odds(self, deck: DeckList) -> list[Section]:
        """Exact odds that only this game has."""
        return []

    def check(self, plan: Plan) -> None:
        """Raise UserError if the plan cannot be played. Kernels are safe for any that can."""
        if not 1 <= plan.games <= MOST_GAMES:
            raise UserError(f"The number of games must be from 1 to {MOST_GAMES:,}.")
        if not 0 <= plan.seed <= LARGEST_SEED:
            raise UserError(f"The seed must be from 0 to {LARGEST_SEED}.")
        for line in plan.cards:
            if line.card.game != self.game.id:
                raise UserError(f"“{line.card.name}” is not a {self.game.name} card.")
            if line.count < 1:
                raise UserError(f"The deck needs at least one copy of “{line.card.name}”.")
        if (size := sum(line.count for line in plan.cards)) > MOST_CARDS:
            raise UserError(f"The simulator plays up to {MOST_CARDS} cards; this deck has {size}.")
        if plan.keep and self.keep_rule is None:
            raise UserError(f"{self.game.name} has no mulligan, so it takes no keep rule.")
        if len(plan.keep or ()) > MOST_WANTS:
            raise UserError(f"A keep rule can have up to {MOST_WANTS} wants.")
        self.check_deck(plan)

    def check_replay(self, plan: Plan, game: int) -> None:
        self.check(plan)
        if not 0 <= game < MOST_GAMES:
            raise UserError(f"A game's number must be from 0 to {MOST_GAMES - 1:,}.")

    def coverage(self, plan: Plan) -> Coverage:
        return Coverage.of((line, self.unplayed(line)) for line in plan.cards)

    def report(self, plan: Plan, tally: Tally, seconds: float) -> Json:
        """The result of the games in the tally, which may be only some of the plan's."""
        return {
            "deck": plan.deck,
            "format": plan.house_id or plan.format,
            "games": tally.games,
            "seed": plan.seed,
            "on_the_draw": plan.on_the_draw,
            "win_turn": reports.win_turn(tally),
            "examples": reports.examples(tally),
            **self.details(plan, tally),
            "coverage": msgspec.json.decode(msgspec.json.encode(self.coverage(plan))),
            "seconds": round(seconds, 6),
        }
