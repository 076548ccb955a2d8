import pytest

from cards.games import GAMES
from cards.importing import import_files
from cards.signals import catalogue_changed
from tests.cards.samples import saved


@pytest.fixture
def load(db, tmp_path):
    """Imports files, given as paths or as what `saved` takes."""

    def load(game_id, *contents, **options):
        paths = [
            each if hasattr(each, "exists") else saved(tmp_path, each, f"file{number}")
            for number, each in enumerate(contents, 1)
        ]
        return import_files(GAMES[game_id], [(path.name, path) for path in paths], **options)

    return load


@pytest.fixture
def announced():
    """The id of the game, each time that `catalogue_changed` is sent."""
    games = []

    def hear(game, **_):
        games.append(game.id)
        return ["Drake Rush"]

    catalogue_changed.connect(hear)
    yield games
    catalogue_changed.disconnect(hear)
