"""How much one user may ask of the server. Each figure is well above real use.

Those that depend on a server's size are `_adjustable`, and `docs/reference/settings.md` lists them.
"""

import os

from base.errors import UserError

MEGABYTE = 2**20


def _adjustable(name: str, usual: int) -> int:
    variable = f"DECKWRIGHT_LIMIT_{name}"
    text = os.environ.get(variable, "").strip() or str(usual)
    if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) > 0):
        raise UserError(f"{variable} must be a whole number above 0, not “{text}”.")
    return int(text)


# Requests. The local owner, static files and health checks have no rate.
REQUESTS_A_USER = _adjustable("REQUESTS_A_USER", 2_400)  # a minute
REQUESTS_AN_ADDRESS = _adjustable("REQUESTS_AN_ADDRESS", 3_000)  # a minute, with no login
PROCESSOR_SECONDS = _adjustable("PROCESSOR_SECONDS", 300)  # in ten minutes, for either
QUESTION_SECONDS = _adjustable("QUESTION_SECONDS", 30)  # a tournament's files, a job's decks
ERRAND_QUEUE_SECONDS = 10  # that a request waits for a worker to take its errand
ERRAND_SECONDS = 60  # and for the answer, in all
VISITOR_BYTES = 1 * MEGABYTE  # a body, with no login
BODY_BYTES = 20 * MEGABYTE  # a pasted list is percent-encoded, and so up to three times as long
UPLOAD_BYTES = 130 * MEGABYTE  # a body with files, other than card files from staff
UPLOAD_FILES = 1_000  # a tournament's deck files come in one upload
BODY_VALUES = 5_000  # fields of a form or a query string, or values in JSON
BODY_NESTING = 16  # levels of JSON

# Accounts
SIGN_INS_AN_ADDRESS = _adjustable("SIGN_INS_AN_ADDRESS", 200)  # forms sent in ten minutes
WRONG_PASSWORDS = 5  # for one name from one address
LOCKOUT_MINUTES = 15
TOKENS_A_USER = 20

# Searches
QUERY_CHARACTERS = 1_000
QUERY_TERMS = 60
QUERY_NESTING = 12
QUERY_FORMATS = 12  # with those that their pools name

# What a user keeps
DECKS_A_USER = _adjustable("DECKS_A_USER", 5_000)
VERSIONS_A_USER = _adjustable("VERSIONS_A_USER", 250_000)  # none is dropped to make room
FORMATS_A_USER = _adjustable("FORMATS_A_USER", 100)
HOLDINGS_A_USER = _adjustable("HOLDINGS_A_USER", 1_000_000)  # as many again are kept for undo
CHANGES_A_USER = 10_000  # to collections, that can be undone; older ones are forgotten
CHANGE_LOG_BYTES = 100 * MEGABYTE  # their log, compressed
IMPORTS_A_USER = 1_000  # reports; older ones are forgotten, and their cards stay
WAITING_IMPORTS = 10  # previews; older ones are dropped

# Names and notes, in characters
CARD_NAME = 500  # the longest real one has about 210 characters
DECK_NAME = 200  # or a version's
FOLDER_NAME = 80
LABEL = 200  # a set, a number, a binder, a word for a condition
HOLDING_NOTES = 5_000
CARD_EFFECTS = 2_000  # that a user writes for a card

# A deck file
DECK_FILE_BYTES = 2_000_000  # Tabletop Simulator takes about 2,000 bytes a card
DECK_FILE_LINES = 3_000  # or entries of XML and JSON
DECK_FILE_LINE = 20_000  # XMage lays out a whole deck on one line
DECK_FILE_LOOK_UPS = 15_000  # a known name takes one, and an unknown one with marks a few

# A deck. One within these fits in a file within those, headings and notes included.
DECK_CARDS = 10_000
DECK_LINES = 2_000
DECK_NOTE_LINES = 900
DECK_TAG_CHARACTERS = 2_000  # on one card
DECK_CHARACTERS = 150_000  # names, tags and notes together
PROXIES = 540  # in one PDF
PLAYTEST_CARDS = 500

# A collection file
COLLECTION_BYTES = 128 * MEGABYTE
COLLECTION_ROWS = 500_000
COLLECTION_LINES = 4 * COLLECTION_ROWS  # with empty ones, and notes of several lines
SMALL_IMPORT_BYTES = 1 * MEGABYTE  # larger files are read one at a time for each user
HOLDING_COPIES = 1_000_000  # in one holding

# Card files and ban lists
CARD_FILE_BYTES = 4_096 * MEGABYTE  # Scryfall's largest file unpacks to about 2.5 GB
CARD_SHEET_BYTES = 64 * MEGABYTE
ARCHIVE_BYTES = 256 * MEGABYTE  # a zip or a workbook, unpacked; the OCTGN sets take 25 MB
BAN_LIST_LINES = 5_000
BAN_LIST_BYTES = 1_000_000

# Jobs. A command plays in its own process, so these do not hold for it.
JOBS_A_USER = _adjustable("JOBS_A_USER", 20)  # waiting or running
ENDED_JOBS_A_USER = _adjustable("ENDED_JOBS_A_USER", 2_000)  # older ones are forgotten
GAMES_A_JOB = _adjustable("GAMES_A_JOB", 100_000_000)
DECKS_A_JOB = 200
DECKS_A_GAUNTLET = 20
STUDY_SECONDS = _adjustable("STUDY_SECONDS", 300)
STUDY_SWAPS = 10
STUDY_OPPONENTS = 12
