"""Between a stored deck and its plain `DeckList`."""

from cards.catalogue import StoredCatalogue
from cards.models import Card, Printing
from decks.choosing import format_named
from decks.files import Written, write_deck
from decks.lists import DeckList, Entry, Zone
from decks.models import Deck, DeckEntry


def list_of(deck: Deck) -> DeckList:
    rows = deck.entries.select_related("card", "printing")
    return DeckList(name=deck.name, notes=deck.notes).with_entries(map(_entry, rows))


def write_stored(deck: Deck, to: str) -> Written:
    deck_format = format_named(deck.format, deck.owner)
    return write_deck(list_of(deck), to, deck_format, StoredCatalogue(deck_format.game))


def store_entries(deck: Deck, entries: tuple[Entry, ...], stored: tuple[Entry, ...] = ()) -> None:
    """Given the entries that are `stored` now, it writes only the rows that differ."""
    rows = list(deck.entries.values_list("id", "position")) if stored else []
    if len(rows) != len(stored):
        rows, stored = [], ()
    held = {entry.slot: (entry, *row) for entry, row in zip(stored, rows, strict=True)}
    kept, new, position = [], [], -1
    for entry in entries:
        old, row_id, old_position = held.get(entry.slot, (None, 0, -1))
        position = max(position + 1, old_position)
        if old == entry and position == old_position:
            kept.append(row_id)
        else:
            new.append((position, entry))
    deck.entries.exclude(id__in=kept).delete()
    _insert(deck, new)


def _insert(deck: Deck, placed: list[tuple[int, Entry]]) -> None:
    entries = [entry for _, entry in placed]
    card_keys = {entry.card.key for entry in entries if entry.card}
    printing_keys = {entry.printing.key for entry in entries if entry.printing}
    cards = dict(Card.objects.filter(game=deck.game, key__in=card_keys).values_list("key", "id"))
    printings = dict(
        Printing.objects.filter(game=deck.game, key__in=printing_keys).values_list("key", "id")
    )
    DeckEntry.objects.bulk_create(
        DeckEntry(
            deck=deck,
            position=position,
            zone=entry.zone,
            count=entry.count,
            name=entry.name,
            card_id=cards[entry.card.key] if entry.card else None,
            printing_id=printings[entry.printing.key] if entry.printing else None,
            finish=entry.finish,
            tags=list(entry.tags),
        )
        for position, entry in placed
    )


def _entry(row: DeckEntry) -> Entry:
    return Entry(
        name=row.card.name if row.card else row.name,
        count=row.count,
        zone=Zone(row.zone),
        card=row.card.facts if row.card else None,
        printing=row.printing.facts if row.printing else None,
        finish=row.finish,
        tags=tuple(row.tags),
    )
