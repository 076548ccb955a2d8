"""The one interface that every game's simulator offers."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

import msgspec

from base.errors import UserError
from base.progress import Progress
from base.words import _
from cards.facts import CardFacts
from cards.games.game import Game
from decks.decklist import DeckList, Entry, Zone
from decks.formats.verdicts import Caution
from simulator.engine import duels, preparing, reports, trust
from simulator.engine.coverage import Coverage, Unplayed
from simulator.engine.estimates import Json
from simulator.engine.matches import playing as matches
from simulator.engine.matches import reporting as match_reports
from simulator.engine.matches.sideboarding import sided, swaps_of
from simulator.engine.plan import LARGEST_SEED, MOST_GAMES, Plan, PlanCard, Player
from simulator.engine.replays import Replay
from simulator.engine.runner import Runner
from simulator.engine.sections import Section
from simulator.engine.sources import is_cached
from simulator.engine.state import MOST_CARDS, MOST_WANTS
from simulator.engine.tally import Tally

if TYPE_CHECKING:
    from decks.formats import Format

POD_OPPONENTS = (2, 3)

_CHUNK_OF_DEEP = 4  # games, which take up to a second
_DUELS_A_POD = 10  # in the time that they take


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


@dataclass(frozen=True)
class Setting:
    """A number that groups vary, or a switch: one that runs from 0 to 1."""

    key: str
    label: str
    default: int
    least: int = 0
    most: int = 1

    def of(self, plan: Plan) -> int:
        return plan.settings.get(self.key, self.default)


@dataclass(frozen=True)
class Mix:
    """A balance that a deck builder tunes: copies of these cards, traded against those."""

    label: str  # of `these`: "Lands"
    these: frozenset[str]  # keys of the main deck's cards
    those: frozenset[str]


class Simulation(ABC):
    """Only `runner_for`, `warm_up` and what plays may call an entry: a web process calls none."""

    game: ClassVar[Game]
    phrases: ClassVar[tuple[Phrase, ...]]
    has_scripts: ClassVar[bool] = False  # a user's own effects are a script, and not English
    entries: ClassVar[tuple[str, ...]]  # those that `warm_up` compiles, as `module.function`
    keep_rule: ClassVar[KeepAdvice | None] = None  # None where the game has no mulligan
    chunk_games: ClassVar[int] = 20_000  # about a fifth of a second's worth on one core
    chunk_duels: ClassVar[int] = 2_000  # likewise
    players: ClassVar[tuple[Player, ...]] = ("quick", "random")
    land_share: ClassVar[float] = 0  # of a usual deck: the cards that are not `on_curve`
    proven_duels: ClassVar[bool] = True  # false where win rates are known not to follow real ones

    @abstractmethod
    def check_deck(self, plan: Plan) -> None:
        """Raise UserError for a plan, other seats and all, that this game's kernels cannot play."""

    @abstractmethod
    def unplayed(self, line: PlanCard, *, duel: bool = False) -> Unplayed:
        """What the compiler leaves out of one card. More of its text matters in a duel."""

    @abstractmethod
    def runner_for(self, plan: Plan) -> Runner:
        """A fresh table for a plan that has passed `check`."""

    @abstractmethod
    def details(self, plan: Plan, tally: Tally) -> Json:
        """This game's own keys of the report."""

    @abstractmethod
    def goldfish_sections(self, report: Json) -> list[Section]:
        """A goldfish's whole report, ready to draw."""

    def duel_sections(self, report: Json) -> list[Section]:
        """What this game adds to the win rates and coverage that every duel's report has."""
        return []

    def most_opponents(self, format_id: str) -> int:
        """How many other decks may sit at a table of this built-in format."""
        return 1

    def has_pods(self, format_id: str) -> bool:
        """Whether this built-in format seats more than that, if a pod is asked for."""
        return False

    def opposing_format(self, format: "Format") -> "Format":
        """The format that the other seats' decks are read and judged in."""
        return format

    def settings(self, format_id: str) -> tuple[Setting, ...]:
        """What a user may vary in duels of this built-in format."""
        return ()

    @abstractmethod
    def cards_seen(self, format: "Format", turn: int, on_the_draw: bool) -> int:
        """The cards drawn by a turn, with no mulligan. Turn 0 is the opening hand."""

    @abstractmethod
    def warm_up(self) -> None:
        """Compile the kernels, or load them from the cache. Processes may call it together."""

    def chunk_size(self, plan: Plan) -> int:
        usual = self.chunk_duels if plan.against else self.chunk_games
        games = _CHUNK_OF_DEEP if plan.looks_ahead else usual
        return max(1, games // (_DUELS_A_POD if plan.pod else plan.best_of))

    def is_compiled(self) -> bool:
        """Whether `warm_up` would only have to load."""
        return is_cached(self.package, self.entries)

    def compiling(self, progress: Progress) -> AbstractContextManager[None]:
        """Kernels that compile within this block say how far they are, to other processes too."""
        return preparing.watching(self.package, self.entries, self.game.name, progress)

    @property
    def package(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    def own_text(self, card: CardFacts) -> str:
        """What a user starts from, to write a card's effects."""
        return card.text

    def check_own_text(self, line: PlanCard) -> None:  # noqa: B027
        """Raise UserError for effects that are not to be saved."""

    def own_text_help(self, line: PlanCard) -> list[Section]:
        """What is shown below the form for them."""
        return []

    def library(self, deck: DeckList) -> tuple[Entry, ...]:
        """The cards that are shuffled and drawn from."""
        return deck.within(Zone.MAIN)

    def starting_hand(self, deck: DeckList) -> tuple[Entry, ...]:
        """The cards that start in the hand, each in place of one that is drawn."""
        return ()

    def sideboard_in_reach(self, plan: Plan) -> tuple[PlanCard, ...]:
        """The cards of the sideboard that could come into a game."""
        return ()

    def cautions(self, seat: Plan) -> list[Caution]:
        """What a report should say of a deck, though its figures can be relied on."""
        return []

    def mixes(self, plan: Plan) -> list[Mix]:
        """The balances that decide this deck's mana."""
        return []

    def colors_of(self, card: CardFacts) -> tuple[str, ...]:
        """The colours that a deck must play to have a use for the card."""
        return card.colors

    def extra_odds(self, deck: DeckList) -> list[Section]:
        """Exact odds that only this game has."""
        return []

    def check(self, plan: Plan) -> None:
        """Raise UserError if the plan cannot be played. Kernels are safe for any that can."""
        if not 1 <= plan.games <= MOST_GAMES:
            message = _("The number of games must be from 1 to {most:,}.")
            raise UserError(message.format(most=MOST_GAMES))
        if not 0 <= plan.seed <= LARGEST_SEED:
            raise UserError(_("The seed must be from 0 to {most}.").format(most=LARGEST_SEED))
        self._check_opponents(plan)
        self._check_match(plan)
        self._check_settings(plan)
        for seat in plan.seats:
            self._check_seat(seat)
        self.check_deck(plan)

    def _check_opponents(self, plan: Plan) -> None:
        given, most = len(plan.against), self.most_opponents(plan.format)
        if plan.pod and not self.has_pods(plan.format):
            message = _("{format} is not played in pods.")
            raise UserError(message.format(format=plan.table_format.name))
        if plan.pod and given not in POD_OPPONENTS:
            message = _("A pod takes two or three opposing decks, not {given}.")
            raise UserError(message.format(given=given))
        if not plan.pod and given > most:
            message = _("Opposing decks in this format: {most} at most, not {given}.")
            if self.has_pods(plan.format):
                message = _("A duel takes one opposing deck, not {given}; ask for a pod.")
            raise UserError(message.format(most=most, given=given))

    def _check_match(self, plan: Plan) -> None:
        if plan.best_of not in (1, matches.GAMES):
            raise UserError(
                _("A match is the best of 1 or of 3, not of {games}.").format(games=plan.best_of)
            )
        if plan.best_of == 1:
            if plan.swaps is not None:
                raise UserError(_("A sideboard plan applies to the best of 3 only."))
        elif (
            len(plan.against) != 1 or self.opposing_format(plan.table_format).base_id != plan.format
        ):
            raise UserError(_("A match is played against one other deck of the same kind."))

    def _check_settings(self, plan: Plan) -> None:
        known = {each.key: each for each in self.settings(plan.format)}
        if plan.settings and not plan.against:
            raise UserError(_("Settings apply to games against other decks only."))
        for key, value in plan.settings.items():
            if not (setting := known.get(key)):
                message = _("This format has no setting “{key}”; it has: {known}.")
                raise UserError(message.format(key=key, known=", ".join(known) or _("none")))
            if not setting.least <= value <= setting.most:
                message = _("The setting “{key}” must be from {least} to {most}.")
                raise UserError(message.format(key=key, least=setting.least, most=setting.most))

    def _check_seat(self, seat: Plan) -> None:
        game = self.game.name
        if seat.player not in self.players:
            message = _("{game} has no player “{player}”; it has: {known}.")
            known = ", ".join(self.players)
            raise UserError(message.format(game=game, player=seat.player, known=known))
        for line in seat.cards:
            if line.card.game != self.game.id:
                message = _("“{card}” is not a {game} card.")
                raise UserError(message.format(card=line.card.name, game=game))
            if line.count < 1:
                message = _("The deck needs at least one copy of “{card}”.")
                raise UserError(message.format(card=line.card.name))
        if (size := sum(line.count for line in seat.cards)) > MOST_CARDS:
            message = _("The simulator plays up to {most} cards; this deck has {size}.")
            raise UserError(message.format(most=MOST_CARDS, size=size))
        if seat.keep and self.keep_rule is None:
            message = _("{game} has no mulligan, so it takes no keep rule.")
            raise UserError(message.format(game=game))
        if len(seat.keep or ()) > MOST_WANTS:
            raise UserError(_("A keep rule can have up to {most} wants.").format(most=MOST_WANTS))

    def get_ready(self, plan: Plan, progress: Progress) -> None:
        """Load or compile what the plan needs, which is not time spent playing."""
        progress(_("Preparing the simulator (the first time, it has to compile)"))
        with self.compiling(progress):
            self.play(plan, 0, 0)
        if plan.best_of > 1:
            progress(_("Finding sideboard plans"))
            swaps_of(self, plan)

    def play(self, plan: Plan, first: int, count: int) -> Tally:
        """Play `count` games, or matches, from number `first`, without the GIL."""
        self.check(plan)
        if plan.best_of > 1:
            return matches.play(self, plan, first, count)
        return self.play_at(self.runner_for(plan), plan, first, count)

    def play_at(self, runner: Runner, plan: Plan, first: int, count: int) -> Tally:
        """All that a report counts, at a table that is laid out already."""
        self.count_hands(runner, plan, first, count)
        return runner.play(first, count)

    def count_hands(self, runner: Runner, plan: Plan, first: int, count: int) -> None:  # noqa: B027
        """What the game counts of these deals apart from playing them."""

    def replay(self, plan: Plan, game: int, *, boards: bool = False) -> Replay:
        """Play one game again, and say what happened."""
        self.check(plan)
        if not 0 <= game < MOST_GAMES:
            message = _("A game's number must be from 0 to {most:,}.")
            raise UserError(message.format(most=MOST_GAMES - 1))
        if plan.best_of > 1:
            return matches.replay(self, plan, game, boards=boards)
        return self.runner_for(plan).replay(game, boards=boards)

    def coverage(self, plan: Plan, *, duel: bool = False) -> Coverage:
        return Coverage.of((line, self.unplayed(line, duel=duel)) for line in plan.cards)

    def doubts(self, seats: Sequence[Plan], *, duel: bool) -> list[Caution]:
        """Why these decks' win turns and win rates cannot be relied on, if they cannot."""
        found = [] if self.proven_duels or not duel else [trust.unproven_win_rate()]
        for seat in seats:
            coverage = self.coverage(seat, duel=duel)
            leaders = {line.card.key for line in seat.within(*trust.LEADERS)}
            unplayed = [card.name for card in coverage.unmodelled if card.key in leaders]
            found += trust.doubts_of_deck(seat.deck, coverage.modelled, coverage.total, unplayed)
        return found

    def report(self, plan: Plan, tally: Tally, seconds: float) -> Json:
        """The result of the games in the tally, which may be only some of the plan's."""
        mine, *theirs = (
            msgspec.json.decode(msgspec.json.encode(self.coverage(seat, duel=bool(plan.against))))
            for seat in plan.seats
        )
        cut_short = sum(tally.row("outgrown")) + tally.at("later_outgrown")
        games = tally.games + sum(tally.row("later_games"))
        after_swaps = (sided(seat, seat.swaps) for seat in plan.seats if seat.swaps)
        doubts = self.doubts([*plan.seats, *after_swaps], duel=bool(plan.against))
        doubts += trust.doubts_of_games(cut_short, games)
        report = {
            "deck": plan.deck,
            "format": plan.house_id or plan.format,
            "games": tally.games,
            "seed": plan.seed,
            "on_the_draw": plan.on_the_draw,
            "player": plan.player,
            "win_turn": reports.win_turn(tally),
            "examples": reports.examples(tally),
            "on_curve_share": reports.on_curve_share(tally),
            "coverage": mine,
            "seconds": round(seconds, 6),
            **trust.verdict(doubts, (each for seat in plan.seats for each in self.cautions(seat))),
        }
        if plan.against:
            report |= {"duel": duels.outcomes(tally), "pod": plan.pod, "best_of": plan.best_of}
            report["settings"] = {each.key: each.of(plan) for each in self.settings(plan.format)}
            report["against"] = [
                {"deck": seat.deck, "player": seat.player, "coverage": coverage}
                for seat, coverage in zip(plan.against, theirs, strict=True)
            ]
        if plan.best_of > 1:
            report |= match_reports.details(self, plan, tally)
        return report | self.details(plan, tally)

    def sections(self, report: Json) -> list[Section]:
        """The whole report, ready to draw. It may have been through JSON."""
        if "duel" in report:
            return duels.sections(report, self.duel_sections(report))
        return self.goldfish_sections(report)
