"""A web process serves every page of the simulator without loading what only workers need."""

import json
import subprocess
import sys

import pytest
from django.db import connection

from decks.samples import give_samples
from simulator.games import SIMULATIONS
from simulator.runs.jobs import simulate_decks
from simulator.runs.options import Options
from tests.errands import answering

CALCULATOR = "/combat/?attackers=5/5+trample&blockers=2/2&block=B1-A1"
WEB_PROCESS = """
import json, sys
from django.conf import settings
settings.DATABASES["default"]["NAME"] = sys.argv[1]
import deckwright.wsgi, deckwright.urls
from django.test import Client
at_start, client = list(sys.modules), Client(headers={"Host": "localhost"})
pages = {path: client.get(path, follow=True) for path in sys.argv[2:]}
texts = {path: page.status_code == 200 and page.text for path, page in pages.items()}
print(json.dumps([at_start, list(sys.modules), texts]))
"""
DECK_PAGES = ("", "live/", "odds/", "simulations/", "effects/", "duel/", "playtest/", "improve/")


@pytest.fixture
def errands_at_hand(transactional_db):
    """This process is the worker."""


def pages_of(deck):
    job = simulate_decks([deck], deck.owner, Options(games=5))
    run = job.runs.get().id
    yield from (f"/decks/{deck.id}/{page}" for page in DECK_PAGES)
    yield from (f"/runs/{run}/", f"/runs/{run}/replay/", f"/api/decks/{deck.id}/live/")
    yield from (f"/api/simulations/{job.id}/{end}" for end in ("csv/", "replay/?game=1&boards=1"))
    if deck.game == "berserk":
        yield f"/decks/{deck.id}/squad/"


def test_a_web_process_starts_without_the_parser_and_loads_no_kernels(owner, practice_cards, work):
    give_samples(owner)
    decks = [owner.decks.filter(game=game).earliest("id") for game in SIMULATIONS]
    paths = [CALCULATOR, *(path for deck in decks for path in pages_of(deck))]
    work()
    with answering():
        command = [sys.executable, "-c", WEB_PROCESS, connection.settings_dict["NAME"], *paths]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    at_start, at_the_end, texts = json.loads(done.stdout)
    assert [path for path in paths if not texts[path]] == []
    for mark in ("data-figure=", "<li data-line>"):  # of live figures, and of a replay
        assert sum(mark in text for text in texts.values()) >= len(decks)
    assert "phase" not in at_start
    assert not {"numba", "llvmlite"}.intersection(at_the_end)
