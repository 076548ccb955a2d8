"""What is written is read back the same, and what a dialect cannot carry is said."""

import csv
import io
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from cards.collection.files import (
    CONDITIONS,
    FINISHES,
    LANGUAGES,
    Row,
    dialects_for,
    read_collection,
    write_collection,
)
from cards.games.mtg import MAGIC

DIALECTS = [dialect.id for dialect in dialects_for(MAGIC)]
ANY_TEXT = st.text("=+-@'\",;\t\n #aé日1", max_size=8)
NAMES = ["Spark", "+2 Mace", "=Sum", 'Kongming, "Dragon"', "Total", "Name", "# One", "Ёж", "7"]
ROWS = st.builds(
    Row,
    name=st.sampled_from(NAMES),
    copies=st.integers(2, 2000),
    trade=st.integers(0, 2),
    set_code=st.sampled_from(["", "KLN", "10"]),
    number=st.sampled_from(["", "007", "7★"]),
    finish=st.sampled_from(list(FINISHES)),
    language=st.sampled_from(["", *LANGUAGES]),
    condition=st.sampled_from(["", *CONDITIONS]),
    binder=ANY_TEXT,
    notes=ANY_TEXT,
    price=st.none() | st.decimals(0, 5000, places=3),
    currency=st.sampled_from(["", "EUR"]),
    bought=st.none() | st.dates(),
    wish=st.booleans(),
    extra=st.dictionaries(ANY_TEXT, ANY_TEXT, max_size=2),
)


def there_and_back(rows, dialect):
    written = write_collection(rows, dialect, MAGIC)
    reading = read_collection(written.data, MAGIC)
    assert (reading.dialect.id, reading.unreadable) == (dialect, ())
    return [structs.replace(row, line=0, text="") for row in reading.rows]


@given(st.lists(ROWS, max_size=4))
def test_our_own_file_round_trips_whole(rows):
    assert there_and_back(rows, "deckwright") == rows


@given(st.lists(ROWS, max_size=4), st.sampled_from(DIALECTS[:-1]))
def test_no_cell_of_any_table_would_run_as_a_formula(rows, dialect):
    text = write_collection(rows, dialect, MAGIC).text
    cells = [cell for line in csv.reader(io.StringIO(text, newline="")) for cell in line]
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_each_dialect_gives_back_the_cards_copies_printings_and_foils(dialect):
    rows = [
        Row(name=name, copies=copies, set_code="KLN", set_name="Kiln", number="7a", finish="foil")
        for copies, name in enumerate(NAMES, 1)
    ]
    assert [
        (row.name, row.copies, row.set_code, row.number, row.finish)
        for row in there_and_back(rows, dialect)
    ] == [(row.name, row.copies, "KLN", "7a", "foil") for row in rows]


def test_what_a_dialect_cannot_carry_is_said_with_the_cards():
    usual = {"language": "en", "condition": "mint"}
    rows = [
        Row(name="Spark", binder="Red", finish="etched", **usual),
        Row(name="Newt", price=Decimal(2), currency="EUR", **usual),
        Row(name="Drake", wish=True),
    ]
    assert write_collection(rows, "deckbox", MAGIC).warnings == (
        "Deckbox's file has no wish list, so wishes are left out (1 row: Drake).",
        "Deckbox has no place for “Binder” (1 row: Spark).",
        "Deckbox has no etched finish, so it is written as foil (1 row: Spark).",
        "Deckbox gets prices in EUR as bare numbers (1 row: Newt).",
    )


def test_dragon_shield_gets_its_sep_line_its_line_ends_and_its_own_sets():
    row = Row(name="Isperia", set_code="GK2", set_name="RNA Guild Kit", number="1")
    first, _, line, end = write_collection([row], "dragonshield", MAGIC).text.split("\r\n")
    assert (first, end) == ('"sep=,"', "")
    assert "GK2_AZORIU,Guild Kit: Azorius,1" in line


def test_played_is_a_step_worse_on_the_european_ladder():
    def condition(header, line):
        return read_collection(f"{header}\n{line}\n".encode(), MAGIC).rows[0].condition

    moxfield = "Count,Tradelist Count,Name,Edition,Collector Number,Condition"
    assert condition(moxfield, "1,0,Spark,kln,2,Played") == "moderately_played"
    assert condition("Name,Quantity,ManaBox ID,Condition", "Spark,1,9,played") == "heavily_played"
