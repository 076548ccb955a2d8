"""Plain lists, and the Berserk collection text."""

import pytest

from cards.collection.files import read_collection, write_collection
from cards.games.berserk import BERSERK
from cards.games.mtg import MAGIC

CARDS = {"Spark", "Jace, the Mind", "1996 World Champion", "Hazmat Suit (Used)"}


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("4 Spark", (4, "Spark", "", "", "nonfoil")),
        ("120x Spark", (120, "Spark", "", "", "nonfoil")),
        ("Spark x3", (3, "Spark", "", "", "nonfoil")),
        ("Spark\t3", (3, "Spark", "", "", "nonfoil")),
        ("Spark", (1, "Spark", "", "", "nonfoil")),
        ("2 Spark (kln) 7a *F*", (2, "Spark", "KLN", "7a", "foil")),
        ("2 Jace, the Mind", (2, "Jace, the Mind", "", "", "nonfoil")),
        ("1996 World Champion", (1, "1996 World Champion", "", "", "nonfoil")),
        ("2 Hazmat Suit (Used)", (2, "Hazmat Suit (Used)", "", "", "nonfoil")),
    ],
)
def test_a_line_of_a_plain_list(line, meant):
    (row,) = read_collection(line.encode(), MAGIC, is_card=CARDS.__contains__).rows
    assert (row.copies, row.name, row.set_code, row.number, row.finish) == meant


def test_a_title_and_a_heading_are_named_and_not_counted():
    text = b"My shoebox\n\n2 Spark\nSideboard\n1 Spark\n"
    reading = read_collection(text, MAGIC, is_card=CARDS.__contains__)
    assert [row.copies for row in reading.rows] == [2, 1]
    assert [remark[:6] for remark in reading.remarks] == ["Line 1", "Line 4"]


def test_berserk_variants_are_among_the_total_and_have_their_own_prices():
    rows = read_collection(b"# mine\n10007 5 f:2 pf:1 = 30 f:90\n", BERSERK).rows
    assert [(row.copies, row.ids["berserk"], row.finish, row.price) for row in rows] == [
        (2, "10007", "nonfoil", 30),
        (2, "10007", "foil", 90),
        (1, "10007pf", "nonfoil", None),
    ]


def test_berserk_variants_beyond_the_total_are_refused():
    (unreadable,) = read_collection(b"10001 1\n10007 1 f:2\n", BERSERK).unreadable
    assert (unreadable.line, unreadable.fault) == (
        2,
        "Its variants add up to more than its total.",
    )


def test_berserk_text_is_written_as_it_was_read():
    text = b"10001 3\n10007 5 f:2 pf:1 = 30 f:90\n"
    written = write_collection(read_collection(text, BERSERK).rows, "berserk", BERSERK)
    assert (written.data, written.warnings) == (text, ())
