"""Which migrations a database has had, and which tables they gave it."""

from collections.abc import Set
from functools import cache

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

HISTORY = "django_migrations"

Migrations = Set[tuple[str, str]]


@cache
def _shipped() -> MigrationLoader:
    return MigrationLoader(None)


def latest() -> Migrations:
    return frozenset(_shipped().graph.nodes)


def applied() -> frozenset[tuple[str, str]]:
    """None for a database that is still empty."""
    return frozenset(MigrationRecorder(connection).applied_migrations())


def from_a_newer_version(migrations: Migrations) -> list[str]:
    squashed = {key for each in _shipped().replacements.values() for key in each.replaces}
    return sorted(".".join(key) for key in migrations - latest() - squashed)


def models_after(migrations: Migrations) -> dict[str, type[Model]]:
    """By table, the models as these migrations leave them; many-to-many tables are among them."""
    state = _shipped().project_state(sorted(migrations & latest()))
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def tables() -> list[str]:
    """Deckwright's tables of data. Those of another program in the same database are not."""
    migrations, present = applied(), connection.introspection.table_names()
    known = models_after(migrations)
    if not from_a_newer_version(migrations):
        return sorted(known)
    prefixes = ("django_", *(f"{app}_" for app, _ in migrations))
    ours = {name for name in present if name in known or name.startswith(prefixes)}
    return sorted(ours - {HISTORY})


def migrate(wanted: Migrations) -> None:
    """Apply those that the database lacks. They may all share one transaction."""

    def settle(step: str, *_: object) -> None:
        # PostgreSQL alters no table while checks of its foreign keys are still put off.
        if step == "apply_start" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    targets = executor.loader.graph.leaf_nodes()
    plan = [
        (migration, backwards)
        for migration, backwards in executor.migration_plan(targets)
        if (migration.app_label, migration.name) in wanted
    ]
    executor.migrate(targets, plan)


def drop_tables() -> None:
    if not applied():
        return
    names = [connection.ops.quote_name(name) for name in (*tables(), HISTORY)]
    with connection.cursor() as cursor:
        # PostgreSQL drops tables that refer to each other together; SQLite takes one at a time.
        for each in names if connection.vendor == "sqlite" else [", ".join(names)]:
            cursor.execute(f"DROP TABLE {each}")
