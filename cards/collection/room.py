"""Keeping one user's holdings and imports within their limits."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Count

from cards.collection.models import Holding, Import
from deckwright import limits
from deckwright.accounts.models import User
from deckwright.errors import UserError
from deckwright.words import _

_reading: set[int] = set()  # the users for whom this process is reading a large file
_lock = threading.Lock()


@contextmanager
def turn_to_read(owner: User, data: bytes) -> Iterator[None]:
    """A file is read within its request, so several large ones could take every thread."""
    if len(data) <= limits.SMALL_IMPORT_BYTES:
        yield
        return
    with _lock:
        if owner.id in _reading:
            raise UserError(_("Another large file of yours is being read; wait until it is done."))
        _reading.add(owner.id)
    try:
        yield
    finally:
        _reading.remove(owner.id)


def require_room(owner: User, holdings: int) -> None:
    """The caller holds the user's lock."""
    kept = Holding.objects.filter(collection__in=owner.collections.filter(set_aside_by=None))
    if kept.count() + holdings > limits.HOLDINGS_A_USER:
        message = _("You may keep {most:,} holdings at most; remove some first.")
        raise UserError(message.format(most=limits.HOLDINGS_A_USER))


def drop_old_previews(owner: User) -> None:
    waiting = owner.imports.filter(state=Import.State.WAITING).values_list("id", flat=True)
    _forget(owner, list(waiting[limits.WAITING_IMPORTS :]))


def forget_old_imports(owner: User) -> None:
    """The oldest can then no longer be undone: their cards stay, and what they replaced goes."""
    made = owner.imports.exclude(state=Import.State.WAITING)
    ids = list(made.values_list("id", flat=True))
    aside = owner.collections.exclude(set_aside_by=None)
    replaced = dict(aside.values_list("set_aside_by").annotate(Count("holdings")))
    room = limits.HOLDINGS_A_USER
    for place, import_id in enumerate(ids):
        room -= replaced.get(import_id, 0)
        if place and (room < 0 or place >= limits.IMPORTS_A_USER):
            _forget(owner, ids[place:])
            return


def _forget(owner: User, ids: list[int]) -> None:
    owner.imports.filter(id__in=ids).only("id").delete()
