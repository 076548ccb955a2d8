"""A creature's line in a language other than English."""

import pytest

from simulator.calculator import creatures
from simulator.games.mtg.combat.keywords import FLYING
from tests.realdata import practice_catalogue


@pytest.mark.parametrize("typed", ["полёт", "Полет"])
def test_a_russian_keyword_is_read_with_or_without_its_dots(typed, monkeypatch):
    monkeypatch.setattr(creatures, "_", lambda word: {"flying": "полёт"}.get(word, word))
    assert creatures.read_creature(f"2/2 {typed}", practice_catalogue("mtg")).keywords == FLYING
