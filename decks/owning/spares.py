"""Playsets, and the copies beyond them that no built deck has."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Sum

from cards.collection.index import KnownCard, known_cards
from cards.collection.models import Collection
from cards.games.game import Game
from decks.formats import formats_of
from decks.formats.rules.copies import CopyLimit
from decks.owning.reserving import stock_of
from deckwright.errors import UserError

_MOST_KEPT = 1000


@dataclass(frozen=True)
class Spare:
    card: KnownCard
    owned: int
    in_decks: int
    spare: int


@dataclass(frozen=True)
class Spares:
    keep: int
    cards: int
    copies: int
    listed: list[Spare]


def playset(game: Game) -> int:
    """The most copies of a card that the game's first format allows."""
    rules = (rule for each in formats_of(game) for rule in each.rules)
    return next(rule.copies for rule in rules if isinstance(rule, CopyLimit) and rule.copies)


def spares(collection: Collection, keep: int | None, start: int, count: int) -> Spares:
    """Of each card, `keep` copies are kept (a playset, if not said), or more if decks have more."""
    keep = playset(collection.game) if keep is None else keep
    if not 0 <= keep <= _MOST_KEPT:
        raise UserError(f"The copies to keep must be from 0 to {_MOST_KEPT:,}.")
    counted = (
        collection.holdings.exclude(card=None).values_list("card").annotate(copies=Sum("count"))
    )
    owned = dict(counted.filter(copies__gt=keep))
    stock = stock_of(collection)
    in_decks = stock.owned - stock.free
    spare = +Counter(
        {card: copies - max(keep, in_decks.get(card, 0)) for card, copies in owned.items()}
    )
    shown = spare.most_common()[start : start + count]
    cards = known_cards(card for card, _ in shown)
    listed = [Spare(cards[card], owned[card], in_decks[card], copies) for card, copies in shown]
    return Spares(keep, len(spare), spare.total(), listed)
