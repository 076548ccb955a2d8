"""From a deck and a user's options to a plan that the engine can play."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import PurePath

from msgspec import Struct, structs

from base.accounts.models import User
from base.deadline import in_time
from base.errors import UserError
from base.words import _, spliced
from decks.decklist import DeckList
from decks.entry_rows import list_of
from decks.files import Reading
from decks.formats import Format
from decks.formats.verdicts import Caution
from decks.legality.of_decks import Judge
from decks.legality.search_keywords import deck_scope
from decks.models import Deck
from decks.user_files import DeckFile, read_to_answer
from decks.user_formats import format_named
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan, Player, Swaps
from simulator.engine.simulation import Simulation
from simulator.games import SIMULATIONS, simulation_of
from simulator.runs.guides import Moves, read_moves
from simulator.runs.options import Options
from simulator.runs.wants import read_wants, unmet


class Prepared(Struct, frozen=True):
    """A plan, and what its report must warn of."""

    game: str
    plan: Plan
    warnings: tuple[Caution, ...]
    opponent_player: Player | None = None  # of the decks that it will face; None for its own
    stored_as: str = ""  # a stored deck's id, and its plans by its opponents' ids
    guide: dict[str, Moves] = {}

    @property
    def simulation(self) -> Simulation:
        return SIMULATIONS[self.game]

    def with_warnings(self, report: Json) -> Json:
        warnings = [asdict(each) | {"cards": list(each.cards)} for each in self.warnings]
        return report | {"warnings": [*report.get("warnings", ()), *warnings]}

    def facing(self, others: Sequence["Prepared"]) -> "Prepared":
        """This deck at a table with those, or with a goldfish; refused if it cannot be played."""
        if others and self.plan.on_the_draw:
            raise UserError(_("In duels the first turn goes round, so no deck is on the draw."))
        if self.opponent_player and not others:
            raise UserError(_("An opponent's player applies to games against other decks only."))
        self.check_rules(others)
        player, best_of = self.opponent_player or self.plan.player, self.plan.best_of
        seats = [
            structs.replace(each.plan, keep=None, settings={}, player=player, best_of=best_of)
            for each in others
        ]
        plan = structs.replace(self.plan, against=tuple(seats))
        if best_of > 1 and len(others) == 1:
            theirs = structs.replace(seats[0], swaps=others[0].swaps_against(self))
            plan = structs.replace(plan, against=(theirs,), swaps=self.swaps_against(others[0]))
        self.simulation.check(plan)
        return structs.replace(self.warned_of(others), plan=plan, guide={})

    def swaps_against(self, other: "Prepared") -> Swaps | None:
        """The plan that was given for these games, or else the one that the deck keeps."""
        if self.plan.swaps is not None or (moves := self.guide.get(other.stored_as)) is None:
            return self.plan.swaps
        with naming(
            _("{deck} against {others}").format(deck=self.plan.deck, others=other.plan.deck)
        ):
            return read_moves(moves, self.plan)

    def check_rules(self, others: Sequence["Prepared"]) -> None:
        """A table has one set of rules, so each deck's format must be played by them."""
        table = self.plan.table_format
        expected = self.simulation.opposing_format(table)
        for theirs in (each.plan.table_format for each in others if each.game == self.game):
            if self._rules_of(theirs) != self._rules_of(expected):
                message = _("{one} and {other} are played by different rules; pick decks of one.")
                raise UserError(message.format(one=expected.name, other=theirs.name))

    def _rules_of(self, deck_format: Format) -> object:
        """Equal for formats that differ only in what a deck may hold."""
        settings = self.simulation.settings(deck_format.base_id)
        return deck_format.setup, settings

    def warned_of(self, others: Sequence["Prepared"]) -> "Prepared":
        """This deck, with those decks' warnings beside its own."""
        theirs = (
            replace(warning, message=_about(each.plan.deck, warning.message))
            for each in others
            for warning in each.warnings
        )
        return structs.replace(self, warnings=(*self.warnings, *theirs))


def _about(deck: str, said: object) -> str:
    return spliced("{deck}: {said}", deck=deck, said=said)


@contextmanager
def naming(deck: str) -> Iterator[None]:
    """Says which deck an error is about, where there are several."""
    try:
        yield
    except UserError as error:
        raise UserError(_about(deck, error) if deck else str(error)) from error


def prepare(deck: DeckList, deck_format: Format, owner: User, options: Options) -> Prepared:
    """A deck that is yet to be seated by `facing`.

    An illegal deck is played too, with a warning: that is how one is tried out.
    """
    game = deck_format.game
    scope = deck_scope(deck, game, owner)
    keep = read_wants(options.keep, deck.entries, scope)
    plan = Plan.of(
        deck,
        deck_format,
        games=options.games,
        seed=options.seed,
        on_the_draw=options.draw,
        keep=keep or None,
        texts=own_effects(owner, deck_format),
    )
    plan = structs.replace(
        plan,
        settings=options.settings,
        player=options.player,
        pod=options.pod,
        best_of=options.best_of,
        swaps=None if options.swaps is None else read_moves(options.swaps, plan),
    )
    verdict = _("Not legal in {format}.").format(format=deck_format.name)
    illegal = [
        Caution(
            "illegal-deck",
            spliced("{verdict} {why}", verdict=verdict, why=each.message),
            each.cards,
        )
        for each in Judge(game, owner).verdict(deck, deck_format).violations
    ]
    return Prepared(game.id, plan, (*illegal, *unmet(keep)), options.opponent_player)


def prepare_stored(deck: Deck, options: Options) -> Prepared:
    with naming(deck.name):
        ready = prepare(list_of(deck), format_named(deck.format, deck.owner), deck.owner, options)
    return structs.replace(ready, stored_as=str(deck.id), guide=deck.guide)


def prepare_each(decks: Iterable[Deck], options: Options) -> list[Prepared]:
    """Refused once it takes too long: a form can tick every deck that a user has."""
    return [prepare_stored(deck, options) for deck in in_time(decks)]


def read_named(file: DeckFile, deck_format: Format) -> Reading:
    """The deck is named after its file, and so is any error, since files come in batches."""
    with naming(file.name):
        reading = read_to_answer(file, deck_format)
    name = PurePath(file.name).name or reading.deck.name or "deck"
    return replace(reading, deck=replace(reading.deck, name=name))


def prepare_file(file: DeckFile, deck_format: Format, owner: User, options: Options) -> Prepared:
    reading = read_named(file, deck_format)
    with naming(file.name):
        prepared = prepare(reading.deck, deck_format, owner, options)
    return structs.replace(prepared, warnings=(*reading.warnings, *prepared.warnings))


def is_one_sided(table: Format) -> bool:
    """Whether its decks, like a Horde, play themselves and face only another format's."""
    return simulation_of(table.game).opposing_format(table) is not table


def prepare_opponents(files: Iterable[DeckFile], table: Format, owner: User) -> list[Prepared]:
    theirs = simulation_of(table.game).opposing_format(table)
    return [prepare_file(file, theirs, owner, Options()) for file in files]


def seat_each(decks: Sequence[Prepared], against: Sequence[Prepared] = ()) -> list[Prepared]:
    """Each deck at a table of its own."""
    seated = []
    for deck in decks:
        with naming(deck.plan.deck if len(decks) > 1 else ""):
            seated.append(deck.facing(against))
    return seated


def own_effects(owner: User, deck_format: Format) -> dict[str, str]:
    effects = owner.effects.filter(card__game=deck_format.game.id)
    return dict(effects.values_list("card__key", "text"))
