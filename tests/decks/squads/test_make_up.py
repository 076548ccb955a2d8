import pytest

from base.errors import UserError
from cards.games.berserk import BERSERK as GAME
from decks.decklist import Entry, Zone
from decks.squads import Terms, check_squad
from tests.catalogue import MemoryCatalogue
from tests.decks.squads.cards import BERSERK, card, listed


def codes(*cards):
    return [each.code for each in check_squad(listed(*cards), Terms.of(BERSERK)).violations]


def warnings(*cards):
    return [each.code for each in check_squad(listed(*cards), Terms.of(BERSERK)).warnings]


def test_a_squad_has_at_most_15_cards():
    assert codes(*[card(2)] * 15) == []
    assert codes(*[card(2)] * 16) == ["squad-size"]


def test_flyers_cost_at_most_15_together():
    assert codes(card(8, kind="Flyer"), card(7, kind="Flyer")) == []
    assert codes(card(8, kind="Flyer"), card(8, kind="Flyer")) == ["flyers"]


def test_a_squad_has_at_least_one_creature():
    assert codes(card(kind="Artifact"), card(kind="Terrain")) == ["squad-size"]
    assert codes(card(kind="Artifact"), card(kind="Flyer")) == []


def test_a_squad_has_at_most_one_terrain():
    assert codes(card(), card(kind="Terrain"), card(kind="Artifact"), card(kind="Artifact")) == []
    assert codes(card(), card(kind="Terrain"), card(kind="Terrain")) == ["terrain"]


def test_a_unique_name_is_taken_once_even_by_two_different_cards():
    assert codes(*[card(unique=True)] * 2) == ["unique"]
    assert codes(card(name="Лёд", unique=True), card(name="Лед", unique=None)) == ["unique"]


def test_unknown_uniqueness_is_a_warning_only_where_it_would_matter():
    doubtful = card(unique=None)
    assert (codes(doubtful, doubtful), warnings(doubtful, doubtful)) == ([], ["unique-unknown"])
    assert warnings(doubtful) == warnings(*[card(unique=False)] * 2) == []


def test_every_fault_is_reported_at_once():
    cards = [*[card(9, kind="Flyer", unique=True)] * 2, *[card(kind="Terrain")] * 14]
    assert codes(*cards) == ["squad-size", "crystals", "flyers", "terrain", "unique"]


def test_an_unknown_card_is_a_violation_with_suggestions():
    catalogue = MemoryCatalogue(GAME, [card(name="Кочевник")])
    squad = listed(card()).plus(Entry(name="Кочевнек", count=1))
    [violation] = check_squad(squad, Terms.of(BERSERK), catalogue=catalogue).violations
    assert (violation.code, violation.suggestions) == ("unknown-card", ("Кочевник",))


def test_cards_outside_the_main_list_are_named_and_not_counted():
    verdict = check_squad(listed(card(3)).plus(Entry.of(card(9), 9, Zone.MAYBE)), Terms.of(BERSERK))
    assert (verdict.crystals, [each.code for each in verdict.warnings]) == (3, ["not-counted"])


def test_a_squad_that_cannot_take_the_field_is_warned_of():
    assert warnings(card(), card(kind="Artifact")) == []
    assert warnings(card(kind="Flyer"), card(kind="Companion")) == ["no-host"]


def test_a_list_of_over_250_cards_is_refused_at_once():
    with pytest.raises(UserError, match="up to 250"):
        check_squad(listed().plus(Entry.of(card(), 10**9)), Terms.of(BERSERK))
