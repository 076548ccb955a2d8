import pytest

from simulator.games.heroes import Heroes
from simulator.games.heroes.compiler import compile_card
from simulator.games.heroes.state import DAMAGE, DRAW, HEAL, PLAYED, TURN_START, USED
from tests.realdata import practice_catalogue
from tests.simulator.games.heroes.cards import card, creature, spell


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("Защита от выстрелов. Найм: Выстрел на 2.", [(PLAYED, DAMAGE, 2)]),
        ("When this enters play, draw a card.", [(PLAYED, DRAW, 1)]),
        ("Найм: нанесите две раны выбранному существу или герою.", [(PLAYED, DAMAGE, 2)]),
        ("Hire: deal 2 damage to any target and draw two cards.", [(0, DAMAGE, 2), (0, DRAW, 2)]),
        (
            "В начале вашего хода возьмите карту. Излечите вашего героя на 3.",
            [(TURN_START, DRAW, 1), (TURN_START, HEAL, 3)],
        ),
        ("[2], закрыть: Ранить персонажа на 1.", [(USED, DAMAGE, 1)]),
        ("Найм: Выстрел по существу на 4.", []),
        ("Гибель: Выстрел на 2. Возьмите карту.", []),
    ],
)
def test_russian_and_english_wording(text, effects):
    design = compile_card(creature(1, 1, text))
    assert (design.effects, design.ignored) == (effects, [])


@pytest.mark.parametrize(
    "text",
    [
        "Найм: Возьмите карту, если у вас есть оружие.",
        "Когда вы разыгрываете дракона, сбросьте карту. Возьмите карту.",
        "Найм: Ранить выбранное существо на 2.",
        "Сбросьте карту: Выстрел на 2.",
        "Рывок, пока ваш герой ранен.",
    ],
)
def test_text_that_is_not_understood_is_listed_and_none_of_it_is_played(text):
    design = compile_card(creature(1, 1, text))
    assert (design.effects, design.charge, " ".join(design.ignored)) == ([], False, text)


def test_removal_is_modelled_unless_the_rest_of_the_spell_needs_its_target():
    assert compile_card(spell(2, "Уничтожьте выбранное существо.")).ignored == []
    assert compile_card(spell(2, "Уничтожьте выбранное существо. Возьмите карту.")).ignored


def test_a_second_paid_ability_is_listed():
    design = compile_card(creature(1, 1, "1: Выстрел на 1.\n2: Возьмите карту."))
    assert (design.use, design.ignored) == ((1, False), ["2: Возьмите карту."])


def test_missing_numbers_and_kinds_are_named():
    assert compile_card(creature(None, 1)).ignored == ["Its cost is not in the catalogue."]
    assert "kind of equipment" in compile_card(card("Equipment")).ignored[0]


def test_every_phrase_of_the_effects_form_is_understood_and_changes_the_card():
    plain = creature(1, 1)
    for phrase in Heroes.phrases:
        design = compile_card(plain, phrase.sentence.format(n=2))
        assert design.ignored == design.irrelevant == []
        assert design != compile_card(plain)


def test_every_practice_card_is_modelled():
    cards = practice_catalogue("heroes").cards.values()
    assert [each.name for each in cards if compile_card(each).ignored] == []
