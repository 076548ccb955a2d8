import pytest

from tests.cards.samples import heroes_card, read, saved


def page(tmp_path, *cards):
    return read("heroes", saved(tmp_path, {"content": cards, "last": True, "totalPages": 1}))


@pytest.mark.parametrize(
    ("word", "type_line"),
    [
        ("CREATURE", "Creature"),
        ("Герой", "Hero"),
        ({"name": "Заклинание"}, "Spell"),
        ("ARMOR", "Equipment — Armour"),
        ("Экипировка - Оружие", "Equipment — Weapon"),
    ],
)
def test_types_are_read_in_russian_and_english(tmp_path, word, type_line):
    [card] = page(tmp_path, heroes_card(type=word, cardClasses=[])).cards.values()
    assert card.type_line == type_line


def test_a_card_keeps_its_figures_elements_and_errata(tmp_path):
    record = heroes_card(elements=["DARKNESS", "Лес", "NEUTRAL"], text="<b>Орда</b>.<br>Рывок.")
    [card] = page(tmp_path, record | {"errata": "Без рывка."}).cards.values()
    assert (card.cost, card.stats, card.colors) == (2, "2/1", ("forest", "darkness"))
    assert (card.horde, card.text) == (True, "Орда.\nРывок.\nЭррата: Без рывка.")


def test_any_other_word_is_named(tmp_path):
    batch = page(
        tmp_path, heroes_card(), heroes_card(2, type="QUEST"), heroes_card(3, elements=["SEA"])
    )
    assert [each.reason.split()[0] for each in batch.skipped] == ["“QUEST”", "“SEA”"]


def test_a_reprint_is_one_card_and_a_namesake_another(tmp_path):
    batch = page(tmp_path, heroes_card(10, attack=5), heroes_card(2), heroes_card(1))
    assert {key: card.attack for key, card in batch.cards.items()} == {
        "гонецзаставы": 2,
        "гонецзаставы#10": 5,
    }
    assert len(batch.printings) == 3
