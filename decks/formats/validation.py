"""The one validator: every rule of a format, over one deck."""

from decks.formats.context import Context
from decks.formats.format import Format
from decks.formats.review import Review
from decks.formats.rules.bans import DatedBans
from decks.formats.rules.known import KnownCards
from decks.formats.rules.zones import RightZones
from decks.lists import DeckList
from decks.verdicts import Caution, Verdict, Violation

_IN_EVERY_FORMAT = (KnownCards(), RightZones())


def validate(deck: DeckList, format: Format, context: Context) -> Verdict:  # noqa: A002
    """Every violation and warning at once."""
    review = Review(deck, format, context)
    findings = [each for rule in (*_IN_EVERY_FORMAT, *format.rules) for each in rule.check(review)]
    used_list = context.ban_list if DatedBans() in format.rules else None
    return Verdict(
        format=format.id,
        counts=deck.counts(),
        violations=tuple(each for each in findings if isinstance(each, Violation)),
        warnings=tuple(each for each in findings if isinstance(each, Caution)),
        ban_list_date=used_list.as_of if used_list else None,
    )
