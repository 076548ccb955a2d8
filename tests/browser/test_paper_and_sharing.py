"""From the builder to a PDF, a link and a picture."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


@pytest.fixture
def deck(site):
    text = "5 Ольховый волчонок\n5 Торфяной квакун"
    return site.post("/api/decks/", format="berserk", text=text, name="Волки")["id"]


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.suggested_filename, PdfReader(download.value.path()).pages


def test_proxies_and_a_deck_sheet_are_downloaded(phone, deck, accessible):
    phone.goto(f"/decks/{deck}/paper/")
    accessible(phone, schemes=("light",))
    phone.get_by_role("form", name="Proxies").get_by_label("Paper size").select_option("Letter")
    name, pages = downloaded(phone, "Download the proxies")
    assert (name, len(pages), pages[0].mediabox.width) == ("Волки - Proxies.pdf", 2, 612)

    phone.get_by_label("Player", exact=True).fill("Ёлкина")
    _, [sheet] = downloaded(phone, "Download the deck sheet")
    assert "Ёлкина" in sheet.extract_text()


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("Letter", 612)])
def test_the_browser_prints_proxies_in_colour_at_true_size(page, deck, paper, width):
    page.goto(f"/decks/{deck}/paper/")
    page.get_by_role("form", name="Proxies").get_by_label("Paper size").select_option(paper)
    page.get_by_role("button", name="Print in full colour").click()
    expect(page.locator(".drawn")).to_have_count(10)
    pages = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert [round(each.mediabox.width) for each in pages] == [width, width]
    page.emulate_media(media="print")
    box = page.locator(".drawn").first.bounding_box()
    assert [round(box[side] * 25.4 / 96, 1) for side in ("width", "height")] == [63, 88]


def test_a_link_is_made_opened_and_revoked(page, phone, deck, accessible):
    page.goto(f"/decks/{deck}/share/")
    expect(page.locator(".share-image")).to_have_js_property("naturalWidth", 1404)
    page.get_by_role("button", name="Unlisted").click()
    address = page.get_by_role("textbox", name="Read-only link").input_value()
    accessible(page, schemes=("dark",))

    phone.goto(address)
    expect(phone.locator(".gallery .drawn-name")).to_have_text(
        ["Ольховый волчонок", "Торфяной квакун"]
    )
    expect(phone.locator("main form")).to_have_text(["Copy to my decks"])
    accessible(phone, schemes=("light",))

    page.get_by_role("button", name="Private").click()
    expect(page.get_by_role("button", name="Private", pressed=True)).to_be_visible()
    assert phone.request.get(address).status == 404


def test_the_builder_leads_here(page, deck):
    page.goto(f"/decks/{deck}/")
    for path in ("playtest", "paper", "share"):
        expect(page.locator(f'a[href="/decks/{deck}/{path}/"]').first).to_be_attached()
