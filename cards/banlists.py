"""A dated list of the cards that a game bans or restricts, and its form as text."""

import re
from collections.abc import Iterable
from datetime import date

from msgspec import Struct

from cards.dates import date_in
from cards.lookup import Catalogue
from cards.names import fold, name_key
from deckwright.errors import UserError

MOST_LINES = 5000
LONGEST_LINE = 500

_HEADINGS = {
    "pairs": r"(banned )?(pairs?|combos?|combinations?)|duo premium hall of fame|(запрещенные )?пары",
    "banned": r"bans?|banned( cards)?|premium hall of fame|бан|запрещен[ыо]|запрещенные( карты)?",
    "restricted": r"(restricted|limited)( cards)?( to (1|one))?|hall of fame"
    r"|ограничен[ыо]|ограниченные( карты)?",
}
_HEADING_LINE = re.compile(r"[#*=\[\s]*([^:(\]*=]+)[\]*=\s]*(?:\([^)]*\))?[*\s]*(?::[*\s]*(.*))?")
_DATE_LINE = re.compile(r"\W*(date|as of|effective|updated|дата)\b")
_BULLET = re.compile(r"^(?:[-*•–—]|\d{1,3}[.)])\s+")
_COMMENT = ("#", "//")
_NO_CARDS = {"none", "(none)", "-", "нет"}
_PAIR_JOIN = " + "

_Line = tuple[int, str]


class BanList(Struct, frozen=True, kw_only=True):
    """Cards go by name, as they do in the published lists, so a list may name unknown ones."""

    as_of: date
    banned: tuple[str, ...] = ()
    restricted: tuple[str, ...] = ()  # one copy
    pairs: tuple[tuple[str, str], ...] = ()  # each is legal, but not in one deck


def read_ban_list(text: str) -> BanList:
    """Read OCTGN's `banlist.txt`, or the shape that `write_ban_list` gives."""
    preamble, sections = _split(text)
    if not sections:
        raise UserError(
            "The ban list has no heading: put its cards under “Banned:”, “Restricted:” or “Pairs:”."
        )
    return BanList(
        as_of=_date_of(preamble),
        banned=_distinct(name for _, name in sections.get("banned", [])),
        restricted=_distinct(name for _, name in sections.get("restricted", [])),
        pairs=_pairs(sections.get("pairs", [])),
    )


def write_ban_list(ban_list: BanList) -> str:
    """Every heading is written, even with no cards, so that the text is a form to fill in."""
    blocks = [
        [f"Date: {ban_list.as_of.isoformat()}"],
        ["Banned:", *map(_as_item, ban_list.banned)],
        ["Restricted:", *map(_as_item, ban_list.restricted)],
        ["Pairs:", *(_as_item(_PAIR_JOIN.join(pair)) for pair in ban_list.pairs)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def unknown_names(ban_list: BanList, catalogue: Catalogue) -> tuple[str, ...]:
    """The listed names that no card has, and that therefore ban nothing."""
    known = catalogue.all_names()
    paired = (name for pair in ban_list.pairs for name in pair)
    listed = dict.fromkeys((*ban_list.banned, *ban_list.restricted, *paired))
    return tuple(name for name in listed if name_key(name) not in known)


def _split(text: str) -> tuple[list[_Line], dict[str, list[_Line]]]:
    """The lines that may give the date, and the names under each heading."""
    preamble: list[_Line] = []
    sections: dict[str, list[_Line]] = {}
    names: list[_Line] | None = None
    for number, line in _lines(text):
        if heading := _heading(line):
            section, line = heading
            names = sections.setdefault(section, [])
        elif names is None or (_DATE_LINE.match(fold(line)) and date_in(line)):
            preamble.append((number, line))
            continue
        elif line.endswith(":") and not line.startswith(_COMMENT) and not _BULLET.match(line):
            raise UserError(
                f"Line {number} of the ban list, “{line}”, is not a heading that it can have: "
                "use “Banned:”, “Restricted:” or “Pairs:”."
            )
        if line and not line.startswith(_COMMENT) and fold(line) not in _NO_CARDS:
            names.append((number, _BULLET.sub("", line)))
    return preamble, sections


def _lines(text: str) -> list[_Line]:
    lines = text.removeprefix("\ufeff").splitlines()
    if len(lines) > MOST_LINES:
        raise UserError(f"A ban list may have {MOST_LINES} lines, and this has {len(lines)}.")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise UserError(f"Line {number} of the ban list is over {LONGEST_LINE} characters.")
    spaced = ((number, " ".join(line.split())) for number, line in enumerate(lines, 1))
    return [(number, line) for number, line in spaced if line]


def _heading(line: str) -> tuple[str, str] | None:
    """The section that a line opens, and whatever follows its colon."""
    if found := _HEADING_LINE.fullmatch(line):
        for section, words in _HEADINGS.items():
            if re.fullmatch(words, fold(found[1])):
                return section, found[2] or ""
    return None


def _date_of(preamble: list[_Line]) -> date:
    """A line that says it is the date goes before a title that happens to hold one."""
    for _, line in sorted(preamble, key=lambda each: not _DATE_LINE.match(fold(each[1]))):
        if found := date_in(line):
            return found
    raise UserError("The ban list has no date: start it with a line such as “Date: 2026-08-10”.")


def _pairs(lines: list[_Line]) -> tuple[tuple[str, str], ...]:
    """A pair is `A + B` on one line or, as OCTGN has it, two lines running."""
    pairs: list[tuple[str, str]] = []
    waiting: _Line | None = None
    for number, line in lines:
        names = [name.strip() for name in line.split(_PAIR_JOIN)]
        if len(names) > 2:
            raise UserError(f"Line {number} of the ban list has {len(names)} cards; a pair has 2.")
        if len(names) == 2 and waiting:
            break
        if len(names) == 2:
            pairs.append((names[0], names[1]))
        elif waiting:
            pairs.append((waiting[1], line))
            waiting = None
        else:
            waiting = (number, line)
    if waiting:
        raise UserError(
            f"“{waiting[1]}” on line {waiting[0]} of the ban list is half a pair: "
            "write each pair as “First card + Second card”."
        )
    return tuple(dict.fromkeys(pairs))


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name_key(name), name)
    return tuple(first.values())


def _as_item(name: str) -> str:
    """A bullet keeps a name that looks like a heading or a comment from being read as one."""
    mistakable = (
        _heading(name)
        or _BULLET.match(name)
        or name.startswith(_COMMENT)
        or name.endswith(":")
        or fold(name) in _NO_CARDS
    )
    return f"- {name}" if mistakable else name
