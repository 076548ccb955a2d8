import gc
import textwrap
import uuid
from datetime import date
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from rest_framework.test import APIClient

from base.accounts.local import local_owner
from base.jobs import errands
from base.jobs.worker import leases
from base.jobs.worker.running import run_chunk
from cards import practice
from cards.games import GAMES
from cards.importing import import_files
from deckwright.__main__ import OBJECTS_BETWEEN_COLLECTIONS

gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """Lists age, so verdicts are given on a fixed day. Set `calendar.today` to move it."""
    clock = SimpleNamespace(today=date(2026, 9, 1), localdate=lambda: clock.today)
    for module in ("decks.legality.of_decks", "cards.catalogue"):
        monkeypatch.setattr(f"{module}.timezone", clock)
    return clock


@pytest.fixture
def owner(db):
    return local_owner()


@pytest.fixture
def practice_cards(db):
    practice.install()


@pytest.fixture
def add_cards(db, tmp_path):
    """Imports cards in our own CSV shape: `add_cards("dm", "name,type\\nJester,Creature")`."""

    def add(game_id, sheet):
        path = tmp_path / "cards.csv"
        path.write_text(textwrap.dedent(sheet).strip(), encoding="utf-8")
        summary = import_files(GAMES[game_id], [(path.name, path)])
        assert not summary.skipped
        return summary

    return add


@pytest.fixture
def api(db):
    return APIClient()


@pytest.fixture
def work(db):
    """Does what a worker does, here and now, until no chunk waits."""

    def drain():
        leases.renew(worker := uuid.uuid4())
        while chunk := leases.claim(worker):
            run_chunk(chunk)

    return drain


@pytest.fixture(autouse=True)
def errands_at_hand(monkeypatch):
    """Whoever sends an errand runs it, and compiles for it. Tests of the real thing override it."""
    monkeypatch.setattr(errands, "send", errands.carry_out)
    for module in ("live.playing", "replaying"):
        monkeypatch.setattr(f"simulator.runs.{module}.require_compiled", lambda *table: None)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`-m database` picks the tests that are worth running on PostgreSQL too."""
    for item in items:
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker(
            "django_db"
        ):
            item.add_marker(pytest.mark.database)
