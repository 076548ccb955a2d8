"""One question about one deck, frozen so that a worker can answer it later."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self, cast

from msgspec import Struct, structs

from base.accounts.models import User
from base.errors import UserError
from base.progress import Progress, silent
from base.words import _
from cards.games import AnyCard
from decks.decklist import DeckList, Entry, Zone
from decks.formats import Format
from decks.formats.verdicts import Caution
from decks.legality.of_decks import Judge
from decks.legality.search_keywords import deck_scope
from decks.user_formats import format_named
from simulator.advisor.bench import ALL_CORES, Bench, Cores
from simulator.advisor.goals import MEASURES, Goal
from simulator.advisor.locks import usual_locks
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.state import MOST_WANTS
from simulator.runs.options import Options
from simulator.runs.planning import Prepared, prepare
from simulator.runs.studies.asking import Asked, checked_choices
from simulator.runs.wants import read_want, unmet


class Line(Struct, frozen=True):
    """As much of an `Entry` as the validator and the queries need."""

    name: str
    count: int
    zone: Zone
    card: AnyCard | None
    tags: tuple[str, ...]


class Sources(Struct, frozen=True):
    """The stored decks that a question is about, so that it can be asked again."""

    before: str = ""  # this and the next are addresses: "12" for a deck, "12.5" for its version
    after: str = ""
    against: tuple[int, ...] = ()


class Order(Struct, frozen=True):
    kind: str
    format: str
    lines: tuple[Line, ...]
    deck: Prepared
    asked: Asked
    against: tuple[Prepared, ...] = ()
    other: Prepared | None = None  # the deck that it is compared with
    sources: Sources = Sources()

    @classmethod
    def of(
        cls,
        kind: str,
        deck: DeckList,
        deck_format: Format,
        owner: User,
        asked: Asked,
        against: Sequence[Prepared] = (),
        other: DeckList | None = None,
    ) -> Self:
        asked = checked_choices(asked, deck_format, len(against))
        if (kind == "compare") != (other is not None):
            raise UserError(_("A comparison takes one other deck, and no other study takes any."))
        options = Options(
            seed=asked.seed,
            draw=asked.draw,
            player=asked.player,
            opponent_player=asked.opponent_player,
        )
        lines = tuple(
            Line(each.name, each.count, each.zone, cast(AnyCard | None, each.card), each.tags)
            for each in deck.entries
        )
        own = prepare(deck, deck_format, owner, options)
        own.check_rules(against)
        theirs = prepare(other, deck_format, owner, options) if other else None
        return cls(kind, deck_format.id, lines, own, asked, tuple(against), theirs)

    @property
    def in_duels(self) -> bool:
        return MEASURES[self.asked.goal].duel


@dataclass(frozen=True)
class Study:
    """An order, with all that answering it needs."""

    order: Order
    owner: User
    cores: Cores = ALL_CORES
    progress: Progress = silent

    @cached_property
    def format(self) -> Format:
        return format_named(self.order.format, self.owner)

    @cached_property
    def deck(self) -> DeckList:
        return DeckList(entries=tuple(Entry(**structs.asdict(line)) for line in self.order.lines))

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.format.game, self.owner)

    @cached_property
    def usual_locks(self) -> dict[str, str]:
        """Why the goal may undervalue a card, by its key."""
        deck = self.order.deck
        return usual_locks(deck.simulation, deck.plan, duel=self.order.in_duels)

    @cached_property
    def doubts(self) -> list[Caution]:
        """Why the goal's games cannot be relied on, if they cannot."""
        decks = filter(None, (self.order.deck, self.order.other))
        return self.doubts_of(*(each.plan for each in decks))

    def doubts_of(self, *plans: Plan) -> list[Caution]:
        order = self.order
        seats = [*plans, *(each.plan for each in order.against)]
        return order.deck.simulation.doubts(seats, duel=order.in_duels)

    def check(self) -> None:
        """Raise UserError if the goal cannot be read, or a deck cannot be played."""
        self.goal(self.order.other.plan.cards if self.order.other else ())
        self.check_tables()

    def check_tables(self) -> None:
        order = self.order
        opponents = [order.deck] if MEASURES[order.asked.goal].mirror else order.against
        for deck in filter(None, (order.deck, order.other)):
            for table in [[each] for each in opponents] or [[]]:
                deck.facing(table)

    def goal(self, newcomers: Iterable[PlanCard] = ()) -> Goal:
        """Its wants are read against the deck's cards, and any that may join them."""
        asked, scope = self.order.asked, deck_scope(self.deck, self.format.game, self.owner)
        entries = [*self.deck.entries, *(Entry.of(line.card) for line in newcomers)]
        wants = tuple(read_want(text, entries, scope) for text in asked.wants)
        if len(wants) > MOST_WANTS or any(want.at_most is not None for want in wants):
            message = _("Give up to {most} wants to assemble, each with >= before its count.")
            raise UserError(message.format(most=MOST_WANTS))
        for caution in unmet(wants):
            raise UserError(caution.message)
        against = tuple(each.plan for each in self.order.against)
        return Goal(asked.goal, wants, asked.turn, against, opponent_player=asked.opponent_player)

    def bench(self, newcomers: Iterable[PlanCard] = (), plan: Plan | None = None) -> Bench:
        return Bench(
            self.order.deck.simulation,
            plan or self.order.deck.plan,
            self.goal(newcomers),
            seconds=self.order.asked.seconds,
            beside=self.order.other.plan if self.order.other else None,
            cores=self.cores,
            progress=self.progress,
        )
