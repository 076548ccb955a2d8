"""Real double clicks, quick clicks and lost answers."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.test_builder import builder, card, expect_deck, expect_zones  # noqa: F401


def decks_called(site, name):
    decks = site.client.get("/api/decks/", params={"page_size": 500}).json()["results"]
    return [deck for deck in decks if deck["name"] == name]


def stored(site, deck):
    entries = site.client.get(f"/api/decks/{deck['id']}/").json()["entries"]
    return [(each["zone"], each["count"], each["tags"]) for each in entries]


def press(page, button, times, pause):
    """With the mouse where it is, as a hand does it: no waiting for the page to settle."""
    box = button.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for _ in range(times):
        page.mouse.down()
        time.sleep(pause)
        page.mouse.up()
        time.sleep(pause)


def test_a_double_click_on_a_slow_line_makes_one_deck(page, site):
    page.goto("/decks/new/")
    page.get_by_label("Name").fill("Twice")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    slow = {"offline": False, "latency": 1500, "downloadThroughput": -1, "uploadThroughput": -1}
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    line.send("Network.emulateNetworkConditions", slow)
    press(page, page.get_by_role("button", name="Create deck"), times=2, pause=0.1)
    line.send("Network.emulateNetworkConditions", slow | {"latency": 0})
    expect(page.get_by_role("heading", level=1)).to_have_text("Twice")
    assert (len(sent), len(decks_called(site, "Twice"))) == (2, 1)


def test_a_form_filled_in_anew_after_back_makes_another_deck(page, site):
    page.goto("/decks/new/")
    for name in ("Before", "After"):
        page.get_by_label("Name").fill(name)
        page.get_by_role("button", name="Create deck").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        page.go_back()


@pytest.mark.parametrize("pause", [0.005, 0.02, 0.05])
def test_every_quick_click_on_plus_counts(page, builder, pause):  # noqa: F811
    builder("1 Belfry Warden")
    page.locator("#builder[data-ready]").wait_for()
    press(page, page.get_by_role("button", name="One more Belfry Warden"), times=25, pause=pause)
    expect_deck(page, {"Belfry Warden": 26})


def test_clicks_that_still_wait_are_made_before_a_link_is_followed(page, site, builder):  # noqa: F811
    deck, held = builder("1 Belfry Warden"), []
    page.route("**/edits/", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="One more Belfry Warden").click(click_count=3)
    page.get_by_role("link", name="Cards", exact=True).click()
    held[0].continue_()
    page.wait_for_url("**/cards/")
    assert stored(site, deck) == [("main", 4, [])]


def lose_answers(page, times, of="**/edits/"):
    def lose(route):
        route.fetch(max_retries=2)
        route.abort()

    page.route(of, lose, times=times)


def test_an_edit_whose_answer_is_lost_is_made_once_and_shown(page, site, builder, faults):  # noqa: F811
    deck = builder("1 Belfry Warden")
    more = page.get_by_role("button", name="One more Belfry Warden")
    lose_answers(page, times=1)
    more.click()
    expect_deck(page, {"Belfry Warden": 2})

    lose_answers(page, times=4)
    more.click()
    expect(page.locator("#toast")).to_contain_text("may or may not have been made")
    more.click()
    expect_deck(page, {"Belfry Warden": 3})
    assert stored(site, deck) == [("main", 3, [])]
    faults[:] = [each for each in faults if "ERR_FAILED" not in each]


def test_what_is_typed_in_a_dialog_moves_with_the_card(page, site, builder):  # noqa: F811
    deck = builder("1 Belfry Warden")
    card(page, "Belfry Warden").click()
    page.get_by_label("Copies").fill("3")
    page.get_by_label("Tags").fill("wall")
    page.get_by_role("button", name="Move to: Maybeboard").dblclick()
    expect(page.locator(".zone h2").last).to_have_text("Maybeboard 3")
    assert stored(site, deck) == [("maybe", 3, ["wall"])]


def test_a_form_is_meant_again_after_its_answer_was_seen(page, site):
    page.goto("/decks/new/")
    page.get_by_label("Name").fill("Again")
    for _ in range(2):
        page.get_by_role("button", name="Create deck").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Again")
        page.wait_for_load_state()  # its script notes that the answer was seen
        page.go_back()
    assert len(decks_called(site, "Again")) == 2


def test_a_form_is_a_repeat_after_its_answer_was_lost(page, site, faults):
    deck = site.post("/api/decks/", name="Lost", format="mtg-casual", text="1 Belfry Warden")
    page.goto(f"/decks/{deck['id']}/history/")
    before = site.client.get("/api/decks/").json()["count"]
    lose_answers(page, times=1, of="**/copy/")
    page.get_by_role("button", name="Make a copy").click()
    expect(page.get_by_text("ERR_FAILED")).to_be_attached()
    page.go_back()
    page.get_by_role("button", name="Make a copy").click()
    page.locator("#builder").wait_for()
    assert site.client.get("/api/decks/").json()["count"] == before + 1
    faults[:] = [each for each in faults if "ERR_FAILED" not in each]


def copies_in(site, binder):
    asked = {"game": "dm", "binder": binder}
    return site.client.get("/api/holdings/", params=asked).json()["copies"]


def test_lines_that_still_wait_are_shown_and_added_before_a_link_is_followed(page, site):
    held = []
    page.goto("/collection/dm/add/?in_set=PRAC&binder=Waiting")
    page.route("**/line/", lambda route: held.append(route), times=1)
    page.keyboard.type("1\n\n3 2\n")
    expect(page.locator("#added li")).to_contain_text(["3 2", "1", "1"])
    page.get_by_role("link", name="History").click()
    held[0].continue_()
    page.wait_for_url("**/history/")
    assert copies_in(site, "Waiting") == 5


def test_an_unanswered_line_holds_the_page_and_is_added_once(page, site, faults):
    page.goto("/collection/dm/add/?in_set=PRAC&binder=Unanswered")
    lose_answers(page, times=4, of="**/line/")
    page.keyboard.type("2 1\n3 2\n")
    page.get_by_role("link", name="History").click()
    expect(page.locator("#added")).to_contain_text("+3")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#added")).to_contain_text("+2")
    assert copies_in(site, "Unanswered") == 5
    faults[:] = [each for each in faults if "ERR_FAILED" not in each]


def test_the_total_follows_a_step_and_is_what_remove_asks_about(page, site):
    site.post("/api/holdings/", game="dm", card="4 PRAC 1", binder="Steps")
    page.goto("/collection/dm/?binder=Steps")
    page.get_by_role("button", name="One more").click(click_count=2)
    expect(page.locator("#tally")).to_have_text("6 copies")
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    page.get_by_label("Tick the 1 holding").check()
    page.get_by_role("button", name="Remove ticked").click()
    expect(page.get_by_text("6 copies were removed.")).to_be_visible()
    assert asked == ["Remove the ticked cards? Copies: 6."]
