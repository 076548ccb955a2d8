"""History, notes, folders and the bin, and the switches that every page has."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_builder import expect_deck


@pytest.fixture
def deck(site):
    """The address of a deck with two versions."""
    made = site.post("/api/decks/", format="dm-casual", name="Trial", text="4 Burrwood Cub")
    site.client.patch(f"/api/decks/{made['id']}/", json={"text": "2 Belfry Warden"})
    return f"/decks/{made['id']}/"


def test_a_version_is_named_compared_copied_and_restored(page, deck, accessible):
    page.goto(deck)
    page.get_by_role("link", name="History", exact=True).click()
    expect(page.locator("#version-2 .difference li")).to_have_text(
        ["+2 Belfry Warden", "−4 Burrwood Cub"]
    )
    first = page.locator("#version-1")
    first.get_by_text("Name…").click()
    first.get_by_label("Name of this version").fill("Friday")
    page.keyboard.press("Enter")
    expect(first.get_by_role("heading")).to_contain_text("Friday")
    accessible(page)

    first.get_by_role("link", name="Compare with now").click()
    expect(page.locator("#difference h2")).to_have_text("Cards in: 2. Cards out: 4.")
    page.get_by_label("After").select_option(label="Forge Rush")
    page.get_by_role("button", name="Compare", exact=True).click()
    expect(page.locator("#difference h2")).to_have_text("Cards in: 36. Cards out: 0.")
    accessible(page)

    page.goto(f"{deck}history/?named")
    page.get_by_role("button", name="Make a copy").click()
    expect(page.get_by_label("Deck name")).to_have_value("Trial (Friday)")
    page.goto(f"{deck}history/")
    page.get_by_role("button", name="Restore").click()
    expect_deck(page, {"Burrwood Cub": 4})


def test_notes_are_markdown_and_never_html(page, deck):
    page.goto(deck)
    page.get_by_role("link", name="Edit notes").click()
    page.get_by_label("Notes").fill("# Plan\n**Race** <b>them</b>")
    expect(page.locator("#written strong")).to_have_text("Race")
    page.get_by_role("button", name="Save notes").click()
    expect(page.locator("#notes h3")).to_have_text("Plan")
    expect(page.locator("#notes")).to_contain_text("<b>them</b>")


def test_a_deck_is_filed_binned_and_brought_back(page, accessible):
    page.goto("/")
    page.get_by_label("More for Forge Rush").click()
    page.get_by_role("combobox", name="Folder").fill("Club")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Club 1").click()
    expect(page.locator(".box h2")).to_have_text(["Forge Rush"])
    accessible(page)
    page.get_by_label("More for Forge Rush").click()
    page.get_by_role("button", name="Move to the bin").click()
    expect(page.get_by_role("link", name="Forge Rush")).to_have_count(0)
    page.get_by_role("link", name="Bin 1").click()
    accessible(page, schemes=["dark"])
    page.get_by_role("button", name="Restore").click()
    expect(page.get_by_label("Deck name")).to_have_value("Forge Rush")


def test_the_theme_and_the_language_are_kept(page):
    page.goto("/decks/new/")
    page.get_by_label("language and theme").click()
    page.get_by_role("button", name="Dark").click()
    page.get_by_role("button", name="Русский").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert page.url.endswith("/decks/new/")


def test_the_pages_around_the_builder_suit_a_phone(phone, deck, accessible):
    compare = f"/decks/compare/?after={deck.split('/')[2]}"
    own = [deck + each for each in ("history/", "notes/", "list/", "export/")]
    for path in ("/", "/decks/new/", compare, *own):
        assert phone.goto(path).ok
        accessible(phone, schemes=["light"])
