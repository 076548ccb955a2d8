"""A worker has kernels compiled by another process."""

import time

import pytest

from base.errors import NotReadyError
from decks.models import Deck
from decks.samples import give_samples
from simulator.runs import compiling
from simulator.runs.options import Options
from simulator.runs.planning import prepare_stored


@pytest.fixture
def table(owner, practice_cards, monkeypatch):
    give_samples(owner)
    monkeypatch.setattr(compiling, "_compiled", {})
    prepared = prepare_stored(Deck.objects.filter(game="heroes").first(), Options())
    return prepared.simulation, prepared.plan


def test_a_compiled_game_starts_no_compiler(table, monkeypatch):
    table[0].warm_up()
    monkeypatch.setattr(compiling.threading, "Thread", pytest.fail)
    compiling.require_compiled(*table)


def test_all_who_wait_share_a_compiler_which_fills_the_cache(table, monkeypatch, tmp_path):
    table[0].warm_up()  # this process's kernels stay bound to the usual cache
    monkeypatch.setenv("DECKWRIGHT_KERNEL_CACHE", str(tmp_path))
    for _ in range(2):
        with pytest.raises(NotReadyError, match=r"Compiling the Berserk: Heroes simulator.*: 0%"):
            compiling.require_compiled(*table)
    [compiled] = compiling._compiled.values()
    shares, deadline = [], time.monotonic() + 900
    while not compiled.wait(0.05):
        assert time.monotonic() < deadline
        try:
            compiling.require_compiled(*table)
        except NotReadyError as wait:
            shares.append(wait.share)
    assert shares == sorted(shares)
    assert len({share for share in shares if 0 < share < 1}) > 3
    assert table[0].is_compiled()
    compiling.require_compiled(*table)
