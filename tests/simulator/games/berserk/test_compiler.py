import re

import pytest

from simulator.games.berserk import Berserk
from simulator.games.berserk.codes import act, moment, place, tag
from simulator.games.berserk.compiler import compile_card
from simulator.games.berserk.designs import Ability, Effect, Which, flat
from simulator.games.berserk.loading import card_record
from simulator.games.berserk.reading.effects import FOES
from tests.decks.squads.cards import card, real_cards, real_decks
from tests.realdata import practice_catalogue

COUNTER = Effect(act.COUNTERS, flat(1))


def compiled(text, **facts):
    return compile_card(card(text=text, **facts))


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("{tap} :Выстрел на 1-2-3 , дальность 4.", [Effect(act.SHOT, (1, 2, 3), FOES, reach=4)]),
        ("{tap}: Метание «ржавого ножа» на 2", [Effect(act.THROW, flat(2), FOES)]),
        ("[Эррата 2023. 04. 08] {tap}: {uchr} на 1.", [Effect(act.LUNGE, flat(1), FOES)]),
        (
            "{tap}: Разрядна 1, при этом получить {counter}.",
            [Effect(act.DISCHARGE, flat(1), FOES), COUNTER],
        ),
        (
            "{tap}: Заклинание зимний сон закрыть стоящее рядом лесное существо противника.",
            [
                Effect(
                    act.CLOSE,
                    whom=Which(place.NEAR, place.FOES, tag.FOREST | tag.CREATURE),
                    spell=True,
                )
            ],
        ),
    ],
)
def test_an_action_is_read_however_it_is_spaced(text, effects):
    design = compiled(text)
    assert (design.abilities[1:], design.ignored) == ([Ability(effects=tuple(effects))], [])


@pytest.mark.parametrize(
    ("name", "declined"),
    [("Ловец удачи", "Ловцу удачи"), ("Бегущая по кронам", "Бегущей по кронам"), ("Ёж", "Ежу")],
)
def test_a_cards_own_name_is_known_in_any_case(name, declined):
    text = f"При ударе по {declined} получить {{counter}}."
    assert compiled(text, name=name).abilities[1].moment == moment.ATTACKED
    assert compiled(text, name="Другой").ignored == [text]


def test_a_count_of_namesakes_is_not_taken_for_a_count_of_any_cards():
    text = "В начале боя, если в вашем отряде два и более нелетающих Змея - может получить полет."
    assert compiled(text, name="Змей").ignored == [text]


def test_a_moment_is_not_taken_for_the_subject_that_follows_it():
    own = compiled("При гибели ваше существо получает благословение.").abilities[1]
    others = compiled("При гибели вашего существа получает благословение.").abilities[1]
    assert (own.moment, own.effects[0].whom.sides) == (moment.DIES, place.FRIENDS)
    assert (others.moment, others.effects[0].whom.place) == (moment.ANY_DEATH, place.ITSELF)


@pytest.mark.parametrize(
    "text",
    [
        "{tap}: Выстрел на 2, только по карте противника с наибольшим {health}.",
        "{tap}: Разряд на 2, при этом изгнать атакованного.",
        "{tap}: Ранить на 5 существо с проклятием и отравлением.",
        "{tap}: Выстрел на 1; ранить на 2 каждую стоящую рядом с ним карту.",
        "{tap}: Выстрел на 1, при этом может раниться на 2; получить {counter}.",
        "+1 к {strike}, пока рядом стоит ваш гном.",
        "+1 к {strike} и полёт по раненым.",
        "При перемещении хозяина получает {counter}.",
        "В начале вашего хода оно получает проклятие.",
        "Получает «Когда действует, раниться на 1. {tap}: Выстрел на 1».",
        "Строй: инкарнация 2.",
        "Концентрация: существо получает неповоротливость до конца хода.",
        "Вальхалла: ваш йордлинг получает +1 к {strike}.",
        "Вальхалла: ранить стоящее рядом существо на 1.",
        "{tap}: Ранить на 1 карту, стоящую рядом с атакованным.",
        "{tap}: Вызвать раненое существо.",
        "{instant}: Выстрел на 1.",
        "{instant}: Перенаправить атаку с вашего гнома в себя.",
        "{instant} {tap}: Уменьшить величину атаки на 1, при этом ранить его на 1.",
    ],
)
def test_a_sentence_with_an_unknown_part_is_left_out_whole_and_listed(text):
    design = compiled(text)
    assert (design.abilities[1:], design.modifiers, design.incarnation) == ([], [], 0)
    assert design.ignored == [text]


def test_text_that_needs_an_opponent_counts_against_a_card_only_in_duels():
    design = compiled("+2 к {strike} по героям. -1 от дальних атак. Орда.")
    assert design.unplayed(duel=True).ignored == ("+2 к {strike} по героям.",)
    assert design.unplayed(duel=False).ignored == ()
    assert len(design.unplayed(duel=False).irrelevant) == 2


def test_an_instant_attack_is_played_in_full_in_either_kind_of_game():
    design = compiled("{instant}{tap}: Метание на 1.")
    assert design.abilities[1] == Ability(effects=(Effect(act.THROW, flat(1), FOES),), instant=True)
    assert design.unplayed(duel=True).ignored == design.unplayed(duel=False).ignored == ()


def test_a_goldfish_names_a_response_that_it_would_have_gained_by():
    luck = "{instant} {tap}: Перевернуть кубик на противоположную грань."
    design = compiled(f"{luck} Блокирует первые две атаки по себе за бой.")
    assert design.unplayed(duel=True).ignored == ()
    assert design.unplayed(duel=False).ignored == (luck,)


@pytest.mark.parametrize(
    ("keyword", "stem"),
    [
        ("Единение 1.", "единени"),
        ("Манёвр.", "ман[её]вр"),
        ("Медитация.", "медитаци"),
        ("Чума.", "чум"),
    ],
)
def test_the_glossarys_unplayed_keywords_are_on_no_real_card_and_would_be_listed(keyword, stem):
    """Lines 741, 749, 751 and 783."""
    word = re.compile(rf"\b{stem}\w{{0,2}}\b", re.IGNORECASE)
    assert word.match(keyword)
    assert [each.name for each in real_cards() if word.search(each.text)] == []
    assert compiled(keyword).ignored == [keyword]


def test_an_icon_adds_an_attack_only_where_the_text_has_none():
    assert len(compiled("{tap}: Выстрел на 1-2-2.", icons={"sht": 1}).abilities) == 2
    assert compiled("", icons={"sht": 2}).abilities[1].effects == (Effect(act.SHOT, flat(2), FOES),)
    assert compiled("", icons={"wings": 1}).ignored == ["The icon {wings}."]


def test_what_does_not_fit_on_a_card_is_listed():
    design = compiled(" ".join(f"Shot {n}." for n in range(1, 7)))
    assert design.ignored == ["Shot 5.", "Shot 6."]


def test_every_phrase_of_the_effects_form_is_understood_and_changes_the_card():
    for phrase in Berserk.phrases:
        design = compile_card(card(text="Заряд."), phrase.sentence.format(n=2))
        assert design.unplayed(duel=True).ignored == ()
        assert design != compiled("") or phrase.label == "Gold when recruited"


def test_every_practice_card_is_modelled_in_duels():
    cards = practice_catalogue("berserk").cards.values()
    assert [each.name for each in cards if compile_card(each).unplayed(duel=True).ignored] == []


def test_coverage_of_the_real_cards_in_duels_does_not_fall():
    def is_modelled(each):
        return not compile_card(each).unplayed(duel=True).ignored

    assert sum(map(is_modelled, real_cards())) >= 265
    assert sum(it.count for it in real_decks()[0].entries if is_modelled(it.card)) >= 26
    assert all(card_record(each).life > 0 for each in real_cards()[::10])
