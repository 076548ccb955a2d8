import pytest
from msgspec.structs import replace

from simulator.effects.tree import w
from simulator.games.mtg.codes import Color
from simulator.games.mtg.text import cards
from simulator.games.mtg.text.cards import read_card
from simulator.games.mtg.text.casting.faces import read_face
from simulator.games.mtg.text.parser import trees_of
from tests.simulator.games.mtg.cards import real_card


def reworded(name, text):
    card = real_card(name)
    return read_card(replace(card, faces=(replace(card.front, text=text),)))


def test_a_card_with_an_unread_line_plays_its_others():
    read = reworded("Grizzly Bears", "Flying\nWhenever this creature attacks, frobnicate.")
    assert [gap.text for gap in read.gaps] == ["Whenever this creature attacks, frobnicate."]
    assert w.flying in read.definition.abilities
    assert w.uncastable not in read.definition.abilities


@pytest.mark.parametrize(
    "line",
    [
        "As an additional cost to cast this spell, frobnicate.",
        "Cast this spell only while you frobnicate.",
        "This creature can't attack unless you frobnicate.",
        "At the beginning of your upkeep, sacrifice this creature unless you frobnicate.",
    ],
)
def test_an_unread_cost_or_drawback_makes_it_uncastable(line):
    read = reworded("Grizzly Bears", f"Flying\n{line}")
    assert read.gaps
    assert w.uncastable in read.definition.abilities


def test_a_line_of_which_the_parser_dropped_a_clause_is_not_played():
    card = real_card("Shock")
    (tree,) = trees_of(card)
    warning = {"type": "SwallowedClause", "detector": "Condition_If", "line_index": 0}
    reading = read_face(card, card.front, tree | {"parse_warnings": [warning]})
    assert (reading.abilities, len(reading.gaps)) == ((), 1)


def test_an_unknown_field_or_a_broken_tree_is_a_gap():
    card = real_card("Shock")
    (tree,) = trees_of(card)
    for change in ({"novelty": 1}, {"additional_cost": {"type": "Required"}}, {"keywords": [7]}):
        assert read_face(card, card.front, tree | change).gaps


def test_a_panic_of_the_parser_is_a_gap(monkeypatch):
    class Panic(BaseException):
        pass

    def panic(card):
        raise Panic

    monkeypatch.setattr(cards, "trees_of", panic)
    read = reworded("Shock", "It panics.")
    assert (len(read.gaps), w.uncastable in read.definition.abilities) == (1, True)


def test_a_keyword_that_phase_also_writes_out_is_read_once():
    assert [each.word for each in read_card(real_card("Fiery Temper")).definition.abilities] == [
        "cast_for",
        "spell",
        "madness",
    ]


def test_a_back_face_has_its_colour_indicator_and_the_fronts_mana_value():
    back = read_card(real_card("Delver of Secrets")).definition.other_face
    assert (back.colors, back.cost) == (Color.BLUE, 1)


@pytest.mark.parametrize("name", ["Reset", "Sphinx's Decree", "Boiling Rock Rioter", "Wash Away"])
def test_a_limit_that_the_parser_drops_silently_is_a_gap(name):
    card = real_card(name)
    assert read_face(card, card.front, trees_of(card)[0]).gaps


def test_every_line_of_a_spell_s_unread_effect_is_a_gap():
    card = real_card("Searing Blaze")
    assert sorted(gap.text for gap in read_card(card).gaps) == sorted(card.text.splitlines())


def test_a_spell_s_line_that_is_played_is_no_gap():
    read = reworded("Shock", "Frobnicate target creature.\nCycling {2}")
    assert [gap.text for gap in read.gaps] == ["Frobnicate target creature."]
