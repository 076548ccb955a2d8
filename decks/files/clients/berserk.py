"""Berserk's lists: berserk-nxt's and ProBerserk's text, read as typed lists, and a plain JSON."""

from typing import Any

from msgspec import Struct

from cards.games.berserk import BERSERK
from decks.files.clients.berserk_ids import SCHEME
from decks.files.documents import shaped
from decks.files.listing import Listing, Mention, entry_at, listed, one_line
from decks.files.sizes import check_entries
from decks.files.text.writing import joined
from decks.files.writer import Detail, Export, Writer
from decks.formats import Format
from decks.lists import Entry, Zone
from deckwright.words import _

MAIN_ONLY = {Zone.MAIN: Zone.MAIN}
_WITHOUT_YO = str.maketrans("ёЁ", "еЕ")


class _Card(Struct, frozen=True):
    name: str = ""
    count: int | float | str = 1


class _Deck(Struct, frozen=True):
    cards: tuple[_Card | str, ...]
    name: str | None = None


def read_json(document: dict[str, Any], _format: Format) -> Listing:
    deck = shaped(document, _Deck, _("a list of names and counts"))
    check_entries(len(deck.cards))
    listing = Listing("card-list-json", title=one_line(deck.name or ""))
    for place, item in enumerate(deck.cards, 1):
        card = _Card(item) if isinstance(item, str) else item
        where, name = entry_at(place), one_line(card.name)
        if (count := listing.count(where, name, str(card.count))) is not None:
            listing.add(Mention(where=where, count=count, name=name))
    return listing


def _id(entry: Entry, export: Export) -> str | None:
    printings = [entry.printing] if entry.printing else []
    if entry.card and not (entry.printing and SCHEME in entry.printing.ids):
        printings = sorted(export.finder.printings(entry.card), key=lambda each: each.key)
    return next((each.ids[SCHEME] for each in printings if SCHEME in each.ids), None)


def _titled(export: Export, lines: list[str]) -> str:
    title = one_line(export.deck.name).lstrip("# ")
    return joined([[title and f"#{title}", *lines]])


def _write_nxt(export: Export) -> str:
    ids = [(entry, _id(entry, export)) for entry in export.deck.entries]
    if by_name := [entry.name for entry, card_id in ids if entry.card and not card_id]:
        message = _("These cards have no berserk-nxt id, so they went by name: {names}.").format(
            names=listed(by_name)
        )
        export.warn("by-name", message, *by_name)
    return _titled(export, [f"{entry.count} {card_id or entry.name}" for entry, card_id in ids])


def _write_proberserk(export: Export) -> str:
    entries = export.deck.entries
    if shared := [entry.name for entry in entries if len(export.finder.named(entry.name)) > 1]:
        message = _("ProBerserk goes by name, and different cards share these: {names}.").format(
            names=listed(shared)
        )
        export.warn("ambiguous-name", message, *shared)
    return _titled(export, [f"{each.count} {each.name.translate(_WITHOUT_YO)}" for each in entries])


NXT_WRITER = Writer(
    "berserk-nxt",
    "berserk-nxt",
    "txt",
    _write_nxt,
    BERSERK,
    zones=MAIN_ONLY,
    keeps=frozenset({Detail.PRINTINGS}),
)
PROBERSERK_WRITER = Writer(
    "proberserk",
    "ProBerserk",
    "txt",
    _write_proberserk,
    BERSERK,
    zones=MAIN_ONLY,
    keeps=frozenset(),
)
