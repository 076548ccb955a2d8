"""Which cards a format is played with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cards.facts import CardFacts
from decks.formats import mends, wording
from decks.formats.format import Findings, Rule
from decks.formats.review import Review, names_in, piles_of
from decks.lists import Entry
from decks.verdicts import Caution, Violation


@dataclass(frozen=True)
class Pool(Rule):
    """Only the cards that `admits` accepts, which are those that the search `query` finds."""

    query: str
    admits: Callable[[CardFacts], bool]
    otherwise: str  # what is true of any other card: "was never printed in English"

    def pool_query(self) -> str:
        return self.query

    def check(self, review: Review) -> Findings:
        outside = (entry for entry, card in review.known(CardFacts) if not self.admits(card))
        return not_in_format(outside, self.otherwise, review)


@dataclass(frozen=True)
class SearchPool(Rule):
    """Only the cards that a search finds."""

    query: str
    otherwise: str

    def pool_query(self) -> str:
        return self.query

    def check(self, review: Review) -> Findings:
        known = list(review.known(CardFacts))
        found = review.context.matching(self.query, [card for _, card in known])
        outside = (entry for entry, card in known if card.key not in found)
        return not_in_format(outside, self.otherwise, review)


@dataclass(frozen=True)
class NoPracticeCards(Rule):
    """The format's own pool rule leaves practice cards to this one, so each is reported once."""

    def check(self, review: Review) -> Findings:
        return not_in_format(_practice_entries(review), "is a practice card", review)


@dataclass(frozen=True)
class PracticeCardsWarn(Rule):
    """For a game with no casual format, where practice decks have nowhere else to be legal."""

    def check(self, review: Review) -> Findings:
        if names := names_in(_practice_entries(review)):
            yield Caution(
                "practice-cards",
                f"Practice cards exist only in Deckwright, so no event will accept "
                f"{wording.named(names, 'or')}.",
                cards=names,
            )


def not_in_format(entries: Iterable[Entry], reason: str, review: Review) -> Findings:
    for pile in piles_of(entries):
        yield Violation(
            "not-in-format",
            f"“{pile.name}” {reason}, so it is not in {review.format.name}. "
            f"Remove {wording.copies(pile.count)}.",
            cards=pile.names,
            mends=mends.remove(review.deck, pile.entries),
        )


def _practice_entries(review: Review) -> list[Entry]:
    return [entry for entry, card in review.known(CardFacts) if card.practice]
