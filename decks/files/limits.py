"""How large a deck file may be: far above any real deck or cube, and checked before any look-up."""

from decks.lists import DeckList
from deckwright.errors import UserError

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
    check_cards(sum(entry.count for entry in deck.entries), "The deck")
    names = [len(deck.name), *(len(entry.name) for entry in deck.entries)]
    tags = [len(" #".join([entry.finish, *entry.tags])) for entry in deck.entries]
    measures = (
        ("lines of cards", len(deck.entries), MOST_ENTRIES),
        ("lines of notes", len(deck.notes.splitlines()), MOST_NOTE_LINES),
        ("characters in one name", max(names), LONGEST_NAME),
        ("characters in one card's tags", max(tags, default=0), MOST_TAG_CHARACTERS),
        (
            "characters of names, tags and notes",
            sum(names + tags) + len(deck.notes),
            MOST_CHARACTERS,
        ),
    )
    for what, found, most in measures:
        if found > most:
            raise UserError(f"The deck has {found:,} {what}; it may have {most:,} at most.")


def check_bytes(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise UserError(f"The file is larger than the {MOST_BYTES:,} bytes that a deck may take.")


def check_entries(count: int) -> None:
    if count > MOST_LINES:
        raise UserError(f"The file has {count:,} entries; a deck may have {MOST_LINES:,} at most.")


def check_cards(count: int, where: str = "The file") -> None:
    if count > MOST_CARDS:
        raise UserError(f"{where} lists more than the {MOST_CARDS:,} cards that a deck may hold.")


def checked_lines(text: str) -> list[str]:
    """The lines of a text, numbered as an editor numbers them."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
    if len(lines) > MOST_LINES:
        raise UserError(
            f"The file has {len(lines):,} lines; a deck may have {MOST_LINES:,} at most."
        )
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise UserError(
                f"Line {number} has {len(line):,} characters; "
                f"a line may have {LONGEST_LINE:,} at most."
            )
    return lines
