"""Every card is in a zone that the format has, and that takes its type."""

from dataclasses import dataclass

from decks.formats import mends, wording
from decks.formats.format import Findings, Rule
from decks.formats.review import Review, names_in
from decks.lists import Zone
from decks.verdicts import Violation


@dataclass(frozen=True)
class RightZones(Rule):
    def check(self, review: Review) -> Findings:
        yield from _zones_that_the_format_lacks(review)
        for entry, home in review.misplaced:
            if entry.zone in review.format.zones:
                yield Violation(
                    "wrong-zone",
                    f"“{entry.name}” cannot be in {wording.place(entry.zone)}. "
                    f"Move it to {wording.place(home)}.",
                    cards=(entry.name,),
                    mends=(mends.move(review.deck, [entry], home),),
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
