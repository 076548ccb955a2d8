import pytest

from cards.games import GAMES
from cards.importing import import_files
from cards.search.finding import find_cards
from cards.search.keywords import Scope
from cards.search.syntax import QueryError
from tests.shared import shared

DM_CARDS = """
    name,type,subtypes,cost,colors,power,text,set,number,rarity
    Ash Drake,Creature,Armored Dragon,6,fire,6000+,Double breaker,AA-1,1,Rare
    Ash Drake,,,,,,,AA-2,9,Common
    Drake-Kin Scout,Creature,Dragonoid,2,fire,1000,,AA-1,2,Common
    Über Mandrake,Creature,Tree Folk,3,fire/nature,3000,Draw a card.,AA-2,3,Uncommon
    Low Tide: Ebb,Spell,,2,water,,Draw 100% of a card.,AA-2,4,Common
"""
DRAKE, SCOUT, MANDRAKE, TIDE = "Ash Drake", "Drake-Kin Scout", "Über Mandrake", "Low Tide: Ebb"


@pytest.fixture
def found(owner):
    return lambda query, game="dm": [c.name for c in find_cards(query, Scope(GAMES[game], owner))]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("", [DRAKE, SCOUT, TIDE, MANDRAKE]),
        ("drake", [SCOUT, DRAKE, MANDRAKE]),
        ("UBER", [MANDRAKE]),
        ('"drake kin"', [SCOUT]),
        ('!"ash drake"', [DRAKE]),
        ("!ash", []),
        ("Low Tide: Ebb", [TIDE]),
        ("t:dragon", [DRAKE]),
        ("t:\0-", []),  # PostgreSQL refuses a NUL
        ("t:drago", [DRAKE, SCOUT]),
        ('t:"tree folk"', [MANDRAKE]),
        ('o:"draw a"', [MANDRAKE]),
        ("o:%", [TIDE]),
        ("c:fire", [DRAKE, SCOUT, MANDRAKE]),
        ("c=f", [DRAKE, SCOUT]),
        ("c:fn", [MANDRAKE]),
        ("c<=water/fire", [DRAKE, SCOUT, TIDE]),
        ("c:m", [MANDRAKE]),
        ("c:colorless", []),
        ("cost<3", [SCOUT, TIDE]),
        ("mv>=3 pow>3000", [DRAKE]),
        ("pow!=1000", [DRAKE, MANDRAKE]),
        ("-pow>1000", [SCOUT, TIDE]),
        ("set:aa-1", [DRAKE, SCOUT]),
        ("set:aa-1 r:common", [SCOUT]),
        ("set:aa1", [DRAKE, SCOUT]),
        ("-r:c", [MANDRAKE]),
        ("is:multicolour", [MANDRAKE]),
        ("t:spell or (c:fire -t:dragon cost=2)", [SCOUT, TIDE]),
        ("owned>0", []),
        ("owned=0 t:spell", [TIDE]),
    ],
)
def test_a_query_finds_its_cards_best_fit_first(add_cards, found, query, names):
    add_cards("dm", DM_CARDS)
    assert found(query) == names


@pytest.mark.parametrize(
    "query", ["ЁЛОЧНЫЙ", "елочный страж", '!"ЕЛОЧНЫЙ СТРАЖ"', "o:ВЫСТРЕЛ c:Леса"]
)
def test_cyrillic_folds_on_any_database(add_cards, found, query):
    add_cards(
        "berserk", "name,type,cost,colors,text\nЁлочный Страж,Creature,3,forest,Выстрел на 1."
    )
    assert found(query, "berserk") == ["Ёлочный Страж"]


@pytest.mark.parametrize(
    ("query", "fault", "problem"),
    [
        ("a colr:red", "colr:red", "no keyword “colr”"),
        ("c:purple a", "c:purple", "no civilization of Duel Masters"),
        ("cost>many", "cost>many", "whole number"),
        ("t>3", "t>3", "takes a colon"),
        ("a t:", "t:", "missing after"),
        ("is:shiny", "is:shiny", "it has .*evolution"),
        ("f:modern", "f:modern", "it has dm-tcg"),
        ("tag:ramp", "tag:ramp", "only within one"),
    ],
)
def test_a_term_that_means_nothing_is_pointed_at(found, query, fault, problem):
    with pytest.raises(QueryError, match=problem) as raised:
        found(query)
    assert query[raised.value.start : raised.value.end] == fault


def test_practice_cards_leave_the_results_once_a_real_catalogue_is_there(practice_cards, found):
    assert found("burrwood cub") == ["Burrwood Cub"]
    import_files(GAMES["dm"], [("cards", shared("data/duel-masters/DuelMastersCards.json"))])
    assert found("burrwood cub") == []
    assert found("burrwood cub is:practice") == ["Burrwood Cub"]


def test_a_tilde_is_the_card_itself_and_a_rarity_goes_by_its_initials(add_cards, found):
    add_cards(
        "mtg",
        """
        name,type,text,rarity
        Dove,Creature,Dove attacks alone.,Super Rare
        Heron,Creature,This creature attacks alone.,Special
        Owl,Creature,Dove attacks alone.,Rare
        """,
    )
    assert found('o:"~ attacks"', "mtg") == ["Dove", "Heron"]
    assert found("r:sr", "mtg") == ["Dove"]


@pytest.mark.parametrize(("query", "problem"), [("o:/draw/", "Regular"), ("legal:modrn", "modern")])
def test_a_query_that_could_only_find_nothing_says_why(found, query, problem):
    with pytest.raises(QueryError, match=problem):
        found(query, "mtg")


MAGIC_CARDS = """
    name,type,cost,text
    Dove,Creature,W,
    Heron,Creature,WU,
    Lamp,Artifact,2,
    Shrine,Artifact,1,{T}: Add {U}.
"""


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("id:w", ["Dove", "Lamp"]),
        ("id<=azorius", ["Dove", "Heron", "Lamp", "Shrine"]),
        ("id<wu", ["Dove", "Lamp", "Shrine"]),
        ("id>=u", ["Heron", "Shrine"]),
        ("id:c", ["Lamp"]),
        ("-id:c c:c", ["Shrine"]),
        ("c:azorius", ["Heron"]),
        ("not:colorless name:o", ["Dove", "Heron"]),
    ],
)
def test_identity_counts_the_symbols_in_a_cards_text(add_cards, found, query, names):
    add_cards("mtg", MAGIC_CARDS)
    assert found(query, "mtg") == names
