"""An index that holds every searched column, so that a search reads no card's wide `records`.

It is for SQLite alone: PostgreSQL keeps wide values apart by itself, and limits an index's rows.
SQLite drops it when a migration rebuilds the table, and `test_picking.py` would then fail.
"""

from typing import Any

from django.db import migrations

COLUMNS = (
    "game, folded_name, key, playable, practice, cost, power, color_count, colors, "
    "folded_names, folded_types, flags, folded_text"
)


def create(apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "sqlite":
        editor.execute(f"CREATE INDEX IF NOT EXISTS card_search ON cards_card ({COLUMNS})")


def drop(apps: Any, editor: Any) -> None:
    editor.execute("DROP INDEX IF EXISTS card_search")


class Migration(migrations.Migration):
    dependencies = [("cards", "0001_initial")]
    operations = [migrations.RunPython(create, drop)]
