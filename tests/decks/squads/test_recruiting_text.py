import re

import pytest

from decks.squads import Terms, check_squad
from tests.decks.squads.cards import (
    BERSERK,
    card,
    elite,
    listed,
    real_cards,
    real_cards_with_perks,
)


def verdict(*cards, mulligans=0):
    return check_squad(listed(*cards), Terms.of(BERSERK, mulligans=mulligans))


def test_a_card_may_bring_a_gold():
    looter = card(text="{tap}: {uchr} на 1. При наборе Вора в отряд вы получаете 1{elite} .")
    assert verdict(looter, looter).gold.budget == 26


def test_a_gold_may_depend_on_three_elements():
    text = "При наборе Птицы в отряд, если в вашем отряде 3 или более разные стихии вы получаете 1 {elite}."  # noqa: E501
    two = card(3, "forest", text), card(3, "swamp")
    assert verdict(*two).gold.budget == 24 - 1
    assert verdict(*two, card(3, "steppe")).gold.budget == 24 - 2 + 1


def test_two_gold_may_depend_on_at_most_three_elemental_cards():
    captain = card(
        text="При наборе Капитана в отряд вы можете получить 2 {elite}, при этом в вашем отряде "
        "не может быть больше трёх стихийных карт."
    )
    assert verdict(captain, *[card(3, "forest")] * 3).gold.budget == 26
    assert verdict(captain, *[card(3, "forest")] * 4).gold.budget == 24


def test_later_copies_may_cost_less():
    worm = elite(7, text="При наборе отряда второй Змей стоит 6 {elite} , третий 5 {elite} .")
    assert [verdict(*[worm] * n).crystals for n in (1, 2, 3, 4)] == [7, 13, 18, 25]


def test_a_symbiote_may_take_two_off():
    text = (
        "Если в вашем отряде есть симбиот, вы тратите на 2 {elite} меньше при наборе Жука в отряд."
    )
    assert verdict(elite(7, text=text), card(3)).gold.spent == 7
    assert verdict(elite(7, text=text), card(3, kind="Parasite")).gold.spent == 5


def test_a_card_may_take_one_off_the_terrain():
    mirage = card(3, text="При наборе отряда ваша местность стоит на 1 кристалл меньше.")
    assert verdict(mirage, card(4, kind="Terrain")).crystals == 6


def test_mulligans_may_lower_a_price_but_not_below_nothing():
    text = "При наборе отряда Дева стоит на X {ordinary} меньше, где Х число ваших пересдач."
    assert [verdict(card(4, text=text), mulligans=n).crystals for n in (0, 3, 6)] == [4, 1, 0]


def test_a_card_may_come_free_beside_other_cards_of_given_costs():
    steward = card(
        4,
        text="При наборе отряда, если в вашем отряде есть карты стоимостью 3, 4 и 5, "
        "вы можете взять Ключника в отряд бесплатно.",
    )
    assert verdict(steward, card(3), card(4), card(5)).crystals == 12
    assert verdict(steward, card(3), card(5)).crystals == 12
    assert verdict(steward, steward, card(3), card(5)).crystals == 12


def test_an_elite_card_may_be_paid_for_in_silver():
    horror = elite(8, text="Может быть набран в отряд за {ordinary}, при этом слабеет.")
    assert verdict(horror, *[elite(8)] * 3).legal


@pytest.mark.parametrize(
    ("text", "allowed", "refused"),
    [
        ("взят в отряд с тёмными существами", card(3, "darkness", kind="Artifact"), card(3, "darkness")),  # noqa: E501
        ("взят в отряд с другими нейтральными картами", card(3, "forest"), card(3)),
        ("взят в отряд с картами стоимостью 6 или более", card(5), card(6)),
        ("набрана в отряд вместе с более чем одной {elite} картой", elite(3), elite(4)),
    ],
)  # fmt: skip
def test_a_card_may_refuse_company(text, allowed, refused):
    loner = card(text=f"Не может быть {text}.")
    assert verdict(loner, allowed).legal
    assert [each.code for each in verdict(loner, allowed, refused).violations] == ["recruiting"]


def test_text_that_no_pattern_fits_is_named_and_not_applied():
    text = "До набора отряда вы можете показать Шпиона, он стоит на 2 меньше."
    result = verdict(card(5, text=f"{text} Вампиризм.", name="Шпион"))
    [warning] = result.warnings
    assert (result.crystals, warning.code, warning.cards) == (5, "recruiting-text", ("Шпион",))
    assert warning.message.endswith(f"«{text}»")


def test_every_real_card_that_speaks_of_recruiting_is_applied_or_named():
    applied = {each.key for each in real_cards_with_perks()}
    speaking = [each for each in real_cards() if re.search("[Нн]абор|набран|взят в", each.text)]
    warned = {
        each.key
        for each in speaking
        if "recruiting-text" in [warning.code for warning in verdict(each).warnings]
    }
    assert applied | warned == {each.key for each in speaking}
    assert len(applied) >= 14
