import pytest

from base.errors import UserError
from decks.formats import FORMATS
from decks.formats.house import derive
from decks.formats.house_rules import HouseRules
from decks.squads import Line, Terms, check_squad, has_squads
from tests.decks.squads.cards import BERSERK, CLASSIC, card, elite, listed

ELEMENTS = ("steppe", "mountain", "forest", "swamp", "darkness")


@pytest.mark.parametrize(
    ("format_id", "second", "gold", "silver"),
    [
        ("berserk", False, 24, 22),
        ("berserk", True, 25, 23),
        ("berserk-limited", True, 25, 23),
        ("berserk-classic", False, 23, 22),
        ("berserk-classic", True, 23, 23),
    ],
)
def test_each_seat_starts_with_its_formats_crystals(format_id, second, gold, silver):
    verdict = check_squad(listed(card()), Terms.of(FORMATS[format_id], second))
    assert (verdict.gold.budget, verdict.silver.budget) == (gold, silver)


@pytest.mark.parametrize("deck_format", [BERSERK, CLASSIC])
def test_one_to_five_elements_leave_the_first_player_24_to_20_gold_in_both_editions(deck_format):
    squads = [listed(card(), *(card(2, each) for each in ELEMENTS[:n])) for n in range(1, 6)]
    assert [check_squad(each, Terms.of(deck_format)).gold.budget for each in squads] == [
        24,
        23,
        22,
        21,
        20,
    ]


def test_the_budget_and_the_payments_are_sums_that_a_player_can_follow():
    squad = listed(elite(9, "forest", name="Oak"), *[card(8, "swamp", name="Toad")] * 3)
    verdict = check_squad(squad, Terms.of(BERSERK, mulligans=2))
    assert verdict.gold.income == (
        Line("First player", 24),
        Line("2 elements (forest, swamp)", -1),
        Line("2 mulligans", -2),
    )
    assert verdict.gold.payments == (Line("Oak", 9), Line("Common cards, once silver ran out", 2))
    assert verdict.silver.payments == (*[Line("Toad", 8)] * 3, Line("Paid in gold instead", -2))
    assert verdict.crystals == 33


def test_gold_pays_for_common_cards_up_to_46_in_all():
    assert check_squad(listed(*[card(9)] * 5, card(1)), Terms.of(BERSERK)).legal
    [violation] = check_squad(listed(*[card(9)] * 5, card(2)), Terms.of(BERSERK)).violations
    assert violation.code == "crystals"
    assert "needs 25 gold and has 24" in violation.message


def test_silver_never_pays_for_elite_cards():
    squad = listed(*[elite(9, name="Giant")] * 3, card(2))
    [violation] = check_squad(squad, Terms.of(BERSERK)).violations
    assert (violation.code, violation.cards) == ("crystals", ("Giant",))
    assert "take out 3 or more in elite cards" in violation.message


def test_a_house_format_sets_its_own_crystals():
    house = derive(BERSERK, "house", "Small", HouseRules(second_gold=10, second_silver=0))
    verdict = check_squad(listed(card(11)), Terms.of(house, second=True))
    assert (verdict.gold.budget, verdict.silver.budget, verdict.legal) == (10, 0, False)


@pytest.mark.parametrize("mulligans", [-1, 25])
def test_mulligans_run_from_none_to_all_the_gold(mulligans):
    with pytest.raises(UserError, match="from 0 to 24"):
        check_squad(listed(card()), Terms.of(BERSERK, mulligans=mulligans))


def test_only_berserk_has_squads():
    assert {each.game.id for each in FORMATS.values() if has_squads(each)} == {"berserk"}
    with pytest.raises(UserError, match="has no squads"):
        check_squad(listed(), Terms.of(FORMATS["heroes"]))


def test_the_json_has_the_command_lines_keys():
    answer = check_squad(
        listed(elite(5, name="Oak"), card(3, name="Elm")), Terms.of(BERSERK)
    ).as_json()
    assert answer["squad"] == [{"name": "Oak", "count": 1}, {"name": "Elm", "count": 1}]
    assert (answer["legal"], answer["crystals"], answer["violations"]) == (True, 8, [])
    assert (answer["gold"]["budget"], answer["gold"]["spent"]) == (24, 5)
    assert (answer["silver"]["budget"], answer["silver"]["spent"]) == (22, 3)
