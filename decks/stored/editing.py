"""Creating and changing stored decks. Every change, from any door, goes through here."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from django.db import transaction

from base import limits
from base.accounts.models import User
from base.errors import ConflictError, UserError
from base.web.revisions import require_revision
from base.words import _, remembering
from cards.facts import CardFacts, PrintingFacts
from cards.models import Card, Printing
from decks.builder import pasting
from decks.builder.edits import add_card
from decks.decklist import DeckList, Entry, Zone
from decks.differences import difference
from decks.entry_rows import list_of, store_entries
from decks.files.listing import one_line
from decks.files.sizes import check_deck
from decks.formats import Format
from decks.formats.verdicts import Caution
from decks.legality.of_decks import Judge
from decks.models import Deck, Version
from decks.stored import history
from decks.user_files import DeckFile, read_file
from decks.user_formats import format_named, hold_format

Edit = Callable[[DeckList], DeckList]


@transaction.atomic
def create_deck(owner: User, deck_format: Format, contents: DeckList) -> Deck:
    if Deck.with_binned.filter(owner=owner).count() >= limits.DECKS_A_USER:
        message = _("You may keep {most:,} decks at most; move some to the bin and empty it.")
        raise UserError(message.format(most=limits.DECKS_A_USER))
    deck = Deck(owner=owner, game=deck_format.game.id, format=deck_format.id)
    _save(deck, None, contents, deck_format, Version.Cause.CREATED)
    return deck


@transaction.atomic
def edit_deck(
    deck: Deck,
    edit: Edit,
    *,
    new_format: Format | None = None,
    seen: int | None = None,
    named: str = "",
) -> Deck:
    """Apply an edit to the deck as it is now, and return the deck after it.

    An edit that replaces rather than adjusts passes the revision that its author has `seen`.
    The result is a version that can be undone, and is `named` in the history if that is given.
    """
    deck = locked(deck, seen)
    deck_format = new_format or format_named(deck.format, deck.owner)
    if deck_format.game.id != deck.game:
        message = _("{format} is a format of another game than this deck's.")
        raise UserError(message.format(format=deck_format.name))
    before = list_of(deck)
    _save(deck, before, edit(before), deck_format, Version.Cause.EDIT)
    if named and (version := history.latest(deck)):
        history.name_version(version, named)
    return deck


def locked(deck: Deck, seen: int | None = None) -> Deck:
    """The deck as it is now, which nobody else changes until the transaction ends."""
    if not (now := Deck.objects.select_for_update().filter(id=deck.id).first()):
        raise ConflictError(_("This deck has been moved to the bin."))
    stale = _("This deck has changed since you last saw it, so your change was not made.")
    require_revision(seen, now.revision, stale)
    now.owner = deck.owner
    return now


@transaction.atomic
def undo(deck: Deck, seen: int | None = None) -> Deck:
    last = history.latest(deck := locked(deck, seen))
    if not (last and last.undo_to):
        raise UserError(_("There is nothing to undo."))
    return _go_to(deck, last.undo_to, Version.Cause.UNDO)


@transaction.atomic
def redo(deck: Deck, seen: int | None = None) -> Deck:
    last = history.latest(deck := locked(deck, seen))
    if not (last and last.redo_to):
        raise UserError(_("There is nothing to redo."))
    return _go_to(deck, last.redo_to, Version.Cause.REDO)


@transaction.atomic
def restore(deck: Deck, number: int, seen: int | None = None) -> Deck:
    """Make an earlier version the newest. Those in between are kept, as are the name and notes."""
    return _go_to(locked(deck, seen), number, Version.Cause.RESTORE)


@transaction.atomic
def copy_deck(deck: Deck, number: int | None = None) -> Deck:
    """A new deck in the same folder, from this one or from a version of it."""
    if number is None:
        contents, deck_format = list_of(deck), format_named(deck.format, deck.owner)
        name = _("{deck} (copy)").format(deck=deck.name)
    else:
        version = history.version_of(deck, number)
        contents, deck_format = history.contents_of(version), history.format_of(version)
        name = f"{contents.name} ({version})"
    copy = create_deck(deck.owner, deck_format, replace(contents, name=name))
    copy.folder, copy.guide = deck.folder, deck.guide
    copy.save(update_fields=["folder", "guide"])
    return copy


@remembering()
def import_deck(owner: User, deck_format: Format, file: DeckFile, name: str = "") -> Deck:
    reading = read_file(file, deck_format)
    deck = create_deck(owner, deck_format, replace(reading.deck, name=name or reading.deck.name))
    return note_remarks(deck, pasting.remarks_on(reading, deck.name))


@remembering()
def replace_cards(deck: Deck, file: DeckFile, seen: int | None, **words: str) -> Deck:
    """Make the list's cards the deck's. A `name` or `notes` given here wins over the list's."""
    reading = read_file(file, format_named(deck.format, deck.owner))
    take = pasting.with_cards_of if file.name else pasting.retyped_as
    deck = edit_deck(deck, lambda old: replace(take(old, reading), **words), seen=seen)  # type: ignore[arg-type]
    return note_remarks(deck, pasting.remarks_on(reading, deck.name))


@transaction.atomic
@remembering()
def add_list(deck: Deck, file: DeckFile) -> Deck:
    """Add the list's cards to those that the deck has."""
    reading = read_file(file, format_named(deck.format, deck.owner))
    reading = pasting.beside_the_leaders(list_of(locked(deck)), reading)
    deck = edit_deck(deck, lambda old: pasting.with_cards_of(old, reading, beside=old.entries))
    return note_remarks(deck, pasting.remarks_on(reading, deck.name))


def add_copies(
    deck: Deck,
    card_id: int,
    copies: int,
    zone: Zone | None = None,
    *,
    printing: str = "",
    finish: str = "",
    tags: tuple[str, ...] = (),
) -> Deck:
    """Add copies of a card, or take some out. With no zone, it goes where its type belongs."""
    deck_format = format_named(deck.format, deck.owner)
    if not (card := Card.objects.filter(id=card_id, game=deck.game).first()):
        message = _("{game} has no card with the id {id}.")
        raise UserError(message.format(game=deck_format.game.name, id=card_id))
    entry = Entry.of(card.facts, copies)
    entry = replace(entry, printing=printing_of(entry, printing, deck), finish=finish, tags=tags)

    def added(contents: DeckList) -> DeckList:
        place = zone or _place_of(card.facts, copies, contents, deck_format)
        if printing or finish or tags:
            return contents.plus(replace(entry, zone=place))
        return add_card(contents, card.facts, place, copies)

    return edit_deck(deck, added)


def printing_of(entry: Entry, key: str, deck: Deck) -> PrintingFacts | None:
    """The printing of the entry's card that has this key; None for no key."""
    if not key:
        return None
    rows = Printing.objects.filter(game=deck.game, key=key)
    if entry.card and (row := rows.filter(card__key=entry.card.key).first()):
        return row.facts
    raise UserError(_("“{card}” has no such printing.").format(card=entry.name))


def mend_deck(deck: Deck, mend_id: str) -> Deck:
    """Make a mend that the deck's verdict offers, as the deck is now."""
    deck_format = format_named(deck.format, deck.owner)

    def mended(contents: DeckList) -> DeckList:
        for violation in (
            Judge(deck_format.game, deck.owner).verdict(contents, deck_format).violations
        ):
            if mend := violation.mends_by_id.get(mend_id):
                return mend.deck
        raise ConflictError(_("The deck has changed, and that mend no longer applies."))

    return edit_deck(deck, mended)


def note_remarks(deck: Deck, remarks: Iterable[Caution]) -> Deck:
    deck.remarks = [remark.message for remark in remarks]
    deck.save(update_fields=["remarks"])
    return deck


def _place_of(card: CardFacts, copies: int, contents: DeckList, deck_format: Format) -> Zone:
    """Copies leave from where they are, and a deck that is begun with a leader is led by it."""
    home = deck_format.home_zone(card)
    if copies < 0:
        held = [each.zone for each in contents.entries if each.card and each.card.key == card.key]
        return held[0] if held and home not in held else home
    leads = Zone.COMMANDER in deck_format.zones and "commander" in card.flags()
    return Zone.COMMANDER if leads and copies == 1 and not contents.entries else home


def _go_to(deck: Deck, number: int, cause: Version.Cause) -> Deck:
    version = history.version_of(deck, number)
    contents, deck_format = history.contents_of(version), history.format_of(version)
    if cause is Version.Cause.RESTORE:
        contents = replace(contents, name=deck.name, notes=deck.notes)
    _save(deck, list_of(deck), contents, deck_format, cause, version)
    return deck


def _save(
    deck: Deck,
    before: DeckList | None,
    contents: DeckList,
    deck_format: Format,
    cause: Version.Cause,
    source: Version | None = None,
) -> None:
    check_deck(contents)
    name = one_line(contents.name)[: limits.DECK_NAME] or _("Untitled deck")
    contents, same_format = replace(contents, name=name), deck.format == deck_format.id
    if cause is Version.Cause.EDIT and same_format and contents == before:
        return
    history.require_room(deck.owner)
    if before is None or not same_format:
        hold_format(deck_format, deck.owner)
    deck.name, deck.notes, deck.format = name, contents.notes, deck_format.id
    verdict = Judge(deck_format.game, deck.owner).verdict(contents, deck_format)
    deck.legal, deck.just_saved = verdict.legal, (contents, verdict)
    deck.made_illegal = False
    deck.revision += 1
    deck.save()
    store_entries(deck, contents.entries, before.entries if before else ())
    start = before or replace(contents, entries=())
    change = difference(start, contents, same_format=same_format)
    history.record(deck, contents, change, cause, source)
