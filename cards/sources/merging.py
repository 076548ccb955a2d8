"""Joins what several sources say of one card or printing, whatever order they came in."""

from collections.abc import Iterable, Mapping
from functools import reduce

from cards.facts import CardFacts, PrintingFacts

OWN = "own"
PRACTICE = "practice"
# OCTGN's figures are checked across reprints, while the JSON has a few wrong costs. A user's sheet
# comes after every published source: it must not spoil a real card that shares a name.
_TRUST = ("dm-octgn", "dm-json", "berserk-nxt", "berserkdeck", "scryfall", OWN, PRACTICE)


def is_published(source: str) -> bool:
    return source not in (OWN, PRACTICE)


def with_record(
    records: Mapping[str, CardFacts], source: str, card: CardFacts
) -> dict[str, CardFacts]:
    """Each source's record, most trusted first, with this one brought up to date.

    An abridged copy of a published file does not erase what a fuller one said. A sheet is
    taken as it stands, so that its author can take things out.
    """
    if source in records and is_published(source) and records[source] != card:
        card = card.merged(records[source])
    updated = {**records, source: card}
    return {each: updated[each] for each in sorted(updated, key=_TRUST.index)}


def merged_card(records: Iterable[CardFacts]) -> CardFacts:
    return reduce(lambda trusted, other: trusted.merged(other), records)


def merged_printing(
    old_source: str, old: PrintingFacts, source: str, new: PrintingFacts
) -> tuple[str, PrintingFacts]:
    """The more trusted of the two sources, and its record completed from the other's."""
    if _TRUST.index(old_source) < _TRUST.index(source):
        return old_source, old.merged(new)
    if old == new or not is_published(old_source):
        return source, new
    return source, new.merged(old)
