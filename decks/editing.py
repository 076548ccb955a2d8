"""Creating and changing stored decks. Every change, from any door, goes through here."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from django.db import transaction

from cards.models import Card
from decks.choosing import format_named
from decks.edits import add_card
from decks.files import limits
from decks.formats import Format
from decks.judging import Judge
from decks.lists import DeckList, Zone
from decks.models import Deck
from decks.reading import DeckFile, read_file
from decks.storage import list_of, store_entries
from decks.verdicts import Caution
from deckwright.accounts.models import User
from deckwright.errors import ConflictError, UserError

Edit = Callable[[DeckList], DeckList]

LONGEST_NAME = 200


def create_deck(owner: User, deck_format: Format, contents: DeckList) -> Deck:
    deck = Deck(owner=owner, game=deck_format.game.id)
    with transaction.atomic():
        _save(deck, contents, deck_format)
    return deck


def edit_deck(
    deck: Deck, edit: Edit, *, new_format: Format | None = None, seen: int | None = None
) -> Deck:
    """Apply an edit to the deck as it is now, and return the deck after it.

    An edit that replaces rather than adjusts passes the revision that its author has `seen`.
    """
    with transaction.atomic():
        deck = Deck.objects.select_for_update().get(id=deck.id)
        if seen not in (None, deck.revision):
            raise ConflictError(
                "This deck has changed since you last saw it, so your change was not made."
            )
        deck_format = new_format or format_named(deck.format, deck.owner)
        if deck_format.game.id != deck.game:
            raise UserError(f"{deck_format.name} is a format of another game than this deck's.")
        _save(deck, edit(list_of(deck)), deck_format)
    return deck


def import_deck(owner: User, deck_format: Format, file: DeckFile, name: str = "") -> Deck:
    reading = read_file(file, deck_format)
    deck = create_deck(owner, deck_format, replace(reading.deck, name=name or reading.deck.name))
    return note_remarks(deck, reading.warnings)


def replace_cards(deck: Deck, file: DeckFile, seen: int | None) -> Deck:
    """Make the file's cards the deck's; its name and notes stay."""
    reading = read_file(file, format_named(deck.format, deck.owner))
    deck = edit_deck(deck, lambda old: replace(old, entries=reading.deck.entries), seen=seen)
    return note_remarks(deck, [each for each in reading.warnings if each.code != "title"])


def add_copies(deck: Deck, card_id: int, copies: int, zone: Zone | None = None) -> Deck:
    """Add copies of a card, or take some out. With no zone, it goes where its type belongs."""
    deck_format = format_named(deck.format, deck.owner)
    if not (card := Card.objects.filter(id=card_id, game=deck.game).first()):
        raise UserError(f"{deck_format.game.name} has no card with the id {card_id}.")
    place = zone or deck_format.home_zone(card.facts)
    return edit_deck(deck, lambda contents: add_card(contents, card.facts, place, copies))


def mend_deck(deck: Deck, mend_id: str) -> Deck:
    """Make a mend that the deck's verdict offers, as the deck is now."""
    deck_format = format_named(deck.format, deck.owner)

    def mended(contents: DeckList) -> DeckList:
        for violation in (
            Judge(deck_format.game, deck.owner).verdict(contents, deck_format).violations
        ):
            if mend := violation.mends_by_id.get(mend_id):
                return mend.deck
        raise ConflictError("The deck has changed, and that mend no longer applies.")

    return edit_deck(deck, mended)


def note_remarks(deck: Deck, remarks: Iterable[Caution]) -> Deck:
    deck.remarks = [remark.message for remark in remarks]
    deck.save(update_fields=["remarks"])
    return deck


def _save(deck: Deck, contents: DeckList, deck_format: Format) -> None:
    limits.check_deck(contents)
    deck.name = " ".join(contents.name.split())[:LONGEST_NAME] or "Untitled deck"
    deck.notes = contents.notes
    deck.format = deck_format.id
    deck.legal = Judge(deck_format.game, deck.owner).verdict(contents, deck_format).legal
    deck.made_illegal = False
    deck.revision += 1
    deck.save()
    store_entries(deck, contents.entries)
