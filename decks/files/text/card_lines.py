"""One line as a count and a card. Where it can be read in several ways, the catalogue decides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from decks.files.clients.berserk_ids import ids_in
from decks.files.finder import Finder
from decks.files.listing import Mention, number_in
from decks.files.text.marks import exactly, has_likely_set, peelings

_TIMES = "[xх×*]"  # the second is Cyrillic
_COUNT = r"(?P<count>[0-9]+)"
_BULLET = re.compile(r"(?:[-–—*•·+>]|[0-9]{1,3}[.)]) ")
_LEADING = (
    re.compile(rf"{_COUNT}(?: ?{_TIMES}| ?шт\.?| [-–—]| ?:)? (?P<name>.+)", re.I),
    re.compile(rf"(?:{_TIMES} ?|[(\[]){_COUNT}[)\]]? (?P<name>.+)", re.I),
    re.compile(rf"{_COUNT} ?(?:[×*;,|]|[xх](?=[A-ZА-Я])) ?(?P<name>[^\d\s].*)"),
)
_TRAILING = (
    re.compile(rf"(?: [-–—])?(?: {_TIMES}|×) ?{_COUNT}$", re.I),
    re.compile(rf"(?: [-–—])? {_COUNT} ?(?:{_TIMES}|шт\.?)$", re.I),
    re.compile(rf" ?[(\[](?:{_TIMES} ?)?(?P<count>[0-9]{{1,2}})(?:{_TIMES})?[)\]]$", re.I),
    re.compile(r"(?: [-–—] |[:;,|] ?)(?P<count>[0-9]{1,2})$"),
)
# Too weak to trust unless they leave a card's name: "Spider-Man 2099", "4Shock".
_LOOSE = re.compile(r" (?P<count>[0-9]{1,2})$"), re.compile(r"^(?P<count>[0-9]{1,2})(?=[^\W\d])")
_NAMED_X = re.compile(rf"{_COUNT} (?P<name>X .+)")  # the X may start the name
_LIKELY_COUNT = 99
_LONGEST = 600


@dataclass(frozen=True)
class CardLine:
    mention: Mention
    counted: bool
    known: bool = False
    ignored: str = ""  # text after the name that was taken as a remark


def read_card_line(text: str, finder: Finder) -> CardLine:
    """The likeliest reading that names a card, or else the likeliest reading."""
    bullet = _BULLET.match(text)
    counts = list(_countings(text[bullet.end() :] if bullet else text))
    if exact := exactly(counts[0].mention):
        return replace(counts[0], mention=exact, known=True)
    if len(text) > _LONGEST:
        return counts[0]
    attempts = [*counts, *_loose_countings(counts[-1].mention.name)]
    if named_x := _NAMED_X.fullmatch(text):
        attempts.insert(0, _counted(named_x["count"], named_x["name"]))
    if counts[0].mention.count > _LIKELY_COUNT:  # "750 Man" is a name before it is 750 cards
        attempts.insert(0, counts[-1])
    for attempt in attempts:
        if known := _known(attempt.mention, finder):
            return replace(attempt, mention=known, known=True)
    # Two slashes join the halves of a name, so only now can they be taken to start a remark.
    before, slashes, remark = text.rpartition(" //")
    if slashes and before.count(" //") < 2 and (line := read_card_line(before, finder)).known:
        return replace(line, ignored=f"//{remark}")
    # With no card to check it against, "(Used)" is likelier a part of the name than a set.
    *_, bare = (each for each in peelings(counts[0].mention) if has_likely_set(each))
    return replace(counts[0], mention=bare)


def _countings(text: str) -> Iterator[CardLine]:
    """Each way to take a count off the line, and last the whole line as one copy."""
    for pattern in _LEADING:
        if match := pattern.fullmatch(text):
            yield _counted(match["count"], match["name"])
            break
    for pattern in _TRAILING if len(text) <= _LONGEST else ():
        if (match := pattern.search(text)) and match.start():
            yield _counted(match["count"], text[: match.start()])
            break
    yield CardLine(Mention(name=text), counted=False)


def _loose_countings(text: str) -> Iterator[CardLine]:
    for pattern in _LOOSE:
        if match := pattern.search(text):
            yield _counted(match["count"], pattern.sub("", text))


def _counted(digits: str, name: str) -> CardLine:
    return CardLine(Mention(count=number_in(digits), name=name.strip()), counted=True)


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
