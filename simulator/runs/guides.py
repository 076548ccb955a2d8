"""A deck's sideboard guide: for each opposing deck, the cards that come in and go out."""

from collections import Counter
from collections.abc import Mapping

from django.db import transaction

from base.errors import UserError
from base.web.revisions import Revision, require_revision, revision_of
from base.words import _
from cards.lookup import names_of
from cards.names import name_key
from decks.decklist import Zone
from decks.entry_rows import list_of
from decks.models import Deck
from decks.user_formats import format_named
from simulator.engine.plan import Plan, Swaps

Moves = dict[str, int]  # copies that come in, or below 0 that go out, by the card's name


def read_moves(moves: Mapping[str, int], seat: Plan) -> Swaps:
    """Refused unless the deck has those copies, and keeps its size."""
    main = seat.within(Zone.MAIN)
    keys = {
        name: line.card.key for line in (*main, *seat.sideboard) for name in names_of(line.card)
    }
    swaps: Counter[str] = Counter()
    for name, copies in moves.items():
        if not (key := keys.get(name_key(name))):
            message = _("Neither the main deck nor the sideboard has “{card}”.")
            raise UserError(message.format(card=name))
        swaps[key] += copies
        lines = seat.sideboard if swaps[key] > 0 else main
        if abs(swaps[key]) > (held := sum(line.count for line in lines if line.card.key == key)):
            message = (
                _("The plan brings in {copies} of “{card}”, and the sideboard has {held}.")
                if swaps[key] > 0
                else _("The plan takes out {copies} of “{card}”, and the main deck has {held}.")
            )
            raise UserError(message.format(copies=abs(swaps[key]), card=name, held=held))
    if swaps.total():
        message = _("A plan takes out as many cards as it brings in, not {leaving} for {coming}.")
        raise UserError(message.format(leaving=(-swaps).total(), coming=(+swaps).total()))
    return {key: copies for key, copies in sorted(swaps.items()) if copies}


def seat_of(deck: Deck) -> Plan:
    """With the cards that the catalogue knows."""
    contents = list_of(deck)
    known = contents.with_entries(entry for entry in contents.entries if entry.card)
    return Plan.of(known, format_named(deck.format, deck.owner))


def moves_against(deck: Deck, opponent: Deck) -> Moves | None:
    """None if the deck keeps no plan for it. An empty plan changes nothing."""
    moves: Moves | None = deck.guide.get(str(opponent.id))
    return moves


def fault_of(moves: Moves, seat: Plan) -> str:
    """Why a plan no longer fits its deck, if it does not."""
    try:
        read_moves(moves, seat)
    except UserError as error:
        return str(error)
    return ""


def revision_against(deck: Deck, opponent: Deck) -> str:
    return revision_of(moves_against(deck, opponent))


@transaction.atomic
def keep_plan(deck: Deck, opponent: Deck, moves: Moves | None, seen: Revision | None) -> Deck:
    """None drops the plan. Those for decks that have been deleted go too."""
    deck = deck.owner.decks.select_for_update().get(id=deck.id)
    require_revision(seen, revision_against(deck, opponent))
    if opponent.game != deck.game:
        raise UserError(_("“{deck}” is a deck of another game.").format(deck=opponent.name))
    others = Deck.with_binned.filter(owner=deck.owner, id__in=[*deck.guide]).exclude(id=opponent.id)
    deck.guide = {str(each): deck.guide[str(each)] for each in others.values_list("id", flat=True)}
    if moves is not None:
        seat = seat_of(deck)
        names = {line.card.key: line.card.name for line in (*seat.cards, *seat.sideboard)}
        deck.guide[str(opponent.id)] = {names[key]: n for key, n in read_moves(moves, seat).items()}
    deck.save(update_fields=["guide"])
    return deck
