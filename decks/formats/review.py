"""A deck under review, with the views of it that several rules need, each worked out once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeVar

from cards.facts import CardFacts
from cards.names import name_key
from decks.formats.context import Context
from decks.formats.format import Format
from decks.lists import DeckList, Entry, Zone

_Card = TypeVar("_Card", bound=CardFacts)

# The same few names are folded again on every edit, for every format.
key_of = lru_cache(maxsize=8192)(name_key)


@dataclass(frozen=True)
class Pile:
    """Every counted copy of one name, whatever its zone or printing."""

    entries: tuple[Entry, ...]

    @property
    def name(self) -> str:
        return self.entries[0].name

    @property
    def count(self) -> int:
        return sum(entry.count for entry in self.entries)

    @property
    def names(self) -> tuple[str, ...]:
        return names_in(self.entries)


@dataclass(frozen=True)
class Review:
    deck: DeckList  # whole, so that a mend keeps the maybeboard
    format: Format
    context: Context

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """The entries that count: all but the maybeboard."""
        return tuple(entry for entry in self.deck.entries if entry.zone is not Zone.MAYBE)

    @cached_property
    def piles(self) -> list[Pile]:
        return piles_of(self.entries)

    @cached_property
    def misplaced(self) -> list[tuple[Entry, Zone]]:
        """Each entry whose card's type does not fit its zone, with the zone that it belongs in."""
        return [
            (entry, zone)
            for entry in self.entries
            if entry.card
            and (zone := self.format.fitting_zone(entry.card, entry.zone)) is not entry.zone
        ]

    def known(self, kind: type[_Card], *zones: Zone) -> Iterator[tuple[Entry, _Card]]:
        """The counted entries whose card is known, in these zones or in all, with their cards."""
        for entry in self.entries:
            if isinstance(entry.card, kind) and (not zones or entry.zone in zones):
                yield entry, entry.card


def piles_of(entries: Iterable[Entry]) -> list[Pile]:
    by_name: dict[str, list[Entry]] = {}
    for entry in entries:
        by_name.setdefault(key_of(entry.name), []).append(entry)
    return [Pile(tuple(same)) for same in by_name.values()]


def names_in(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entry.name for entry in entries))
