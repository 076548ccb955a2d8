"""Bringing holdings up to date when the catalogue changes under them."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import Count, Min, QuerySet
from msgspec import structs

from cards.chunks import in_chunks
from cards.collection import storing
from cards.collection.files import Row
from cards.collection.index import known_cards, known_printings
from cards.collection.matching import Match, match_rows
from cards.collection.models import Collection, Holding
from cards.collection.storing import Identity
from cards.games.game import Game
from cards.models import Printing
from deckwright.words import ngettext


def after_catalogue_change(game: Game, **_: object) -> None:
    """Those set aside by an import are included, so that an undo brings them back current."""
    for collection in Collection.objects.filter(game_id=game.id).select_related("owner"):
        with transaction.atomic():
            storing.lock(collection.owner)
            holdings = collection.holdings.all()
            # This runs in the language of whoever imported, which need not be the owner's.
            rematched = _rematched(game, holdings, reword=False)
            storing.set_identities([*rematched, *_refreshed(holdings)])


def refresh(holdings: QuerySet[Holding]) -> None:
    """Copy the catalogue's names, rarities and prices into these holdings again."""
    storing.set_identities(list(_refreshed(holdings)))


def rematch(game: Game, holdings: QuerySet[Holding]) -> None:
    storing.set_identities(list(_rematched(game, holdings, reword=True)))


@transaction.atomic
def place(collection: Collection) -> int:
    """Where a holding names no printing and its card has only one, make it that one.

    It is the user who asks, since the catalogue may lack others. Returns the holdings placed.
    """
    storing.lock(collection.owner)
    unplaced = collection.holdings.filter(printing=None, card__isnull=False, set_key="", remark="")
    printings = Printing.objects.filter(card__in=unplaced.values("card")).values_list("card")
    only = {
        card: printing
        for card, printing, count in printings.annotate(Min("id"), Count("id"))
        if count == 1
    }
    placed = [
        Holding(id=holding, printing_id=only[card])
        for holding, card, given in unplaced.values_list("id", "card", "given")
        if card in only and not ((row := storing.decode_row(given)).ids or row.number)
    ]
    for chunk in in_chunks(placed):
        Holding.objects.bulk_update(chunk, ["printing"])
        refresh(Holding.objects.filter(id__in=[each.id for each in chunk]))
    return len(placed)


def placed_sentence(count: int) -> str:
    return ngettext(
        "{count:,} holding got its card's only printing.",
        "{count:,} holdings got their cards' only printings.",
        count,
    ).format(count=count)


def _rematched(
    game: Game, holdings: QuerySet[Holding], *, reword: bool
) -> Iterator[tuple[int, Identity]]:
    """The holdings with no printing, whose card or printing the catalogue may have gained.

    Without `reword`, one that stays in doubt as the same card, or as none, keeps its remark.
    """
    columns = ("id", "given", "finish", "count", *Identity._fields)
    stored = list(holdings.filter(printing=None).values_list(*columns))
    rows = [
        structs.replace(storing.decode_row(each[1]), finish=each[2], copies=each[3])
        for each in stored
    ]
    for each, row, match in zip(stored, rows, match_rows(game, rows), strict=True):
        old, new = Identity(*each[4:]), storing.identity(row, match)
        if not reword and old.remark and new.remark and new.card_id == old.card_id:
            new = new._replace(remark=old.remark)
        # A card keeps its holdings even if the name that found it is no longer one of its own.
        if new != old and (match.card or old.card_id is None):
            yield each[0], new


def _refreshed(holdings: QuerySet[Holding]) -> Iterator[tuple[int, Identity]]:
    stored = holdings.exclude(printing=None).values_list("id", "finish", *Identity._fields)
    for chunk in in_chunks(stored.iterator()):
        olds = [Identity(*each[2:]) for each in chunk]
        among = Printing.objects.filter(id__in={old.printing_id for old in olds})
        printings = {each.id: each for each in known_printings(among)}
        cards = known_cards({each.card_id for each in printings.values()})
        for each, old in zip(chunk, olds, strict=True):
            printing = printings[old.printing_id or 0]
            match = Match(cards[printing.card_id], printing, old.remark)
            if (new := storing.identity(Row(finish=each[1]), match)) != old:
                yield each[0], new
