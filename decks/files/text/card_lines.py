"""One line as a count and a card. Where it can be read in several ways, the catalogue decides."""

from dataclasses import dataclass, replace

from cards.counts import LONGEST, Counting, countings, countings_to_check
from decks.files.clients.berserk_ids import ids_in
from decks.files.finder import Finder
from decks.files.listing import Mention, number_in
from decks.files.text.marks import exactly, has_likely_set, peelings


@dataclass(frozen=True)
class CardLine:
    mention: Mention
    counted: bool
    known: bool = False
    ignored: str = ""  # text after the name that was taken as a remark


def read_card_line(text: str, finder: Finder) -> CardLine:
    """The likeliest reading that names a card, or else the likeliest reading."""
    likeliest = _as_line(next(countings(text)))
    if exact := exactly(likeliest.mention):
        return replace(likeliest, mention=exact, known=True)
    if len(text) > LONGEST:
        return likeliest
    for attempt in map(_as_line, countings_to_check(text)):
        if known := _known(attempt.mention, finder):
            return replace(attempt, mention=known, known=True)
    # Two slashes join the halves of a name, so only now can they be taken to start a remark.
    before, slashes, remark = text.rpartition(" //")
    if slashes and before.count(" //") < 2 and (line := read_card_line(before, finder)).known:
        return replace(line, ignored=f"//{remark}")
    # With no card to check it against, "(Used)" is likelier a part of the name than a set.
    *_, bare = (each for each in peelings(likeliest.mention) if has_likely_set(each))
    return replace(likeliest, mention=bare)


def _as_line(counting: Counting) -> CardLine:
    mention = Mention(count=number_in(counting.digits or "1"), name=counting.name)
    return CardLine(mention, counted=bool(counting.digits))


def _known(mention: Mention, finder: Finder) -> Mention | None:
    """The reading of the marks that leaves a card's name, with as many taken off as can be."""
    fallback = None
    for each in reversed(list(peelings(mention))):
        if ids := ids_in(each.name):
            by_id = replace(each, name="", client_ids=ids)
            if finder.identified(by_id):
                return by_id
        cards = finder.named(each.name)
        # "Foo (Bar)" may be a card of its own beside "Foo", if Bar is no set of Foo's.
        doubtful = each.set_code and not each.number
        if cards and (not doubtful or any(finder.printing(card, each) for card in cards)):
            return each
        fallback = fallback or (each if cards else None)
    return fallback
