"""Adding, changing, moving and removing holdings. Every door goes through here."""

import re
from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet, Value
from django.db.models.functions import Least
from msgspec import structs

from cards.chunks import in_chunks
from cards.collection import resolving, room, storing
from cards.collection.files import Row, forget_printing
from cards.collection.files.ladders import LADDERS
from cards.collection.matching import Match, match_rows
from cards.collection.models import Collection, Holding
from cards.names import fold
from cards.sources.text import one_line
from deckwright import limits
from deckwright.accounts.models import User
from deckwright.errors import ConflictError, UserError
from deckwright.words import _

# What a user may change, by the holding's own column names.
DETAILS = (
    "count",
    "trade",
    "binder",
    "finish",
    "language",
    "condition",
    "paid",
    "currency",
    "bought",
    "notes",
)
# Hand-added copies join a holding only if they are alike in all of these.
_ALIKE = ("card_id", "printing_id", "set_key", "number", *DETAILS[2:])
_NAMING = ("name", "ids", "card_key", "printing_key", "set_code", "set_name", "number")


def holdings_of(owner: User) -> QuerySet[Holding]:
    """All of a user's, of every game, owned or wished for."""
    return Holding.objects.filter(collection__in=owner.collections.filter(set_aside_by=None))


def binder_name(typed: str) -> str:
    if len(name := one_line(typed)) > limits.LABEL:
        refusal = _("A binder's name may have {most} characters at most.")
        raise UserError(refusal.format(most=limits.LABEL))
    return name


@transaction.atomic
def add(collection: Collection, row: Row, details: Mapping[str, Any]) -> Holding:
    """Add copies by hand. They never join an import's holding, or its undo would take them."""
    storing.lock(collection.owner)
    details = checked_details({"count": row.copies, "finish": row.finish, **details})
    row = structs.replace(row, finish=details["finish"])
    values = storing.columns(row, _matched(collection, row)) | details
    values["trade"] = min(values["trade"], values["count"])
    alike = collection.holdings.filter(source=None, **{name: values[name] for name in _ALIKE})
    if (holding := alike.first()) is None:
        room.require_room(collection.owner, 1)
        return collection.holdings.create(**values)
    holding.count = _copies(holding.count + values["count"])
    holding.trade += values["trade"]
    holding.save(update_fields=["count", "trade"])
    return holding


@transaction.atomic
def adjust(holding: Holding, copies: int) -> Holding | None:
    """Some copies more or fewer than there are now; with none left, the holding goes."""
    holding = _as_it_is_now(holding)
    if holding.count + copies <= 0:
        holding.delete()
        return None
    return edit(holding, {"count": holding.count + copies})


@transaction.atomic
def change(owner: User, holdings: QuerySet[Holding], details: Mapping[str, Any]) -> int:
    """Give all these holdings the same details. `trade` is capped at each one's copies.

    `wished` moves them to the wish list or, once they are bought, from it.
    """
    storing.lock(owner)
    values = checked_details({name: details[name] for name in DETAILS if name in details})
    if "trade" in values or "count" in values:
        trade = Value(values["trade"]) if "trade" in values else F("trade")
        values["trade"] = Least(trade, Value(values["count"]) if "count" in values else F("count"))
    if not values and "wished" not in details:
        raise UserError(_("Say what is to be changed."))
    # Listed first, since the change may take them out of the search that found them.
    ids = list(holdings.values_list("id", flat=True))
    for chunk in in_chunks(ids):
        some = Holding.objects.filter(id__in=chunk)
        if "wished" in details:
            for old in owner.collections.filter(id__in=some.values("collection")):
                new = Collection.of(owner, old.game, wished=details["wished"])
                some.filter(collection=old).update(collection=new)
        some.update(**values)
        if "count" in values:  # a line that could not be read may name a card after all
            for each in owner.collections.filter(
                id__in=some.filter(card=None).values("collection")
            ):
                resolving.rematch(each.game, some.filter(collection=each, card=None))
        if "finish" in values:  # a foil has another price
            resolving.refresh(some)
    return len(ids)


@transaction.atomic
def split(holding: Holding, copies: int) -> Holding:
    """Some of its copies as a holding of their own, to be changed apart from the rest."""
    holding = _as_it_is_now(holding)
    if not 0 < copies <= holding.count:
        refusal = _("The copies to change must be from 1 to {most:,}.")
        raise UserError(refusal.format(most=holding.count))
    if copies == holding.count:
        return holding
    room.require_room(holding.collection.owner, 1)
    left = holding.count - copies
    left_for_trade = min(holding.trade, left)
    Holding.objects.filter(id=holding.id).update(count=left, trade=left_for_trade)
    holding.pk, holding._state.adding = None, True
    holding.count, holding.trade = copies, holding.trade - left_for_trade
    holding.save()
    return holding


@transaction.atomic
def edit(
    holding: Holding,
    details: Mapping[str, Any],
    *,
    card: Row | None = None,
    only: int | None = None,
) -> Holding:
    """Change one holding, or `only` some copies; `card` makes it another card or printing."""
    holding = _as_it_is_now(holding) if only is None else split(holding, only)
    if card:
        if not (copies := holding.count or details.get("count")):
            raise UserError(_("Say first how many copies there are."))
        old = structs.replace(storing.row_of(holding), copies=copies)
        named = {name: getattr(card, name) for name in _NAMING}
        row = structs.replace(old, extra=forget_printing(old.extra), **named)
        values = storing.columns(row, _matched(holding.collection, row))
        Holding.objects.filter(id=holding.id).update(**values)
    if details:
        change(holding.collection.owner, Holding.objects.filter(id=holding.id), details)
    return Holding.objects.get(id=holding.id)


@transaction.atomic
def remove(owner: User, holdings: QuerySet[Holding]) -> int:
    storing.lock(owner)
    return holdings.delete()[0]


@transaction.atomic
def rename_binder(collection: Collection, old: str, new: str) -> int:
    """Renamed to another binder's name, it joins that binder; to no name, its cards are in none."""
    storing.lock(collection.owner)
    if not (
        moved := collection.holdings.filter(binder=one_line(old)).update(binder=binder_name(new))
    ):
        raise UserError(_("You have no binder “{name}”.").format(name=old))
    return moved


def checked_details(details: Mapping[str, Any]) -> dict[str, Any]:
    """Details as they are stored. A finish, language or condition may be any word for one."""
    values = dict(details)
    for name, ladder in LADDERS.items():
        if word := values.get(name):
            if (step := ladder.named(word)) is None:
                raise UserError(f"{ladder.refusal(word)}.")
            values[name] = step
    if values.get("finish") == "":
        values["finish"] = "nonfoil"
    if "count" in values:
        _copies(values["count"])
    if not 0 <= values.get("trade", 0) <= limits.HOLDING_COPIES:
        raise UserError(
            _("The copies for trade must be from 0 to {most:,}.").format(most=limits.HOLDING_COPIES)
        )
    if "binder" in values:
        values["binder"] = binder_name(values["binder"])
    if "currency" in values:
        values["currency"] = _currency(values["currency"])
    if "notes" in values:
        values["notes"] = values["notes"].replace("\0", "").replace("\r\n", "\n")
        if len(values["notes"]) > limits.HOLDING_NOTES:
            refusal = _("A holding's notes may have {most:,} characters at most.")
            raise UserError(refusal.format(most=limits.HOLDING_NOTES))
        values["folded_notes"] = fold(values["notes"])
    return values


def _currency(typed: str) -> str:
    if typed and not re.fullmatch("[A-Za-z]{3}", typed):
        refusal = _("“{word}” is no currency; write its three letters, such as EUR.")
        raise UserError(refusal.format(word=typed))
    return typed.upper()


def _copies(count: int) -> int:
    if not 1 <= count <= limits.HOLDING_COPIES:
        raise UserError(
            _("A holding has from 1 to {most:,} copies.").format(most=limits.HOLDING_COPIES)
        )
    return count


def _matched(collection: Collection, row: Row) -> Match:
    match = next(match_rows(collection.game, [row]))
    if match.card is None:
        raise UserError(match.remark)
    return match


def _as_it_is_now(holding: Holding) -> Holding:
    owner = holding.collection.owner
    storing.lock(owner)
    if (current := holdings_of(owner).filter(id=holding.id).first()) is None:
        raise ConflictError(_("This holding is no longer in your collection."))
    return current
