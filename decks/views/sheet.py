"""All that the builder shows of a deck, worked out afresh after each change."""

import json
from collections import Counter
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from cards.models import Card
from decks import overview
from decks.choosing import format_named
from decks.formats import Format
from decks.judging import Judge
from decks.lists import DeckList, Entry, Zone
from decks.models import Deck
from decks.storage import list_of
from decks.verdicts import Verdict


@dataclass(frozen=True)
class Line:
    entry: Entry
    card_id: int | None
    faults: list[str]
    moves: list[Zone]

    @property
    def anchor(self) -> str:
        """An element id that survives a redraw, so that the focus does too."""
        return f"line-{sha256(self.entry.slot.encode()).hexdigest()[:10]}"


@dataclass(frozen=True)
class ZoneSheet:
    zone: Zone
    size: int
    groups: list[tuple[overview.Group, list[Line]]]


def sheet(deck: Deck) -> dict[str, Any]:
    deck_format, contents = format_named(deck.format, deck.owner), list_of(deck)
    judge = Judge(deck_format.game, deck.owner)
    verdict = judge.verdict(contents, deck_format)
    ids = dict(Card.objects.filter(deck_entries__deck=deck).values_list("key", "id"))
    copies: Counter[int] = Counter()
    for entry in contents.entries:
        if entry.card:
            copies[ids[entry.card.key]] += entry.count
    return {
        "deck": deck,
        "format": deck_format,
        "verdict": verdict,
        "zones": _zones(contents, deck_format, verdict, ids),
        "copies": json.dumps(copies),
        "legal_in": judge.legal_formats(contents),
        "curve": overview.curve(contents),
        "colors": overview.colors(contents, deck_format.game),
        "average_cost": overview.average_cost(contents.within(Zone.MAIN)),
    }


def _zones(
    contents: DeckList, deck_format: Format, verdict: Verdict, ids: dict[str, int]
) -> list[ZoneSheet]:
    def line(entry: Entry) -> Line:
        counted = entry.zone is not Zone.MAYBE
        return Line(
            entry=entry,
            card_id=ids[entry.card.key] if entry.card else None,
            faults=[
                each.message for each in verdict.violations if counted and entry.name in each.cards
            ],
            moves=[zone for zone in deck_format.zones if _may_move(entry, zone, deck_format)],
        )

    return [
        ZoneSheet(
            zone,
            contents.size(zone),
            [(group, list(map(line, group.entries))) for group in overview.groups(contents, zone)],
        )
        for zone in Zone
        if contents.size(zone)
    ]


def _may_move(entry: Entry, zone: Zone, deck_format: Format) -> bool:
    fits = entry.card is None or deck_format.fitting_zone(entry.card, zone) is zone
    return fits and zone is not entry.zone
