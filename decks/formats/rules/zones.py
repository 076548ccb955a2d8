"""Every card is in a zone that the format has, and that takes its type."""

from dataclasses import dataclass

from decks.formats import mends, wording
from decks.formats.format import Findings, Rule
from decks.formats.review import Pile, Review, names_in
from decks.lists import Entry, Zone
from decks.verdicts import Violation


@dataclass(frozen=True)
class RightZones(Rule):
    def check(self, review: Review) -> Findings:
        yield from _zones_that_the_format_lacks(review)
        moves: dict[tuple[Zone, Zone], list[Entry]] = {}
        for entry, home in review.misplaced:
            if entry.zone in review.format.zones:
                moves.setdefault((entry.zone, home), []).append(entry)
        for (zone, home), entries in moves.items():
            names = names_in(entries)
            yield Violation(
                "wrong-zone",
                f"{wording.named(names)} cannot be in {wording.place(zone)}. "
                f"Move {wording.cards(Pile(tuple(entries)).count)} to {wording.place(home)}.",
                cards=names,
                mends=(mends.move(review.deck, entries, home),),
            )


def _zones_that_the_format_lacks(review: Review) -> Findings:
    used = {entry.zone for entry in review.entries}
    for zone in Zone:
        if zone in used and zone not in review.format.zones:
            entries = review.deck.within(zone)
            yield Violation(
                "wrong-zone",
                f"{review.format.name} does not use {wording.place(zone)}, and this deck has "
                f"{wording.cards(review.deck.size(zone))} there. Empty it; the maybeboard keeps "
                "cards without counting them.",
                cards=names_in(entries),
                mends=(mends.move(review.deck, entries, Zone.MAYBE),),
            )
