"""The parser's cache of trees, and a machine that has no parser."""

import os
import sys
from importlib import metadata

import pytest

from base.errors import UserError
from simulator.engine.plan import PlanCard
from simulator.games.mtg.text import parser
from tests.simulator.games.mtg.printed import BOLT, MAGIC, instant, plan_of


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKWRIGHT_KERNEL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_damaged_tree_is_parsed_again(cache):
    trees = parser.trees_of(BOLT)
    [kept] = cache.glob("*/*")
    kept.write_bytes(kept.read_bytes()[:50])
    assert parser.trees_of(BOLT) == trees
    assert len(kept.read_bytes()) > 50


def test_cards_are_read_where_no_tree_can_be_kept(cache):
    cache.write_text("A file is in the folder's way.")
    assert parser.trees_of(BOLT)[0]["abilities"]


def test_only_other_versions_long_unchanged_are_swept(cache):
    old = ["trees-0.1.0", "trees-of-my-own", "mtg-0123456789abcdef"]
    for name in [*old, "trees-0.2.0"]:
        (cache / name).mkdir(parents=True)
    for name in old:
        os.utime(cache / name, (0, 0))
    parser.trees_of(BOLT)
    left = {*old[1:], "trees-0.2.0", f"trees-{parser.parser_version()}"}
    assert {each.name for each in cache.iterdir()} == left


def test_a_parser_that_cannot_be_loaded_is_no_fault_of_a_card(cache, monkeypatch):
    monkeypatch.setitem(sys.modules, "phase", None)
    with pytest.raises(UserError, match="needs the package “phase-python”"):
        MAGIC.unplayed(PlanCard(instant("Never Read", "{U}", "Draw a card."), 1))


def test_no_simulation_starts_without_the_parser(monkeypatch):
    def absent(name):
        raise metadata.PackageNotFoundError(name)

    parser.parser_version.cache_clear()
    monkeypatch.setattr(metadata, "version", absent)
    with pytest.raises(UserError, match="Apple silicon"):
        MAGIC.check(plan_of((BOLT, 60)))
