import msgspec
import pytest

from simulator.engine.records import new
from simulator.games.berserk import Berserk, state
from simulator.games.berserk.attacks import AttackText
from simulator.games.berserk.compiler import compile_card
from simulator.games.berserk.layout import load_card
from tests.decks.squads.cards import card, real_cards
from tests.realdata import practice_catalogue


def compiled(text, **facts):
    return compile_card(card(text=text, **facts))


@pytest.mark.parametrize(
    ("text", "attack"),
    [
        ("{tap} :Выстрел на 1-2-3 , дальность 4.", AttackText(state.SHOT, (1, 2, 3), 4)),
        ("{tap}: Метание «ржавого ножа» на 2", AttackText(state.THROW, (2, 2, 2))),
        ("[Эррата 2023. 04. 08] {tap}: {uchr} на 1.", AttackText(state.LUNGE, (1, 1, 1))),
        ("3{counter}{tap}: Особый удар на 4.", AttackText(state.SPECIAL_STRIKE, (4,) * 3, 0, 3, 3)),
        (
            "{tap}: Разряд на 1, при этом получить {counter}.",
            AttackText(state.DISCHARGE, (1, 1, 1), gains=1),
        ),
        (
            "{tap}: Разряд на 2. +3 к разряду за каждую {counter} на Маге. "
            "При разряде теряет одну {counter}.",
            AttackText(state.DISCHARGE, (2, 2, 2), spends=1, per_counter=3),
        ),
    ],
)
def test_an_attack_is_read_however_it_is_spaced(text, attack):
    design = compiled(text)
    assert (design.attacks[1:], design.ignored) == ([attack], [])


@pytest.mark.parametrize(
    "text",
    [
        "{tap}: Выстрел на 2 (1 раз за бой).",
        "{tap}: Выстрел по летающему на 2.",
        "+1 к {strike}, пока рядом стоит ваше существо.",
        "+1 к {strike} и {ova} 1 по раненым.",
        "+1 к {strike} по существам стоимостью 5 или менее.",
        "Строй: инкарнация 2.",
        "Рывок.",
    ],
)
def test_a_sentence_with_an_unknown_condition_is_left_out_whole_and_listed(text):
    design = compiled(text)
    assert design.attacks[1:] == []
    assert +design.traits + design.formation_traits == {"moves": 1}
    assert design.ignored == [text]


def test_an_attack_is_played_and_its_unknown_rider_listed():
    design = compiled("{tap}: Разряд на 2, при этом закрыть атакованного.")
    assert (len(design.attacks), design.ignored) == (2, ["…при этом закрыть атакованного."])


def test_text_that_needs_another_opponent_leaves_the_card_modelled():
    design = compiled("-1 от дальних атак. +2 к {strike} по болотным. Орда.")
    assert (design.ignored, len(design.irrelevant)) == ([], 3)


def test_opening_in_the_other_turn_matters_to_a_card_with_an_instant_ability():
    opens = "В начале хода противника открывается"
    assert compiled(f"{opens}.").ignored == []
    assert compiled(f"{{instant}}{{tap}}: Метание на 1. {opens}.").ignored == [opens]


def test_an_icon_adds_an_attack_only_where_the_text_has_none():
    assert len(compiled("{tap}: Выстрел на 1-2-2.", icons={"sht": 1}).attacks) == 2
    assert compiled("", icons={"sht": 2}).attacks[1] == AttackText(state.SHOT, (2, 2, 2))
    assert compiled("", icons={"wings": 1}).ignored == ["The icon {wings}."]


def test_every_phrase_of_the_effects_form_is_understood_and_changes_the_card():
    for phrase in Berserk.phrases:
        design = compile_card(card(text="Рывок."), phrase.sentence.format(n=2))
        assert design.ignored == design.irrelevant == []
        assert design != compiled("") or phrase.label == "Gold when recruited"


def test_every_practice_card_is_modelled():
    cards = practice_catalogue("berserk").cards.values()
    assert [each.name for each in cards if compile_card(each).ignored] == []


def test_every_real_card_loads_and_neither_its_name_nor_its_seat_decides_if_it_is_modelled():
    record, modelled = new(state.Card), 0
    for each in real_cards():
        design = compile_card(each)
        load_card(record, design)
        renamed = compile_card(msgspec.structs.replace(each, name="Other"), second=True)
        assert renamed.ignored == design.ignored
        modelled += not design.ignored
    assert modelled >= 100
