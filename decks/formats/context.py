"""What a verdict depends on besides the deck and the format."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date

from cards.banlists import BanList
from cards.facts import CardFacts
from cards.lookup import Catalogue


@dataclass(frozen=True)
class Context:
    """Make one for a request and judge every format with it: it remembers its slow look-ups."""

    catalogue: Catalogue
    ban_list: BanList | None
    today: date
    # The keys of those cards that a search query finds.
    matching: Callable[[str, Iterable[CardFacts]], frozenset[str]]
    _likely: dict[str, tuple[CardFacts, ...]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def likely_cards(self, name: str) -> tuple[CardFacts, ...]:
        """The cards that an unknown name may have meant, likeliest first."""
        if name not in self._likely:
            found = map(self.catalogue.find, self.catalogue.suggestions(name))
            self._likely[name] = tuple(card for card in found if card)
        return self._likely[name]
