import pytest

from cards.sources.sheets.columns import whole_number
from cards.sources.text import one_line


@pytest.mark.parametrize(
    ("text", "number"),
    [("6.00E+03", 6000), ("1.2e+04", 12000), ("1.55E+01", None), ("2 000", 2000)],
)
def test_a_figure_is_read_as_a_spreadsheet_saves_it(text, number):
    assert whole_number(text) == number


def test_a_name_loses_a_terminals_colours():
    assert one_line("\x1b[32mKiln Drake\x1b[0m") == "Kiln Drake"
