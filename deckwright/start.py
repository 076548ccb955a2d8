"""Getting a data folder ready for use: every command and the Python API begin here."""

import os
from functools import cache
from typing import TYPE_CHECKING

from deckwright.errors import UserError

if TYPE_CHECKING:
    from deckwright.accounts.models import User


@cache
def start() -> "User":
    """Set Django up, and bring the database up to this version with its practice cards.

    Returns the local owner, on whose behalf commands run.
    """
    import django
    from django.db import DatabaseError
    from filelock import FileLock

    from deckwright.home import data_folder

    os.environ["DJANGO_SETTINGS_MODULE"] = "deckwright.settings"
    django.setup()
    try:
        with FileLock(data_folder() / "start.lock"):
            _migrate()
            return _stock()
    except DatabaseError as error:
        cause = " ".join(str(error).split())
        raise UserError(f"The database cannot be opened: {cause}.") from error


def _migrate() -> None:
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    if set(executor.loader.applied_migrations) - set(executor.loader.graph.nodes):
        raise UserError("This database was written by a newer Deckwright; upgrade to open it.")
    if executor.migration_plan(latest):
        executor.migrate(latest)


def _stock() -> "User":
    from cards import practice
    from decks.samples import give_samples
    from deckwright.accounts.local import local_owner

    practice.install()
    give_samples(owner := local_owner())
    return owner
