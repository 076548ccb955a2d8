"""Simulations as jobs: what they freeze, and what can be read back."""

import csv
import io
import uuid

import pytest

from base.jobs.models import Job
from base.jobs.worker import leases
from base.jobs.worker.running import run_chunk
from decks.entry_rows import list_of
from decks.formats import FORMATS
from decks.models import Deck
from decks.samples import give_samples
from simulator.engine.running import run
from simulator.games import SIMULATIONS
from simulator.runs import jobs
from simulator.runs.options import Options
from simulator.runs.planning import prepare


@pytest.fixture
def decks(owner, practice_cards):
    give_samples(owner)
    return lambda game: list(Deck.objects.filter(game=game).order_by("id")[:2])  # not the Horde


def start(api, decks, **options):
    response = api.post("/api/simulations/", {"decks": [deck.id for deck in decks], **options})
    assert response.status_code == 202, response.json()
    return response.json()["id"]


def results(api, job):
    return api.get(f"/api/simulations/{job}/").json()["results"]


@pytest.mark.parametrize("game", SIMULATIONS)
def test_a_batch_gives_each_deck_the_counts_of_a_run_of_its_own(
    api, client, owner, decks, work, game
):
    games = SIMULATIONS[game].chunk_games + 17
    job = start(api, decks(game), games=games, seed=5)
    work()
    for deck, report in zip(decks(game), results(api, job), strict=True):
        plan = prepare(
            list_of(deck), FORMATS[deck.format], owner, Options(games=games, seed=5)
        ).plan
        alone = run(SIMULATIONS[game], plan)
        assert (report["games"], report["win_turn"]["counts"]) == (
            games,
            alone["win_turn"]["counts"],
        )
        page = client.get(deck.runs.get().get_absolute_url())
        assert "Coverage" in page.text
        fastest = report["examples"]["fastest"]
        page = client.get(f"/runs/{deck.runs.get().id}/replay/", {"game": fastest["game"]})
        assert f"Won on turn {fastest['turn']}" in page.text


def test_a_job_plays_the_deck_as_it_was_when_it_was_asked_for(api, decks, work):
    deck = decks("dm")[0]
    job = start(api, [deck], games=10)
    deck.delete()
    work()
    assert results(api, job)[0]["coverage"]["total"] == 40


def test_a_running_job_reports_the_games_so_far(api, decks):
    chunk = SIMULATIONS["dm"].chunk_games
    job = start(api, decks("dm"), games=3 * chunk)
    assert results(api, job) == []
    leases.renew(worker := uuid.uuid4())
    run_chunk(leases.claim(worker))
    assert [report["games"] for report in results(api, job)] == [chunk, 0]


def test_after_an_upgrade_a_report_opens_but_no_games_are_mixed(
    api, client, decks, work, monkeypatch
):
    finished = start(api, decks("dm")[:1], games=10)
    work()
    waiting = start(api, decks("dm")[:1], games=10)
    monkeypatch.setattr(jobs, "version", lambda: "a later one")
    jobs.order_of.cache_clear()
    work()
    assert "Another version" in Job.objects.get(id=waiting).error
    Job.objects.filter(id=finished).update(version="an earlier one")
    page = client.get(f"/simulations/{finished}/")
    assert "Coverage" in page.text
    assert "Run it again to replay its games." in page.text
    assert page.context["sections"][0].figures[-1].text == "10"
    assert api.get(f"/api/simulations/{finished}/replay/", {"game": 0}).status_code == 400


def test_a_keep_rule_decides_the_mulligans(api, decks, work):
    def mean(keep):
        job = start(api, decks("mtg")[:1], games=2000, keep=keep)
        work()
        return results(api, job)[0]["win_turn"]["mean"]

    assert mean(["t:land=7"]) > mean(["t:land>=2", "t:land<=4"]) + 1


def test_the_csv_keeps_a_formula_as_text(api, decks, work):
    deck = decks("dm")[0]
    api.patch(f"/api/decks/{deck.id}/", {"name": "=1+1"})
    job = start(api, [deck], games=10)
    work()
    rows = csv.DictReader(
        io.StringIO(api.get(f"/api/simulations/{job}/csv/").content.decode("utf-8-sig"))
    )
    assert {row["deck"] for row in rows} == {"'=1+1"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": "40 Burrwood Cub", "games": 0}, "number of games"),
        ({"text": "40 Burrwood Cub", "games": 10**9}, "100,000,000 games at most"),
        ({"text": "40 Burrwood Cub", "keep": ["cost=1>=1"]}, "no mulligan"),
        ({"text": "4 Burrwood Cub"}, "has 4"),
        ({}, "either “text” or “file”"),
    ],
)
def test_what_cannot_be_played_is_refused_before_it_is_queued(api, practice_cards, body, cause):
    response = api.post("/api/simulations/", {"format": "dm-casual", **body})
    assert (response.status_code, Job.objects.count()) == (400, 0)
    assert cause in response.json()["detail"]
