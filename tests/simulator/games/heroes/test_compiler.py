import pytest

from simulator.engine.coverage import Unplayed
from simulator.games.heroes import Heroes
from simulator.games.heroes.compiler import compile_card
from simulator.games.heroes.state import (
    DESTROY,
    DRAW,
    DYING,
    HEAL,
    MY_CREATURES,
    MY_HERO,
    PLAYED,
    PRAY,
    SHOOT,
    THEIR_CREATURES,
    THEIR_HERO,
    TURN_START,
    USED,
    WOUND,
)
from tests.realdata import practice_catalogue
from tests.simulator.games.heroes.cards import card, creature

THEIRS = THEIR_HERO | THEIR_CREATURES
ANYONE = THEIRS | MY_HERO | MY_CREATURES


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("Защита от выстрелов. Найм: Выстрел на 2.", [(PLAYED, SHOOT, 2, THEIRS)]),
        ("When this enters play, draw a card.", [(PLAYED, DRAW, 1, 0)]),
        ("Найм: нанесите две раны выбранному существу или герою.", [(PLAYED, WOUND, 2, ANYONE)]),
        (
            "Hire: deal 2 damage to any target and draw two cards.",
            [(PLAYED, WOUND, 2, ANYONE), (PLAYED, DRAW, 2, 0)],
        ),
        (
            "В начале вашего хода возьмите карту. Излечите вашего героя на 3.",
            [(TURN_START, DRAW, 1, 0), (TURN_START, HEAL, 3, MY_HERO)],
        ),
        ("[2], закрыть: Ранить персонажа на 1.", [(USED, WOUND, 1, ANYONE)]),
        ("Найм: Выстрел по существу на 4.", [(PLAYED, SHOOT, 4, THEIR_CREATURES)]),
        ("Гибель: Уничтожьте существо противника.", [(DYING, DESTROY, 1, THEIR_CREATURES)]),
        (
            "1: Получите молитву. 2 молитвы: Возьмите карту.",
            [(USED, PRAY, 1, 0), (USED + 1, DRAW, 1, 0)],
        ),
    ],
)
def test_russian_and_english_wording(text, effects):
    design = compile_card(creature(1, 1, text))
    assert ([effect[:4] for effect in design.effects], design.ignored) == (effects, [])


@pytest.mark.parametrize(
    "text",
    [
        "Найм: Возьмите карту, если у вас есть оружие.",
        "Когда вы разыгрываете дракона, сбросьте карту. Возьмите карту.",
        "Найм: Ранить выбранного дракона на 2.",
        "Найм: Уничтожьте героя противника.",
        "Сбросьте карту: Выстрел на 2.",
        "Рывок, пока ваш герой ранен.",
    ],
)
def test_text_that_is_not_understood_is_listed_and_none_of_it_is_played(text):
    design = compile_card(creature(1, 1, text))
    assert (design.effects, design.keywords, " ".join(design.ignored)) == ([], 0, text)


def test_more_text_matters_in_a_duel():
    design = compile_card(creature(1, 1, "Медитация 2. Первый удар."))
    assert design.unplayed(duel=True).ignored == ("Медитация 2",)
    assert design.unplayed(duel=False) == Unplayed((), ("Медитация 2", "Первый удар."))


def test_a_third_paid_ability_is_listed():
    design = compile_card(creature(1, 1, "1: Выстрел на 1.\n2: Выстрел на 2.\n3: Выстрел на 3."))
    assert (len(design.uses), design.ignored) == (2, ["3: Выстрел на 3."])


def test_missing_numbers_and_kinds_are_named():
    assert compile_card(creature(None, 1)).ignored == ["Its cost is not in the catalogue."]
    assert "kind of equipment" in compile_card(card("Equipment")).ignored[0]


def test_every_phrase_of_the_effects_form_is_understood_and_changes_the_card():
    plain = creature(1, 1)
    for phrase in Heroes.phrases:
        design = compile_card(plain, phrase.sentence.format(n=2))
        assert design.unplayed(duel=True).ignored == ()
        assert design != compile_card(plain)


def test_every_practice_card_is_modelled():
    cards = practice_catalogue("heroes").cards.values()
    assert [each.name for each in cards if compile_card(each).unplayed(duel=True).ignored] == []
