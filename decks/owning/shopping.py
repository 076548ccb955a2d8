"""What is missing, as a list to take to a shop."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.db import transaction
from django.db.models import Sum

from cards.collection import editing
from cards.collection.files import FINISHES, Row
from cards.collection.index import known_cards, known_printings
from cards.collection.models import Collection, from_cents
from cards.collection.overview import MARKETS, Money, prices_date
from cards.models import Printing
from decks.owning.needs import Need, Standing
from deckwright.errors import UserError


@dataclass(frozen=True)
class Purchase:
    need: Need
    price: Decimal | None  # of one copy of the cheapest printing
    printing: str

    @property
    def cost(self) -> Decimal | None:
        return None if self.price is None else self.price * self.need.missing


@dataclass(frozen=True)
class ShoppingList:
    standing: Standing
    purchases: list[Purchase]
    total: Money
    prices_date: date | None

    @property
    def unpriced(self) -> int:
        return self.standing.missing - self.total.copies

    @property
    def text(self) -> str:
        """As shops' mass-entry boxes take it."""
        return "".join(f"{each.need.missing} {each.need.name}\n" for each in self.purchases)


def shopping_list(
    collection: Collection, standing: Standing, currency: str = "usd"
) -> ShoppingList:
    if (market := currency.lower()) not in MARKETS:
        raise UserError(f"There are no prices in “{currency}”; try {' or '.join(MARKETS)}.")
    offers: dict[int | None, list[tuple[int, str]]] = defaultdict(list)
    printings = Printing.objects.filter(card__in=[need.card_id for need in standing.lacking])
    for printing in known_printings(printings):
        for finish in FINISHES:
            if (cents := printing.prices.cents(market, finish)) is not None:
                label = printing.label if finish == "nonfoil" else f"{printing.label} {finish}"
                offers[printing.card_id].append((cents, label))
    purchases = []
    for need in standing.lacking:
        cheapest, label = min(offers[need.card_id], default=(None, ""))
        purchases.append(Purchase(need, from_cents(cheapest), label))
    priced = [each for each in purchases if each.price is not None]
    total = Money(
        market.upper(),
        sum((each.cost or Decimal() for each in priced), Decimal("0.00")),
        sum(each.need.missing for each in priced),
    )
    return ShoppingList(
        standing, purchases, total, prices_date(collection.game) if priced else None
    )


@transaction.atomic
def wish_for(collection: Collection, standing: Standing) -> int:
    """Top the wish list up to what is missing, and return the copies that were added to it."""
    wishes = Collection.of(collection.owner, collection.game, wished=True)
    wished = dict(wishes.holdings.values_list("card").annotate(copies=Sum("count")))
    short = {
        need.card_id: need.missing - wished.get(need.card_id, 0)
        for need in standing.lacking
        if need.card_id and need.missing > wished.get(need.card_id, 0)
    }
    for card in known_cards(short).values():
        editing.add(wishes, Row(copies=short[card.id], name=card.name, card_key=card.key), {})
    return sum(short.values())
