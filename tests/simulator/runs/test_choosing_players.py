"""A user's choice of players reaches each seat, and every answer names them."""

import pytest

from base.jobs.models import Job
from simulator.runs.options import FOR_A_PAIR, read_options


@pytest.mark.parametrize(
    ("given", "games"),
    [
        ({}, 100_000),
        ({"player": "random", "games": None}, 100_000),
        ({"player": "deep"}, 400),
        ({"opponent_player": "deep"}, 400),
        ({"player": "deep", "games": 7}, 7),
        ({"pod": True}, 4_000),
    ],
)
def test_slow_games_are_fewer_unless_their_number_is_given(given, games):
    assert read_options(given).games == games


def test_a_gauntlets_pairs_play_fewer_still():
    assert read_options({"player": "deep"}, FOR_A_PAIR).games == 100


def test_a_report_names_its_players_and_its_replay_uses_them(api, client, decks, finished):
    deck = decks("dm")[:1]
    players = {"player": "quick", "opponent_player": "random"}
    job = finished("/api/simulations/", decks=deck, against=deck, games=200, **players)
    [report] = job.result["results"]
    assert (report["player"], report["against"][0]["player"]) == ("quick", "random")
    assert report["duel"]["win_rate"] > 0.8
    for page in (job.get_absolute_url(), f"/decks/{deck[0]}/simulations/"):
        assert "by “quick”, and its opponents by “random”" in client.get(page, follow=True).text
    for example in report["examples"].values():
        replay = api.get(f"/api/simulations/{job.id}/replay/", {"game": example["game"]}).json()
        assert replay["win_turn"] == example["turn"]


def test_the_opponent_has_the_same_player_unless_another_is_named(client, decks, finished):
    job = finished("/api/gauntlets/", decks=decks("dm"), games=10, player="random")
    [report] = job.result["results"]
    assert report["against"][0]["player"] == "random"
    assert "Played by “random”." in client.get(job.get_absolute_url(), follow=True).text


def test_a_study_is_played_by_the_players_that_it_names(client, decks, finished):
    deck = decks("dm")[0]
    asked = {"deck": str(deck), "study": "compare", "other": str(deck), "against": [deck]}
    job = finished("/api/advice/", **asked, seconds=1, opponent_player="random")
    assert (job.result["player"], job.result["opponent_player"]) == ("quick", "random")
    assert job.result["baseline"]["value"] > 0.8
    assert "its opponents by “random”" in client.get(job.get_absolute_url(), follow=True).text


@pytest.mark.parametrize(
    ("path", "game", "choices", "cause"),
    [
        ("simulations", "dm", {"player": "deep"}, "Duel Masters has no player “deep”"),
        ("gauntlets", "dm", {"opponent_player": "deep"}, "Duel Masters has no player “deep”"),
        ("advice", "dm", {"player": "deep"}, "Duel Masters has no player “deep”"),
        ("simulations", "dm", {"opponent_player": "random"}, "against other decks only"),
        ("simulations", "mtg", {"player": "deep", "games": 10**6}, "100,000 games at most"),
    ],
)
def test_a_player_who_cannot_play_is_refused(api, decks, path, game, choices, cause):
    ids = decks(game)
    body = {"decks": ids[: 2 if path == "gauntlets" else 1], "deck": str(ids[0]), **choices}
    response = api.post(f"/api/{path}/", body)
    assert (response.status_code, Job.objects.count()) == (400, 0)
    assert cause in response.json()["detail"]
