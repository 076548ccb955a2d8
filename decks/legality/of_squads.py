"""Squads of a deck file, for games that have them."""

from dataclasses import replace

from base.errors import UserError
from base.words import _
from cards.catalogue import StoredCatalogue
from decks.formats import Format
from decks.squads import SquadVerdict, Terms, best_squad, check_squad, has_squads
from decks.user_files import DeckFile, read_to_answer


def squad_of(
    file: DeckFile, deck_format: Format, *, second: bool, mulligans: int, check: bool
) -> SquadVerdict:
    """The best squad of the file's cards or, with `check`, the verdict on them as a squad."""
    if not has_squads(deck_format):
        raise UserError(_("{format} has no squads.").format(format=deck_format.name))
    reading = read_to_answer(file, deck_format)
    answer = check_squad if check else best_squad
    terms = Terms.of(deck_format, second, mulligans)
    verdict = answer(reading.deck, terms, StoredCatalogue(deck_format.game))
    return replace(verdict, warnings=(*reading.warnings, *verdict.warnings))
