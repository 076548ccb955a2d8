"""The one validator, given the stored catalogue and ban lists."""

from collections.abc import Iterable

from django.utils import timezone

from cards.catalogue import StoredCatalogue, ban_list
from cards.facts import CardFacts
from cards.games.game import Game
from cards.search.finding import matching_keys
from cards.search.keywords import Scope
from decks.choosing import formats_for
from decks.formats import Context, Format, validate
from decks.lists import DeckList
from decks.verdicts import Verdict
from deckwright.accounts.models import User


class Judge:
    """Judges one user's decks of one game, with the lists as they stood when it was made."""

    def __init__(self, game: Game, owner: User) -> None:
        self.scope = Scope(game, owner)
        self.context = Context(
            catalogue=StoredCatalogue(game),
            ban_list=ban_list(game),
            today=timezone.localdate(),
            matching=self._matching,
        )

    def verdict(self, deck: DeckList, deck_format: Format) -> Verdict:
        return validate(deck, deck_format, self.context)

    def legal_formats(self, deck: DeckList) -> list[tuple[Format, Verdict]]:
        """Every format of the game that the deck is legal in; a verdict may still warn."""
        formats = formats_for(self.scope.owner, self.scope.game)
        verdicts = ((each, self.verdict(deck, each)) for each in formats)
        return [(each, verdict) for each, verdict in verdicts if verdict.legal]

    def _matching(self, query: str, cards: Iterable[CardFacts]) -> frozenset[str]:
        return matching_keys(query, self.scope, cards)
