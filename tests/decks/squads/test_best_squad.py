from itertools import combinations
from random import Random

import pytest

from base.errors import UserError
from decks.decklist import Entry
from decks.formats.house import derive
from decks.formats.house_rules import HouseRules
from decks.squads import Terms, best_squad, check_squad
from tests.decks.squads.cards import BERSERK, CLASSIC, awkward_cards, card, elite, listed


def names(verdict):
    return sorted(entry.name for entry in verdict.squad for _ in range(entry.count))


def test_the_dearest_card_first_is_not_always_best():
    verdict = best_squad(
        listed(elite(10), elite(9), *[elite(8, name="Eight")] * 3), Terms.of(BERSERK)
    )
    assert (verdict.crystals, names(verdict)) == (24, ["Eight"] * 3)


def test_a_second_element_is_left_out_where_its_gold_is_needed():
    dealt = listed(*[elite(8, "forest", name="Oak")] * 3, elite(8, "swamp", life=30))
    assert names(best_squad(dealt, Terms.of(BERSERK))) == ["Oak"] * 3


def test_of_equally_dear_squads_the_stronger_is_taken():
    dealt = listed(elite(20, life=5, name="Weak"), elite(20, life=9, name="Strong"))
    verdict = best_squad(dealt, Terms.of(BERSERK))
    assert (names(verdict), [each.name for each in verdict.left_out]) == (["Strong"], ["Weak"])
    assert verdict.score == 2 * 9 + 2 * 1 + (3 * 1 + 2 * 2 + 3)


def test_a_dearer_squad_with_no_creature_is_passed_over():
    dealt = listed(elite(24, kind="Artifact"), elite(5, name="Scout"))
    assert names(best_squad(dealt, Terms.of(BERSERK))) == ["Scout"]


def test_no_more_than_15_of_a_larger_deal_are_taken():
    verdict = best_squad(listed(*[card(2)] * 18), Terms.of(BERSERK))
    assert (verdict.crystals, [each.code for each in verdict.warnings]) == (30, ["deal-size"])


def test_a_whole_deck_is_no_deal():
    with pytest.raises(UserError, match="A deal is 15 cards, and this list has 30"):
        best_squad(listed(*[card()] * 30), Terms.of(BERSERK))


def test_an_unknown_card_makes_the_answer_a_no_and_the_rest_is_still_recruited():
    verdict = best_squad(listed(card(5)).plus(Entry(name="Nobody", count=1)), Terms.of(BERSERK))
    assert (verdict.legal, verdict.crystals) == (False, 5)


@pytest.mark.parametrize("seed", range(40))
def test_no_subset_of_a_deal_is_better(seed):
    random = Random(seed)
    purse = HouseRules(first_gold=random.randint(3, 24), first_silver=random.randint(0, 15))
    terms = derive(random.choice([BERSERK, CLASSIC]), "h", "H", purse), False, random.randrange(3)
    cards = awkward_cards(random, 9)
    subsets = (each for size in range(10) for each in combinations(cards, size))
    verdicts = [check_squad(listed(*each), Terms.of(*terms)) for each in subsets]
    best = best_squad(listed(*cards), Terms.of(*terms))
    legal = [(each.crystals, each.score) for each in verdicts if each.legal]
    assert best.legal == bool(legal)
    assert (best.crystals, best.score) == max(legal, default=(0, 0))
