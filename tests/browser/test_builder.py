"""The builder's gestures, on the practice cards."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def builder(page, site):
    def open_deck(text, format="dm-casual"):
        deck = site.post("/api/decks/", format=format, text=text, name="Trial")
        page.goto(f"/decks/{deck['id']}/")
        return deck

    return open_deck


def line(page, name):
    return page.locator("#deck .line", has_text=name)


def test_a_deck_is_edited_by_keyboard_alone(page, builder):
    builder("2 Belfry Warden")
    page.keyboard.press("/")
    page.keyboard.type("cost=1 t:creature")
    expect(page.locator(".found b")).to_have_text(
        ["Burrwood Cub", "Cinderstep Scout", "Tidepool Lookout"]
    )
    for key in ("ArrowDown", "Enter", "Enter", "Enter", "Shift+Enter"):
        page.keyboard.press(key)
    expect(page.locator(".found .held")).to_have_text(["", "2", ""])

    line(page, "Cinderstep Scout").get_by_role("link").focus()
    for key in ("+", "+", "ArrowDown", "-"):
        page.keyboard.press(key)
    expect(page.locator("#deck .copies b")).to_have_text(["4", "1"])
    page.keyboard.press("Delete")
    expect(page.locator("#deck .name")).to_have_text(["Cinderstep Scout"])
    expect(page.locator("#deck .name")).to_be_focused()


def test_enter_adds_what_was_typed_even_before_its_results_arrive(page, builder):
    builder("1 Belfry Warden")
    page.get_by_label("Search cards").focus()
    page.keyboard.type("kettlehelm")
    page.keyboard.press("Enter")
    expect(page.locator("#deck .name")).to_have_text(["Belfry Warden", "Kettlehelm Raider"])


def test_quick_clicks_are_all_counted(page, builder):
    builder("1 Belfry Warden")
    page.evaluate("""() => {
        const more = document.querySelector("[aria-label='One more Belfry Warden']");
        for (let click = 0; click < 7; click++) more.click();
    }""")
    expect(page.locator("#deck .copies b")).to_have_text("8")


def test_a_bad_query_is_marked_at_its_place(page, builder):
    builder("1 Belfry Warden")
    page.get_by_label("Search cards").fill("t:creature cost<=x")
    expect(page.locator("#results mark")).to_have_text("cost<=x")


def test_a_card_is_previewed_moved_and_tagged(page, builder):
    builder("4 Belfry Warden\n36 Burrwood Cub")
    line(page, "Belfry Warden").get_by_role("link").hover()
    expect(page.locator("#preview")).to_contain_text("Guardian")

    page.get_by_label("More for Belfry Warden").click()
    page.get_by_label("Tags of Belfry Warden").fill("wall")
    page.keyboard.press("Enter")
    expect(line(page, "Belfry Warden")).to_contain_text("#wall")
    page.get_by_label("Cards that count").fill("tag:wall")
    expect(page.get_by_role("row", name="The opening hand")).to_contain_text("42.7%")

    page.get_by_label("More for Belfry Warden").click()
    page.get_by_role("button", name="Move one to maybeboard").click()
    expect(page.locator(".zone h2")).to_have_text(["Main deck 39", "Maybeboard 1"])
    expect(page.get_by_role("row", name="The opening hand")).to_contain_text("34.5%")


def test_the_name_and_format_are_saved_as_they_change(page, site, builder):
    deck = builder("4 Belfry Warden")
    page.get_by_label("Deck name").fill("Стена")
    page.get_by_label("Deck name").blur()
    page.get_by_label("Format", exact=True).select_option("dm-ocg")
    expect(page.locator("#verdict")).to_contain_text("Duel Masters OCG")
    stored = site.client.get(f"/api/decks/{deck['id']}/").json()
    assert (stored["name"], stored["format"]) == ("Стена", "dm-ocg")


def test_an_edit_to_a_card_that_another_tab_removed_says_so(page, site, builder, faults):
    deck = builder("4 Belfry Warden")
    site.client.patch(f"/api/decks/{deck['id']}/", json={"text": "1 Burrwood Cub"})
    page.get_by_role("button", name="One more Belfry Warden").click()
    expect(page.locator("#toast")).to_contain_text("no longer in this part of the deck")
    assert all("400" in fault for fault in faults)
    faults.clear()


@pytest.mark.parametrize(
    "path", ["/", "/decks/1/", "/cards/", "/formats/", "/catalogue/", "/decks/1/squad/"]
)
def test_pages_fit_a_phone(page, path):
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.goto(path).ok
    assert page.evaluate("document.documentElement.scrollWidth") == 360
