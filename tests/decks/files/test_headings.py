import pytest

from tests.decks.files.reading import cards, codes, read


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Creatures (4)",
            "Nature [4]",
            "Nature",
            "Spells:",
            "4 Creatures",
            "Creatures: 4",
            "Spells x4",
        ),
        *("**Fire creatures**", "Win conditions (4)", "My favourites:", "=== Finishers ==="),
        *("// a comment", "# a comment", "-----", "Total: 1", "1 cards", "Author: Shobu"),
    ],
)
def test_a_heading_comment_or_total_is_not_a_card(line):
    reading = read(f"1 Aqua Surfer\n{line}\n4 Fear Fang", "dm-tcg")
    assert (cards(reading), codes(reading)) == (["main 1 Aqua Surfer", "main 4 Fear Fang"], [])


@pytest.mark.parametrize("name", ["Bolshak Dragon", "Fire Sweper", "*/ Kobbitro, Nigen /*"])
def test_an_uncounted_misspelt_name_does_not_vanish_as_a_heading(name):
    reading = read(f"1 Aqua Surfer\n\n{name}\n4 Fear Fang", "dm-tcg")
    assert cards(reading)[1] == f"main 1 {name}?"


def test_a_misspelt_name_among_bracketed_counts_is_a_card():
    reading = read("Bolshak Dragon (3)\nFear Fang (4)", "dm-tcg")
    assert cards(reading) == ["main 3 Bolshak Dragon?", "main 4 Fear Fang"]


def test_a_doubtful_heading_whose_count_is_off_is_reported():
    [warning] = read("Bolshak Dragon (3)\n4 Fear Fang", "dm-tcg").warnings
    assert (
        "“Bolshak Dragon”, was read as a heading for 3 cards, but the lines under"
        in warning.message
    )


def test_a_word_that_is_also_a_card_is_a_heading_only_where_its_count_adds_up():
    assert cards(read("Land\nFire\n4 Shock")) == ["main 1 Fire // Ice", "main 4 Shock"]
    assert cards(read("Darkness (4)\n4 Shock")) == ["main 4 Darkness", "main 4 Shock"]
    assert cards(read("Land (8)\n8 Island")) == ["main 8 Island"]


@pytest.mark.parametrize("total", ["Total Cards: 40", "40 cards", "Total (40)", "Итого: 40"])
def test_a_total_that_is_off_is_reported(total):
    [warning] = read(f"4 Fear Fang\n{total}", "dm-tcg").warnings
    assert warning.message == "Line 2 gives a total of 40, but the lines above it add up to 4."


@pytest.mark.parametrize("title", ["My first deck", "Fire", "2024 Worlds", "Rush (40)", "Турнир"])
def test_an_uncounted_first_line_above_a_gap_is_the_title_and_the_reading_says_so(title):
    reading = read(f"\n{title}\n\n4 Fear Fang", "dm-tcg")
    assert (reading.title, reading.deck.name, codes(reading)) == (title, title, ["title"])
    assert cards(reading) == ["main 4 Fear Fang"]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Aqua Surfer\n\n4 Fear Fang", "main 1 Aqua Surfer"),
        ("My first deck\n4 Fear Fang", "main 1 My first deck?"),
        ("2 Aqua Surfr\n\n4 Fear Fang", "main 2 Aqua Surfr?"),
    ],
)
def test_any_other_first_line_is_a_card(text, first):
    reading = read(text, "dm-tcg")
    assert (reading.title, cards(reading)[0]) == (None, first)


@pytest.mark.parametrize(
    "start", ["#Burn", "# Burn\n", "// NAME: Burn", "About\nName Burn\n", "Deck: Burn"]
)
def test_a_title_may_be_marked(start):
    reading = read(f"{start}\n4 Shock")
    assert (reading.title, cards(reading)) == ("Burn", ["main 4 Shock"])
