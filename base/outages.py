"""Faults of the machine rather than of Deckwright or its user: a full disk, a lost database."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from django.db import Error, OperationalError, connection

from base.words import _

_NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
# SQLite calls a write that a quota or a size limit refuses an I/O error.
_SQLITE_NO_ROOM = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}
_POSTGRES_NO_ROOM = "53100"
# No connection, a rolled back transaction, a timed out one, too many clients, a shutdown.
_POSTGRES_AWAY = ("08", "40", "25P03", "53300", "57P")


def reason_for(error: BaseException) -> str | None:
    """What to tell the user, if this error is an outage."""
    if is_out_of_space(error):
        return _(
            "Deckwright has run out of disk space, or cannot write to its disk. "
            "What was saved before is safe; free some space and try again."
        )
    if is_database_away(error):
        return _("The database is not answering; try again in a moment.")
    return None


def explanation_of(error: BaseException) -> str:
    """What to tell the user of a worker's failure, be it an outage or a bug."""
    cause = f"{type(error).__name__}: {error}"
    return reason_for(error) or _("Deckwright failed ({cause}).").format(cause=cause)


def is_out_of_space(error: BaseException) -> bool:
    return any(
        (isinstance(each, OSError) and each.errno in _NO_ROOM)
        or getattr(each, "sqlite_errorcode", None) in _SQLITE_NO_ROOM
        or getattr(each, "sqlstate", None) == _POSTGRES_NO_ROOM
        for each in _chain(error)
    )


def reclaim_space(error: BaseException) -> None:
    """SQLite reuses its write-ahead log only from 4 MB on, so on a fuller disk it never would."""
    if connection.vendor == "sqlite" and is_out_of_space(error):
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def is_database_away(error: BaseException) -> bool:
    """Whether the same thing may well succeed when it is tried again."""
    return any(map(_is_away, _chain(error)))


def _is_away(error: BaseException) -> bool:
    if isinstance(error, OperationalError) and getattr(error.__cause__, "sqlstate", "") is None:
        return True  # PostgreSQL's driver got no answer, and so has no code from the server
    return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY or str(
        getattr(error, "sqlstate", "")
    ).startswith(_POSTGRES_AWAY)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """The error and those behind it: cleaning up after the first often raises another."""
    while error:
        yield error
        error = error.__cause__ or error.__context__
