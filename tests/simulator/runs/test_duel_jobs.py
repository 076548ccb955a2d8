"""Duels and gauntlets as jobs, in every game."""

import pytest

from base import limits
from base.jobs.models import Job
from decks.models import Deck
from simulator.games import SIMULATIONS
from simulator.runs.options import Options
from simulator.runs.planning import prepare_stored


@pytest.mark.parametrize("game", SIMULATIONS)
def test_a_duel_alternates_the_first_turn_and_its_games_replay(api, client, decks, finished, game):
    one, other = decks(game)[:2]
    job = finished("/api/simulations/", decks=[one], against=[other], games=200)
    [report] = job.result["results"]
    for seat in ("first", "second"):
        assert sum(report["duel"][seat][count] for count in ("wins", "losses", "draws")) == 100
    assert "Going first" in client.get(f"/simulations/{job.id}/", {"untrusted": 1}).text
    for kind, result in {"typical": "won", "lost": "lost"}.items():
        asked = {"game": report["examples"][kind]["game"], "boards": True}
        replay = api.get(f"/api/simulations/{job.id}/replay/", asked).json()
        assert (replay["result"], replay["win_turn"]) == (result, report["examples"][kind]["turn"])
        assert len(replay["boards"]) == sum(len(turn["lines"]) for turn in replay["turns"])
        assert {len(board["sides"]) for board in replay["boards"]} == {2}


@pytest.mark.parametrize("game", SIMULATIONS)
def test_python_plays_the_very_duels_that_the_compiled_kernels_do(decks, game):
    one, other = (prepare_stored(Deck.objects.get(id=each), Options()) for each in decks(game)[:2])
    plan, simulation = one.facing([other]).plan, SIMULATIONS[game]
    watched = [
        simulation.runner_for(plan).watch(number, lambda event: None) for number in range(20)
    ]
    assert watched == list(simulation.runner_for(plan).marks(0, 20)["result"])


@pytest.mark.parametrize(
    ("format_id", "status"),
    [("mtg-modern", 202), ("mtg-battle-the-field", 400), ("mtg-commander", 400)],
)
def test_a_gauntlet_is_played_by_one_set_of_rules(api, decks, format_id, status):
    one, other = decks("mtg")[:2]
    Deck.objects.filter(id=other).update(format=format_id)
    response = api.post("/api/gauntlets/", {"decks": [one, other], "games": 10})
    assert (response.status_code, "different rules" in response.text) == (status, status == 400)


def test_a_gauntlet_has_each_pairs_own_duel(client, decks, finished):
    one, other = decks("dm")[:2]
    job = finished("/api/gauntlets/", decks=[one, other, one], games=300)
    alone = finished("/api/simulations/", decks=[one], against=[other], games=300)
    duel = alone.result["results"][0]["duel"]
    assert job.result["standings"][0]["against"][:2] == [None, duel | {"trusted": True}]
    assert f"{duel['win_rate']:.1%}" in client.get(f"/gauntlets/{job.id}/").text


@pytest.mark.parametrize(
    ("against", "choices", "cause"),
    [
        (["dm"], {"draw": True}, "first turn goes round"),
        (["dm", "dm"], {}, "1 at most, not 2"),
        (["heroes"], {}, "is not a Duel Masters card"),
        (["dm"], {"settings": {"terrain": 1}}, "no setting “terrain”"),
        ([], {"settings": {"terrain": 1}}, "against other decks only"),
    ],
)
def test_a_table_that_cannot_be_set_is_refused(api, decks, against, choices, cause):
    body = {"decks": decks("dm")[:1], "against": [decks(game)[0] for game in against], **choices}
    response = api.post("/api/simulations/", body)
    assert (response.status_code, Job.objects.count()) == (400, 0)
    assert cause in response.json()["detail"]


def test_readying_a_gauntlet_or_a_studys_opponents_has_a_deadline(api, client, decks, monkeypatch):
    ids = decks("dm")[:2]
    monkeypatch.setattr(limits, "QUESTION_SECONDS", -1)
    answers = (
        client.post("/gauntlets/new/?game=dm", {"decks": ids, "games": 10, "seed": 1}),
        api.post("/api/gauntlets/", {"decks": ids}),
        api.post("/api/advice/", {"deck": str(ids[0]), "against": ids}),
    )
    assert ["ask for less at once" in answer.text for answer in answers] == [True] * 3
    assert not Job.objects.exists()


def test_the_games_to_replay_run_from_the_fastest_on_any_database(client, decks, finished):
    one, other = decks("dm")[:2]
    job = finished("/api/simulations/", decks=[one], against=[other], games=200)
    [report] = job.result["results"]
    report["examples"] = dict(sorted(report["examples"].items(), key=lambda each: len(each[0])))
    job.save()
    labels = [label for label, _game in client.get(f"/simulations/{job.id}/").context["examples"]]
    assert [label.split(",")[0] for label in labels[:4]] == [
        "Fastest",
        "Typical",
        "Slowest",
        "Lost",
    ]
