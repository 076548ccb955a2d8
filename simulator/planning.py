"""From a deck and a user's options to a plan that the engine can play."""

from collections import Counter
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import PurePath

from msgspec import Struct, structs

from decks.formats import Format
from decks.judging import Judge
from decks.lists import DeckList, Zone
from decks.reading import DeckFile, read_to_answer
from decks.searching import deck_scope
from decks.verdicts import Caution
from deckwright.accounts.models import User
from deckwright.errors import UserError
from simulator.engine.estimates import Json
from simulator.engine.plan import Plan
from simulator.engine.simulation import Simulation
from simulator.games import SIMULATIONS, simulation_of
from simulator.wants import read_want, unmet


class Options(Struct, frozen=True, kw_only=True):
    games: int = 100_000
    seed: int = 1
    draw: bool = False
    keep: tuple[str, ...] = ()  # wants that an opening hand must meet; none for the game's own rule


class Prepared(Struct, frozen=True):
    """A plan that can be played, and what its report must warn of."""

    game: str
    plan: Plan
    warnings: tuple[Caution, ...]

    @property
    def simulation(self) -> Simulation:
        return SIMULATIONS[self.game]

    def with_warnings(self, report: Json) -> Json:
        warnings = [asdict(each) | {"cards": list(each.cards)} for each in self.warnings]
        return report | {"warnings": [*report.get("warnings", ()), *warnings]}


def prepare(deck: DeckList, deck_format: Format, owner: User, options: Options) -> Prepared:
    """An illegal deck is played too, with a warning: that is how one is tried out."""
    game = deck_format.game
    scope = deck_scope(deck, game, owner)
    keep = tuple(read_want(text, deck.entries, scope) for text in options.keep)
    plan = Plan.of(
        deck,
        deck_format,
        games=options.games,
        seed=options.seed,
        on_the_draw=options.draw,
        keep=keep or None,
        texts=own_effects(owner, deck_format),
    )
    simulation_of(game).check(plan)
    illegal = [
        Caution("illegal-deck", f"Not legal in {deck_format.name}. {each.message}", each.cards)
        for each in Judge(game, owner).verdict(deck, deck_format).violations
    ]
    return Prepared(game.id, plan, (*illegal, *unmet(keep)))


def prepare_file(file: DeckFile, deck_format: Format, owner: User, options: Options) -> Prepared:
    """Its report is named after the file, and so is any error, since files come in batches."""
    try:
        reading = read_to_answer(file, deck_format)
        deck = replace(reading.deck, name=PurePath(file.name).name or reading.deck.name or "deck")
        prepared = prepare(deck, deck_format, owner, options)
    except UserError as error:
        raise UserError(f"{file.name}: {error}" if file.name else str(error)) from error
    return structs.replace(prepared, warnings=(*reading.warnings, *prepared.warnings))


def own_effects(owner: User, deck_format: Format) -> dict[str, str]:
    effects = owner.effects.filter(card__game=deck_format.game.id)
    return dict(effects.values_list("card__key", "text"))


def fingerprint(deck: DeckList, deck_format: Format) -> str:
    """Equal for decks that play alike: a new name, tag, printing or sideboard does not count."""
    copies: Counter[tuple[str, str]] = Counter()
    for entry in deck.entries:
        if entry.zone not in (Zone.SIDE, Zone.MAYBE):
            copies[entry.zone.value, entry.card.key if entry.card else entry.name] += entry.count
    return sha256(repr((deck_format.id, sorted(copies.items()))).encode()).hexdigest()
