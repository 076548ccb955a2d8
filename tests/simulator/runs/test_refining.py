"""A report starts with `quick`'s figures, and `deep` then refines them."""

import uuid

from base.jobs.models import Job
from base.jobs.worker import leases
from base.jobs.worker.running import run_chunk
from decks.models import Deck


def duel(decks):
    one, other = Deck.objects.filter(id__in=decks("mtg"), format="mtg-casual").order_by("id")
    return {"decks": [one.id], "against": [other.id]}


def test_quick_answers_first_and_deep_plays_its_own_games_after(api, client, decks, work, finished):
    table = duel(decks)
    job = api.post("/api/simulations/", table | {"games": 20, "refine": 5}).json()["id"]
    leases.renew(worker := uuid.uuid4())
    run_chunk(leases.claim(worker))
    page = f"/simulations/{job}/?untrusted=1"
    assert "has played 0 of 5" in client.get(page).text
    assert client.get(page).context["sections"][0].title == "Win rate"
    work()
    [report] = Job.objects.get(id=job).result["results"]
    [alone] = finished("/api/simulations/", **table, games=5, player="deep").result["results"]
    assert (report["games"], report["player"]) == (20, "quick")
    assert report["refined"] | {"seconds": 0} == alone | {"seconds": 0}
    titles = [each.title for each in client.get(page).context["sections"][:2]]
    assert titles == ["Win rate, played by “deep”", "Win rate, played by “quick”"]
    assert "With “deep”" in client.get(f"/decks/{table['decks'][0]}/simulations/?untrusted=1").text
    for example in alone["examples"].values():
        asked = {"game": example["game"], "refined": True}
        assert (
            api.get(f"/api/simulations/{job}/replay/", asked).json()["win_turn"] == example["turn"]
        )


def test_a_gauntlet_has_a_matrix_for_each_player(client, decks, finished):
    table = duel(decks)
    job = finished("/api/gauntlets/", decks=table["decks"] + table["against"], games=4, refine=1)
    for query, player in (("", "quick"), ("?refined=1", "deep")):
        assert f"Played by “{player}”." in client.get(f"/gauntlets/{job.id}/{query}").text


def test_the_button_refines_only_where_there_is_a_deep(api, client, decks):
    for game in ("mtg", "dm"):
        client.post(f"/decks/{decks(game)[0]}/simulate/")
    assert [job.order["refine"] for job in Job.objects.order_by("created")] == [200, 0]
    refused = api.post("/api/simulations/", {"decks": decks("dm")[:1], "refine": 1})
    assert "has no player “deep”" in refused.json()["detail"]
