"""The builder's gestures, each a pure function from a deck to the deck after it."""

from collections.abc import Iterable
from dataclasses import replace

from cards.facts import CardFacts, PrintingFacts
from decks.lists import DeckList, Entry, Zone
from deckwright.errors import ConflictError
from deckwright.words import _


def add_card(deck: DeckList, card: CardFacts, zone: Zone, copies: int) -> DeckList:
    """Add copies, or take some away, on the card's first line in the zone if it has one."""
    for entry in deck.within(zone):
        if entry.card and entry.card.key == card.key:
            return adjust(deck, entry.slot, copies)
    return deck.plus(Entry.of(card, copies, zone))


def adjust(deck: DeckList, slot: str, copies: int) -> DeckList:
    entry = line_at(deck, slot)
    return deck.swapped(entry, replace(entry, count=entry.count + copies))


def remove(deck: DeckList, slot: str) -> DeckList:
    return deck.swapped(line_at(deck, slot))


def move(deck: DeckList, slot: str, zone: Zone, copies: int | None = None) -> DeckList:
    """Move some of a line's copies, or all of them, to another zone."""
    entry = line_at(deck, slot)
    moved = min(copies or entry.count, entry.count)
    left = replace(entry, count=entry.count - moved)
    return deck.swapped(entry, left, replace(entry, zone=zone, count=moved))


def tag(deck: DeckList, slot: str, tags: Iterable[str]) -> DeckList:
    entry = line_at(deck, slot)
    tidy = dict.fromkeys(filter(None, (" ".join(each.split()).lstrip("# ") for each in tags)))
    return deck.swapped(entry, replace(entry, tags=tuple(tidy)))


def set_count(deck: DeckList, slot: str, count: int) -> DeckList:
    entry = line_at(deck, slot)
    return deck.swapped(entry, replace(entry, count=count))


def choose_printing(
    deck: DeckList, slot: str, printing: PrintingFacts | None, finish: str
) -> DeckList:
    entry = line_at(deck, slot)
    return deck.swapped(entry, replace(entry, printing=printing, finish=finish))


def line_at(deck: DeckList, slot: str) -> Entry:
    for entry in deck.entries:
        if entry.slot == slot:
            return entry
    raise ConflictError(_("That card is no longer in this part of the deck."))
