"""Every name in a deck is a card."""

from dataclasses import dataclass, replace

from cards.facts import CardFacts
from decks.formats import wording
from decks.formats.format import Findings, Rule
from decks.formats.review import Pile, Review, piles_of
from decks.lists import Entry
from decks.verdicts import Mend, Violation
from deckwright.words import _

# A suggestion searches the whole catalogue. A list with more unknown names than this is another
# game's, or its cards have not been imported, and would only keep the user waiting.
MOST_NAMES_WITH_SUGGESTIONS = 40


@dataclass(frozen=True)
class KnownCards(Rule):
    def check(self, review: Review) -> Findings:
        unknown = piles_of(entry for entry in review.entries if entry.card is None)
        for number, pile in enumerate(unknown):
            worth_a_search = number < MOST_NAMES_WITH_SUGGESTIONS
            likely = review.context.likely_cards(pile.name) if worth_a_search else ()
            names = tuple(card.name for card in likely)
            advice = (
                _("Did you mean {names}?").format(names=wording.named(names, "or"))
                if names
                else _("Check its spelling, or import the set that has it.")
            )
            fault = _("The {game} catalogue has no card “{name}”.").format(
                game=review.format.game.name, name=pile.name
            )
            yield Violation(
                "unknown-card",
                wording.sentences(fault, advice),
                cards=pile.names,
                suggestions=names,
                mends=tuple(_use(card, pile, review) for card in likely),
            )


def _use(card: CardFacts, pile: Pile, review: Review) -> Mend:
    def corrected(entry: Entry) -> Entry:
        zone = review.format.fitting_zone(card, entry.zone)
        return replace(entry, name=card.name, card=card, zone=zone)

    misspelt = set(map(id, pile.entries))
    entries = (corrected(each) if id(each) in misspelt else each for each in review.deck.entries)
    return Mend(_("Use {name}").format(name=card.name), review.deck.with_entries(entries))
