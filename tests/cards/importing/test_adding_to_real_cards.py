from cards import catalogue
from cards.catalogue import StoredCatalogue
from cards.games import BERSERK, MAGIC
from cards.models import Card
from tests.cards.samples import berserk_card, scryfall_card

REPRINT = "Name,Set,Number\nkiln drake,NEW,12\n"
HOME_MADE = "Name,Type,Cost,Text\nKiln Drake,Creature,R,Haste\n"


def test_a_name_and_a_set_add_a_printing_and_leave_the_card(load):
    load("mtg", [scryfall_card()])
    before = Card.objects.get().facts
    summary = load("mtg", REPRINT)
    assert (summary.cards, summary.printings, summary.added, summary.changed) == (1, 1, 0, 1)
    assert Card.objects.get().facts == before
    assert [each.set_code for each in StoredCatalogue(MAGIC).printings(before)] == ["KLN", "NEW"]
    assert load("mtg", REPRINT).changed == 0


def test_a_sheet_may_come_before_the_file_that_it_adds_to(load):
    summary = load("mtg", REPRINT, [scryfall_card()])
    assert (summary.cards, summary.printings, summary.skipped) == (1, 2, ())


def test_editing_a_sheet_edits_its_card(load):
    load("mtg", HOME_MADE)
    assert load("mtg", HOME_MADE.replace("Haste", "")).changed == 1
    assert Card.objects.get().facts.text == ""
    assert not catalogue.has_only_practice_cards(MAGIC)
    assert not catalogue.has_real_catalogue(MAGIC)


def test_a_published_card_keeps_its_rules_and_the_summary_says_so(load):
    load("mtg", HOME_MADE)
    load("mtg", [scryfall_card()])
    [note] = load("mtg", HOME_MADE).notes
    assert note.endswith("kept in place of your sheet's: Kiln Drake.")
    assert Card.objects.get().cost == 5


def test_a_sheet_supplies_what_a_source_does_not_say(load):
    load("berserk", [berserk_card()])
    load("berserk", "Name,Type,Cost,Traits,Icons\nСтраж брода,Creature,3,unique,armor 1\n")
    card = StoredCatalogue(BERSERK).find("Страж брода")
    assert (card.life, card.unique, card.icons) == (8, True, {"armor": 1})


def test_an_id_chooses_between_cards_of_one_name(load):
    load("berserk", [berserk_card(1), berserk_card(2, cost=4)])
    summary = load("berserk", "Name,Id,Set\nСтраж брода,,A\nСтраж брода,10002,B\n")
    assert summary.skipped[0].reason.endswith("say which in an Id column: 10001, 10002.")
    assert [card.printings.count() for card in Card.objects.order_by("key")] == [1, 2]
