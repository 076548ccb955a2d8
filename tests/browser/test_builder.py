"""The builder's gestures, on the practice cards."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def builder(page, site):
    def open_deck(text, format="dm-casual", on=page):
        cards = {"text": text} if text else {}
        deck = site.post("/api/decks/", format=format, name="Trial", **cards)
        on.goto(f"/decks/{deck['id']}/")
        return deck

    return open_deck


def card(page, name):
    return page.locator("#deck").get_by_role("button", name=name, exact=True)


def expect_deck(page, copies):
    expect(page.locator("#deck .name")).to_have_text(list(copies))
    expect(page.locator("#deck .copies b")).to_have_text([str(n) for n in copies.values()])


def expect_zones(page, *headings):
    expect(page.locator(".zone h2")).to_have_text(list(headings))


def test_quick_add_counts_forgives_typos_and_never_waits_for_its_results(page, builder):
    builder("")
    for typed in ("", "3 warden", "kettelhelm x2", "4x burwood cub", "zzzzzz"):
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
    expect_deck(page, {"Burrwood Cub": 4, "Belfry Warden": 3, "Kettlehelm Raider": 2})
    expect(page.locator("#toast")).to_have_text("No card was added for “zzzzzz”.")

    page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "1 Belfry Warden\\n2 Cinderstep Scout");
        query.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    copies = {"Burrwood Cub": 4, "Cinderstep Scout": 2, "Belfry Warden": 4, "Kettlehelm Raider": 2}
    expect_deck(page, copies)


def test_a_deck_is_edited_by_keyboard_alone(page, builder):
    builder("2 Belfry Warden")
    page.keyboard.press("/")
    page.keyboard.type("cost=1 t:creature")
    found = ["Burrwood Cub", "Cinderstep Scout", "Tidepool Lookout"]
    expect(page.locator(".found b")).to_have_text(found)
    for key in ("ArrowDown", "Enter", "Enter", "Enter", "Shift+Enter"):
        page.keyboard.press(key)
    expect(page.locator(".found .held")).to_have_text(["", "2", ""])
    expect(page.locator("#preview")).to_contain_text("Cinderstep Scout")

    for key in ("Escape", "Escape", "+", "+", "ArrowDown", "-"):
        page.keyboard.press(key)
    expect_deck(page, {"Cinderstep Scout": 4, "Belfry Warden": 1})
    page.keyboard.press("Delete")
    expect_deck(page, {"Cinderstep Scout": 4})
    expect(card(page, "Cinderstep Scout")).to_be_focused()
    page.keyboard.press("m")
    expect_zones(page, "Main deck 3", "Maybeboard 1")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Next grouping")


def test_filters_write_the_query_and_follow_it(page, builder):
    builder("1 Belfry Warden")
    for name in ("Fire", "Cost 2", "Cost 1"):
        page.locator("#filters").get_by_role("button", name=name).click()
    page.get_by_label("Card type").select_option(label="Creature")
    expect(page.get_by_label("Search cards")).to_have_value("c:fire cost=1 t:creature ")
    expect(page.locator(".found b")).to_have_text(["Cinderstep Scout"])
    page.get_by_label("Search cards").fill("c:water owned>0")
    expect(page.locator("#filters [aria-pressed=true]")).to_have_text(["W", "Owned"])
    expect(page.locator("#results")).to_contain_text("No card fits")
    page.get_by_label("Search cards").fill("2 t:creature cost<=x")
    expect(page.locator("#results mark")).to_have_text("cost<=x")


def test_the_search_keeps_to_the_heros_element_until_it_is_let_go(page, builder):
    builder("", "heroes")
    page.get_by_label("Search cards").fill("t:hero c:forest")
    page.keyboard.press("Enter")
    expect_zones(page, "Hero 1")
    page.get_by_label("Search cards").fill("c=steppe")
    expect(page.locator("#results")).to_contain_text("this deck may not have them")
    page.get_by_role("button", name="Show anyway").click()
    expect(page.locator(".found").first).to_be_visible()


def test_views_and_groupings_are_remembered(page, builder):
    builder("4 Belfry Warden #wall #early\n4 Burrwood Cub #early\n1 Cinderstep Scout")
    headings = page.locator(".group h3")
    page.get_by_label("Group the cards").select_option("color")
    expect(headings).to_have_text(["Light 4", "Fire 1", "Nature 4"])
    page.get_by_role("button", name="Grid").click()
    expect(page.locator(".view-grid .drawn")).to_have_count(3)
    page.keyboard.press("v")
    page.keyboard.press("g")
    expect(headings).to_have_text(["early 8", "wall 4", "No tag 1"])
    page.reload()
    expect(page.locator(".view-stacks .drawn")).to_have_count(4)


def test_cards_are_dragged_into_the_deck_and_between_zones(page, builder):
    builder("4 Belfry Warden\n2 Cinderstep Scout")
    card(page, "Belfry Warden").hover()
    expect(page.locator("#preview")).to_contain_text("Guardian")
    page.mouse.down()
    page.mouse.move(700, 600, steps=3)
    page.locator("#dock").get_by_text("Maybeboard").hover()
    page.mouse.up()
    expect_zones(page, "Main deck 2", "Maybeboard 4")
    card(page, "Cinderstep Scout").drag_to(page.locator(".zone").last)
    expect_zones(page, "Maybeboard 6")
    page.locator(".found").first.drag_to(page.locator(".zone"))
    expect_zones(page, "Maybeboard 7")


def test_a_lines_dialog_sets_copies_tags_printing_and_zone(page, site, builder):
    deck = builder("1 Belfry Warden\n36 Burrwood Cub")
    card(page, "Belfry Warden").click()
    page.get_by_label("Copies", exact=True).fill("4")
    page.get_by_label("Tags").fill("wall")
    page.get_by_label("Printing").select_option(index=1)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#deck")).to_contain_text("#wall")
    expect(card(page, "Belfry Warden")).to_be_focused()
    assert site.client.get(f"/api/decks/{deck['id']}/").json()["entries"][0]["printing"]
    page.get_by_label("Cards that count").fill("tag:wall")
    expect(page.get_by_role("row", name="The opening hand")).to_contain_text("42.7%")

    card(page, "Belfry Warden").click()
    page.get_by_role("button", name="Just one to: Maybeboard").click()
    expect_zones(page, "Main deck 39", "Maybeboard 1")
    expect(page.get_by_role("row", name="The opening hand")).to_contain_text("34.5%")


def test_quick_clicks_are_all_counted_and_undone_one_by_one(page, builder):
    builder("1 Belfry Warden")
    page.evaluate("""() => {
        const more = document.querySelector("[aria-label='One more Belfry Warden']");
        for (let click = 0; click < 5; click++) more.click();
    }""")
    for key in ("Control+z", "Control+z", "Control+z", "Control+y"):
        page.keyboard.press(key)
    page.get_by_role("link", name="Paste or edit list").click()
    expect(page.get_by_label("Deck list")).to_have_value(re.compile("4 Belfry Warden"))
    page.get_by_label("Deck list").fill("2 Burrwood Cub")
    page.get_by_role("button", name="Save list").click()
    expect_deck(page, {"Burrwood Cub": 2})
    page.locator("#undo").click()
    expect_deck(page, {"Belfry Warden": 4})


def test_a_click_is_not_lost_when_an_answer_arrives_in_the_middle_of_it(page, builder):
    builder("1 Belfry Warden")
    page.get_by_role("button", name="One more Belfry Warden").hover()
    page.mouse.down()
    with page.expect_response("**/edits/"):
        page.keyboard.press("+")
    page.mouse.up()
    expect_deck(page, {"Belfry Warden": 3})


def test_the_name_and_format_are_saved_as_they_change(page, site, builder):
    deck = builder("4 Belfry Warden")
    page.get_by_label("Deck name").fill("Стена")
    page.keyboard.press("Enter")
    expect(page).to_have_title("Стена · Deckwright")
    page.get_by_label("Format", exact=True).select_option("dm-ocg")
    expect(page.locator("#verdict")).to_contain_text("Duel Masters OCG")
    stored = site.client.get(f"/api/decks/{deck['id']}/").json()
    assert (stored["name"], stored["format"], stored["revision"]) == ("Стена", "dm-ocg", 3)


def test_a_second_tab_follows_and_overwrites_nothing_in_silence(page, builder):
    builder("2 Belfry Warden")
    (other := page.context.new_page()).goto(page.url)
    card(other, "Belfry Warden").click()
    other.get_by_label("Tags").fill("wall")
    page.get_by_role("button", name="One more Belfry Warden").click()
    expect_deck(other, {"Belfry Warden": 3})
    other.get_by_role("button", name="Save").click()
    expect(other.get_by_role("alert")).to_contain_text("changed elsewhere to “3”")
    other.get_by_label("Copies", exact=True).fill("3")
    other.get_by_role("button", name="Save").click()
    expect(page.locator("#deck")).to_contain_text("#wall")


def test_an_edit_from_another_device_is_kept_and_told_of(page, site, builder):
    route = f"/api/decks/{builder('4 Belfry Warden')['id']}/"
    site.client.patch(route, json={"text": "1 Burrwood Cub\n4 Belfry Warden"})
    page.get_by_role("button", name="One fewer Belfry Warden").click()
    expect(page.locator("#toast")).to_contain_text("Both changes are kept")
    expect_deck(page, {"Burrwood Cub": 1, "Belfry Warden": 3})
    site.client.patch(route, json={"text": "1 Burrwood Cub"})
    page.get_by_role("button", name="One more Belfry Warden").click()
    expect(page.locator("#toast")).to_contain_text("no longer in this part of the deck")
    expect_deck(page, {"Burrwood Cub": 1})


def test_the_live_figures_follow_an_edit_and_make_no_job(page, site, builder):
    builder("20 Burrwood Cub\n20 Belfry Warden")
    win_turn = page.locator("[data-figure=win_turn]")
    expect(win_turn).to_be_visible(timeout=400_000)  # the first time, it compiles
    page.get_by_label("Search cards").fill("20 warden")
    page.keyboard.press("Enter")
    expect(win_turn).to_contain_text("worse")
    page.keyboard.press("Control+z")
    expect(win_turn).to_contain_text("better")
    page.get_by_label("Show the change since").select_option(label="since I opened it")
    expect(win_turn).to_contain_text("0.00 no clear change")
    expect(page.locator("[data-figure=on_curve]")).to_contain_text("%")
    assert site.client.get("/api/jobs/").json()["count"] == 0


def test_a_deck_is_built_on_a_phone(phone, builder, accessible):
    builder("", on=phone)
    phone.get_by_label("Search cards").fill("2 warden")
    expect(phone.locator(".found b")).to_have_text(["Belfry Warden"])
    phone.get_by_role("button", name="Add Belfry Warden").tap()
    expect(phone.locator(".panes .standing")).to_contain_text("2 / 40")
    accessible(phone, schemes=["dark"])
    phone.get_by_role("button", name="Deck", exact=True).tap()
    accessible(phone, schemes=["light"])
    card(phone, "Belfry Warden").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Guardian")
    accessible(phone, schemes=["light"])
    phone.get_by_role("button", name="Just one to: Maybeboard").tap()
    phone.get_by_role("button", name="Figures").tap()
    expect(phone.locator("#verdict")).to_be_visible()
    expect(phone.locator("#verdict")).to_contain_text("1 / 40")
    accessible(phone, schemes=["light"])


def test_every_view_is_accessible(page, builder, accessible):
    builder("5 Belfry Warden #wall\n1 No Such Card\n4 Burrwood Cub")
    page.get_by_role("button", name="Add Burrwood Cub").click()
    expect(page.locator("#toast")).to_contain_text("+1 Burrwood Cub")
    accessible(page)
    for view, scheme in (("Grid", "light"), ("Stacks", "dark")):
        page.get_by_role("button", name=view).click()
        expect(page.locator(f".view-{view.lower()}")).to_be_visible()
        accessible(page, schemes=[scheme])
    page.keyboard.press("?")
    accessible(page, schemes=["light"])
