"""The builder's gestures, each a pure function from a deck to the deck after it."""

from collections.abc import Iterable
from dataclasses import replace

from cards.facts import CardFacts
from decks.lists import DeckList, Entry, Zone
from deckwright.errors import ConflictError


def add_card(deck: DeckList, card: CardFacts, zone: Zone, copies: int) -> DeckList:
    """Add copies, or take some away, on the card's first line in the zone if it has one."""
    for entry in deck.within(zone):
        if entry.card and entry.card.key == card.key:
            return adjust(deck, entry.slot, copies)
    return deck.plus(Entry.of(card, copies, zone))


def adjust(deck: DeckList, slot: str, copies: int) -> DeckList:
    entry = _line(deck, slot)
    return deck.swapped(entry, replace(entry, count=entry.count + copies))


def remove(deck: DeckList, slot: str) -> DeckList:
    return deck.swapped(_line(deck, slot))


def move(deck: DeckList, slot: str, zone: Zone, copies: int | None = None) -> DeckList:
    """Move some of a line's copies, or all of them, to another zone."""
    entry = _line(deck, slot)
    moved = min(copies or entry.count, entry.count)
    left = replace(entry, count=entry.count - moved)
    return deck.swapped(entry, left, replace(entry, zone=zone, count=moved))


def tag(deck: DeckList, slot: str, tags: Iterable[str]) -> DeckList:
    entry = _line(deck, slot)
    tidy = dict.fromkeys(" ".join(each.split()) for each in tags if each.strip())
    return deck.swapped(entry, replace(entry, tags=tuple(tidy)))


def _line(deck: DeckList, slot: str) -> Entry:
    for entry in deck.entries:
        if entry.slot == slot:
            return entry
    raise ConflictError("That card is no longer in this part of the deck.")
