import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.search.syntax import All, AnyOf, Not, QueryError, parse


def shape(query):
    match query:
        case Not(part):
            return ("not", shape(part))
        case All(parts) | AnyOf(parts):
            return ("and" if isinstance(query, All) else "or", *map(shape, parts))
    return f"{query.keyword}{query.operator}{query.value}"


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("a b or c", ("or", ("and", ":a", ":b"), ":c")),
        ("a AND (b OR c)", ("and", ":a", ("or", ":b", ":c"))),
        ("-(a b) -T:spell", ("and", ("not", ("and", ":a", ":b")), ("not", "t:spell"))),
        ("orc android", ("and", ":orc", ":android")),
        ("bronze-arm", ":bronze-arm"),
        ('o:"a (big) card" !"Or Else"', ("and", "o:a (big) card", "!:Or Else")),
        (r'"Young \"Musha\"" "b"', ("and", ':Young "Musha"', ":b")),
        ("cost <= 2 pow> 3", ("and", "cost<=2", "pow>3")),
        ("С:лес цена<3", ("and", "c:лес", "cost<3")),
        ("o:«ваш ход»", "o:ваш ход"),
        ("cost<=2 pow!=3", ("and", "cost<=2", "pow!=3")),
    ],
)
def test_a_query_parses_to_its_tree(text, tree):
    assert shape(parse(text)) == tree


@pytest.mark.parametrize(
    ("text", "problem", "start"),
    [
        ("a (b or (c)", "bracket is never closed", 2),
        ("a b)", "closes nothing", 3),
        ('t:spell o:"draw', "quotation mark is never closed", 10),
        ("a or", "missing after “or”", 2),
        ("or a", "missing before “or”", 0),
        ("a ()", "missing before “)”", 3),
        ("a " * 61, "60 conditions", 120),
        ("-" * 900 + "a", "12 levels", 0),
        ("a" * 1001, "1000 characters", 1000),
    ],
)
def test_an_error_points_at_its_place(text, problem, start):
    with pytest.raises(QueryError) as raised:
        parse(text)
    assert problem in raised.value.problem
    assert raised.value.start == start


@given(st.text('ab:<=!-"() or\\', max_size=25))
def test_any_text_is_a_query_or_an_error_inside_it(text):
    try:
        parse(text)
    except QueryError as error:
        assert 0 <= error.start < len(text)  # noqa: PT017
