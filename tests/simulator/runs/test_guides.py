"""A deck's sideboard plans are kept, checked, and followed by its matches."""

import pytest

from decks.models import Deck

MAIN = "24 Barley Downs\n30 Belfry Swift\n6 Causeway Sentry"
PLAN = {"Causeway Sentry": -2, "Skerry Kite": 2}


@pytest.fixture
def rivals(api, owner, practice_cards):
    new = {"format": "mtg-casual", "text": f"{MAIN}\n\nSideboard\n3 Skerry Kite"}
    return [
        api.post("/api/decks/", new | {"name": name}).json()["id"] for name in ("Ours", "Theirs")
    ]


def keep(api, deck, opponent, swaps, **more):
    return api.put(f"/api/decks/{deck}/guide/{opponent}/", {"swaps": swaps, **more})


def test_each_seat_follows_its_own_plan_until_it_changes(api, client, rivals, finished):
    ours, theirs = rivals
    keep(api, ours, theirs, PLAN)
    keep(api, theirs, ours, {})
    job = finished("/api/gauntlets/", decks=[theirs, ours], games=6, best_of=3)
    unchanged, changed = job.result["results"][0]["match"]["sideboarding"]
    assert (unchanged["found"], unchanged["in"], changed["found"]) == (False, [], False)
    assert [(card["name"], card["count"]) for card in changed["in"]] == [("Skerry Kite", 2)]
    assert "2 × Causeway Sentry" in client.get(job.runs.get().get_absolute_url()).text
    history = f"/decks/{ours}/simulations/"
    assert "As it is now" in client.get(history).text
    keep(api, ours, theirs, {})
    assert "Changed since" in client.get(history).text


def test_a_plan_that_comes_with_the_question_replaces_the_kept_one(api, rivals, finished):
    keep(api, *rivals, PLAN)
    keep(api, *reversed(rivals), {})
    swaps = {"belfry swift": -1, "skerry kite": 1}
    asked = {"decks": rivals[:1], "against": rivals[1:], "games": 2, "best_of": 3, "swaps": swaps}
    [report] = finished("/api/simulations/", **asked).result["results"]
    assert [card["name"] for card in report["match"]["sideboarding"][0]["out"]] == ["Belfry Swift"]


@pytest.mark.parametrize(
    ("swaps", "cause"),
    [
        ({"Acorn Porter": 1}, "nor the sideboard has “Acorn Porter”"),
        ({"Skerry Kite": 4, "Belfry Swift": -4}, "and the sideboard has 3"),
        ({"Skerry Kite": -1, "Belfry Swift": 1}, "and the main deck has 0"),
        ({"Skerry Kite": 2, "Belfry Swift": -1}, "not 1 for 2"),
    ],
)
def test_a_plan_that_does_not_fit_the_deck_is_refused(api, rivals, swaps, cause):
    response = keep(api, *rivals, swaps)
    assert (response.status_code, Deck.objects.get(id=rivals[0]).guide) == (400, {})
    assert cause in response.json()["detail"]


def test_a_plan_that_an_edit_has_broken_is_flagged_and_stops_only_matches(api, client, rivals):
    ours, theirs = rivals
    keep(api, ours, theirs, PLAN)
    api.patch(f"/api/decks/{ours}/", {"text": MAIN})
    [plan] = api.get(f"/api/decks/{ours}/guide/").json()["plans"]
    assert "Skerry Kite" in plan["fault"]
    assert plan["fault"] in client.get(f"/decks/{ours}/guide/").text
    duel = {"decks": [ours], "against": [theirs], "games": 2}
    assert api.post("/api/simulations/", duel).status_code == 202
    refused = api.post("/api/simulations/", duel | {"best_of": 3}).json()["detail"]
    assert refused == f"Ours against Theirs: {plan['fault']}"


def test_the_page_saves_and_drops_a_plan_and_a_copy_has_it_too(api, client, rivals):
    ours, theirs = rivals
    page = f"/decks/{ours}/guide/{theirs}/"
    boxes = client.get(page).context["form"].boxes
    typed = {box: abs(PLAN[card]) for box, (card, sign) in boxes.items() if card in PLAN}
    assert "+2 Skerry Kite" in client.post(page, typed, follow=True).text
    copy = api.post(f"/api/decks/{ours}/copy/").json()["id"]
    client.post(page, {"drop": ""})
    kept = [api.get(f"/api/decks/{deck}/guide/{theirs}/").json()["swaps"] for deck in (ours, copy)]
    assert kept == [None, PLAN]
