"""How many cards a zone holds."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from cards.facts import CardFacts
from decks.formats import wording
from decks.formats.format import Findings, Rule
from decks.formats.review import Review, names_in
from decks.lists import Entry, Zone
from decks.verdicts import Violation


@dataclass(frozen=True)
class Size(Rule):
    zone: Zone
    _: KW_ONLY
    exactly: int | None = None
    at_least: int = 0
    at_most: int | None = None
    or_empty: bool = False
    counting: Zone | None = None  # another zone whose cards are among this one's
    # The cards that each copy of a card adds to the size, by its own text.
    grown_by: Callable[[CardFacts], int] | None = None

    @property
    def least(self) -> int:
        return self.at_least if self.exactly is None else self.exactly

    @property
    def most(self) -> int | None:
        return self.at_most if self.exactly is None else self.exactly

    def least_main(self) -> int:
        return self.least if self.zone is Zone.MAIN else 0

    def check(self, review: Review) -> Findings:
        growers = self._growers(review)
        extra = sum(entry.count * cards for entry, cards in growers)
        least, most = self.least + extra, None if self.most is None else self.most + extra
        size = sum(entry.count for entry in review.entries if self._counts(entry.zone))
        # A card in the wrong zone is one fault, so a size that is right once it has moved passes.
        once_moved = size + sum(
            entry.count * (self._counts(home) - self._counts(entry.zone))
            for entry, home in review.misplaced
        )
        if self._fits(size, least, most) or self._fits(once_moved, least, most):
            return
        causes = names_in(entry for entry, _ in growers)
        because = f", {extra} of them because of {wording.named(causes)}" if extra else ""
        yield Violation(
            "deck-size" if self.zone is Zone.MAIN else "zone-size",
            f"{self._holds(size, review)}; {review.format.name} takes "
            f"{'none or ' if self.or_empty else ''}{bounds(least, most)}{because}. "
            f"{self._advice(size, least, most)}.",
        )

    def _counts(self, zone: Zone) -> bool:
        return zone is self.zone or zone is self.counting

    def _growers(self, review: Review) -> list[tuple[Entry, int]]:
        if self.grown_by is None:
            return []
        known = review.known(CardFacts)
        return [(entry, cards) for entry, card in known if (cards := self.grown_by(card))]

    def _fits(self, size: int, least: int, most: int | None) -> bool:
        return (self.or_empty and size == 0) or (least <= size and (most is None or size <= most))

    def _holds(self, size: int, review: Review) -> str:
        sentence = f"{wording.place(self.zone).capitalize()} has {wording.cards(size)}"
        if self.counting and review.deck.size(self.counting):
            return f"{sentence}, counting the {self.counting.value}"
        return sentence

    def _advice(self, size: int, least: int, most: int | None) -> str:
        if most is not None and size > most:
            return f"Remove {size - most}"
        return f"Add {least - size}" + (f", or remove {size}" if self.or_empty else "")


def bounds(least: int, most: int | None) -> str:
    """A range of sizes as a rule book puts it."""
    if most is None:
        return f"at least {least}"
    if least == most:
        return f"exactly {most}" if most else "none"
    return f"{least} to {most}" if least else f"at most {most}"
