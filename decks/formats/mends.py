"""The one-click changes that violations offer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from decks.formats import wording
from decks.lists import DeckList, Entry, Zone
from decks.verdicts import Mend


def remove(deck: DeckList, entries: Sequence[Entry]) -> Mend:
    gone = set(map(id, entries))
    kept = tuple([entry for entry in deck.entries if id(entry) not in gone])
    count = sum(entry.count for entry in entries)
    return Mend("Remove it" if count == 1 else f"Remove all {count}", replace(deck, entries=kept))


def cut(deck: DeckList, entries: Sequence[Entry], limit: int) -> tuple[Mend, ...]:
    """Cut one name to `limit` copies, unless the player has to choose which copies go."""
    if len({(entry.zone, entry.card and entry.card.key) for entry in entries}) > 1:
        return ()
    counts, room = {}, limit
    for entry in entries:
        counts[id(entry)] = min(entry.count, room)
        room -= counts[id(entry)]
    kept = (
        replace(entry, count=counts[id(entry)]) if id(entry) in counts else entry
        for entry in deck.entries
    )
    after = replace(deck, entries=tuple(entry for entry in kept if entry.count))
    return (Mend(f"Cut to {limit}", after),)


def move(deck: DeckList, entries: Iterable[Entry], zone: Zone) -> Mend:
    moving = set(map(id, entries))
    after = (replace(entry, zone=zone) if id(entry) in moving else entry for entry in deck.entries)
    return Mend(f"Move to {wording.place(zone)}", deck.with_entries(after))
