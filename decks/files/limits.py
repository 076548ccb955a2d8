"""How large a deck file may be: far above any real deck or cube, and checked before any look-up."""

from decks.lists import DeckList
from deckwright.errors import UserError
from deckwright.words import _

MOST_BYTES = 2_000_000  # Tabletop Simulator takes about 2,000 bytes a card
MOST_LINES = 3_000  # lines of text, or entries of XML and JSON
LONGEST_LINE = 20_000  # XMage lays out a whole deck on one line
LONGEST_NAME = 500  # the longest real name has about 210 characters
MOST_CARDS = 10_000
MOST_LOOK_UPS = 15_000  # a known name takes one, and an unknown one with marks a few

# A deck within these fits in a file within those, headings and notes included.
MOST_ENTRIES = 2_000
MOST_NOTE_LINES = 900
MOST_TAG_CHARACTERS = 2_000  # on one card
MOST_CHARACTERS = 150_000  # names, tags and notes together


def check_deck(deck: DeckList) -> None:
    """Refuses a deck that could not be exported and read back."""
    check_cards(sum(entry.count for entry in deck.entries), _("The deck"))
    names = [len(deck.name), *(len(entry.name) for entry in deck.entries)]
    tags = [len(" #".join([entry.finish, *entry.tags])) for entry in deck.entries]
    measures = (
        (
            len(deck.entries),
            MOST_ENTRIES,
            _("The deck has {found:,} lines of cards; it may have {most:,} at most."),
        ),
        (
            len(deck.notes.splitlines()),
            MOST_NOTE_LINES,
            _("The deck has {found:,} lines of notes; it may have {most:,} at most."),
        ),
        (
            max(names),
            LONGEST_NAME,
            _("The deck has {found:,} characters in one name; it may have {most:,} at most."),
        ),
        (
            max(tags, default=0),
            MOST_TAG_CHARACTERS,
            _(
                "The deck has {found:,} characters in one card's tags; "
                "it may have {most:,} at most."
            ),
        ),
        (
            sum(names + tags) + len(deck.notes),
            MOST_CHARACTERS,
            _(
                "The deck has {found:,} characters of names, tags and notes; "
                "it may have {most:,} at most."
            ),
        ),
    )
    for found, most, fault in measures:
        if found > most:
            raise UserError(fault.format(found=found, most=most))


def check_bytes(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise UserError(
            _("The file is larger than the {most:,} bytes that a deck may take.").format(
                most=MOST_BYTES
            )
        )


def check_entries(count: int) -> None:
    if count > MOST_LINES:
        raise UserError(
            _("The file has {count:,} entries; a deck may have {most:,} at most.").format(
                count=count, most=MOST_LINES
            )
        )


def check_cards(count: int, where: str = "") -> None:
    if count > MOST_CARDS:
        where = where or _("The file")
        raise UserError(
            _("{where} lists more than the {most:,} cards that a deck may hold.").format(
                where=where, most=MOST_CARDS
            )
        )


def checked_lines(text: str) -> list[str]:
    """The lines of a text, numbered as an editor numbers them."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
    if len(lines) > MOST_LINES:
        raise UserError(
            _("The file has {count:,} lines; a deck may have {most:,} at most.").format(
                count=len(lines), most=MOST_LINES
            )
        )
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise UserError(
                _("Line {line} has {count:,} characters; a line may have {most:,} at most.").format(
                    line=number, count=len(line), most=LONGEST_LINE
                )
            )
    return lines
