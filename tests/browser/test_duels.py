"""Duels, the replay, the gauntlet and the advisor, from their forms to their answers."""

import re

import pytest
from playwright.sync_api import expect

from decks.samples import SAMPLES

SAMPLE = next(path for path in SAMPLES if path.name == "forge-rush.txt")
COMPILING = 400_000  # milliseconds, for a first job on a busy machine


def decks_of(site, game):
    listed = site.client.get("/api/decks/").json()["results"]
    return sorted((deck for deck in listed if deck["game"] == game), key=lambda deck: deck["name"])


def wait_until_done(page):
    expect(page.locator("#job")).to_have_attribute("data-state", "done", timeout=COMPILING)


@pytest.mark.parametrize(("game", "cells"), [("dm", 0), ("berserk", 30)])
def test_a_duel_is_played_and_stepped_through(site, page, accessible, game, cells):
    mine, theirs = decks_of(site, game)[:2]
    page.goto(f"/decks/{mine['id']}/duel/")
    page.get_by_label(theirs["name"]).check()
    page.get_by_label("Games", exact=True).fill("500")
    page.get_by_role("button", name="Play the duels").click()
    wait_until_done(page)
    expect(page.locator("#duel")).to_contain_text("Going first")
    expect(page.locator("#duel rect[class]")).to_have_count(0)  # `.drawn` is a card's full width

    page.get_by_role("link", name=re.compile("Typical")).click()
    expect(page.locator("#board h2")).to_have_text([theirs["name"], mine["name"]])
    expect(page.locator("#board .cell")).to_have_count(cells)
    opening = page.locator("#board").inner_text()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    assert page.locator("#board").inner_text() != opening
    expect(page.locator("#caption")).to_contain_text(
        page.locator("#log [aria-current]").inner_text()
    )
    accessible(page)
    for key in ("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    assert page.locator("#board").inner_text() == opening


def test_the_sample_horde_is_played_against_the_other_samples(site, page):
    *survivors, horde = decks_of(site, "mtg")
    page.goto(f"/decks/{horde['id']}/")
    page.get_by_role("link", name="Duel").click()
    expect(page.get_by_label("Damage assignment order")).not_to_be_checked()
    expect(page.get_by_label(horde["name"])).to_have_count(0)
    expect(page.get_by_label("Keep an opening hand if it has")).to_have_count(0)
    for deck in survivors:
        page.get_by_label(deck["name"]).check()
    page.get_by_label("Games", exact=True).fill("200")
    page.get_by_label("Games to refine it with").fill("2")
    page.get_by_role("button", name="Play the duels").click()
    wait_until_done(page)
    expect(page.locator("#duel")).to_have_count(0)
    page.get_by_role("link", name="Show them anyway").click()
    expect(page.locator("#duel")).to_contain_text("share 40 life")


def test_a_gauntlet_draws_its_matrix(site, phone, accessible):
    phone.goto("/gauntlets/new/?game=dm")
    for deck in decks_of(site, "dm"):
        phone.get_by_label(deck["name"]).check()
    phone.get_by_role("button", name="Simulate").click()
    wait_until_done(phone)
    overall = phone.locator(".matrix a").all_inner_texts()
    phone.get_by_role("link", name="Going first").click()
    expect(phone.locator(".matrix a")).not_to_have_text(overall)
    accessible(phone)


def test_a_swap_is_found_applied_and_undone(site, page, accessible):
    deck = decks_of(site, "dm")[-1]
    before = site.client.get(f"/api/decks/{deck['id']}/").json()["entries"]
    page.goto(f"/decks/{deck['id']}/")
    page.get_by_role("link", name="Improve").click()
    expect(page.locator(".locks")).to_contain_text("This goal cannot see the use")
    accessible(page)
    page.get_by_label("Time, in seconds").fill("2")
    page.get_by_role("button", name="Find swaps").click()
    wait_until_done(page)
    page.get_by_role("button", name="Apply").first.click()
    expect(page.locator(".proposals")).to_contain_text("Applied")
    accessible(page)
    assert site.client.get(f"/api/decks/{deck['id']}/").json()["entries"] != before

    page.goto(f"/decks/{deck['id']}/")
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_role("button", name="Undo").click()
    assert site.client.get(f"/api/decks/{deck['id']}/").json()["entries"] == before


@pytest.mark.parametrize(
    ("path", "button", "shown"),
    [
        ("mana", "Mana", ".plot circle.now"),
        ("worth", "Each card's worth", "#worth table"),
        ("compare-play", "Compare", "#others .figures"),
    ],
)
def test_the_other_studies_answer(site, phone, accessible, path, button, shown):
    phone.goto(f"/decks/{decks_of(site, 'dm')[-1]['id']}/{path}/")
    phone.get_by_label("Time, in seconds").fill("1")
    phone.get_by_role("button", name=button).click()
    wait_until_done(phone)
    expect(phone.locator(shown).first).to_be_visible()
    accessible(phone, schemes=("light",))


def test_a_partial_deck_is_completed_from_the_collection(site, page, accessible, tmp_path):
    sheet = tmp_path / "own.csv"
    sheet.write_text("Name,Type,Civilization,Cost,Power\nTin Squire,Creature,Fire,2,1000")
    site.home.ask("cards", "import", "dm", sheet)
    site.home.ask("collection", "import", "-", "--game", "dm", stdin="9 Tin Squire")
    text = (SAMPLE.read_text().rstrip().rpartition("\n"))[0]
    deck = site.post("/api/decks/", name="Short", format="dm-casual", text=text)
    assert not deck["legal"]

    page.goto(f"/decks/{deck['id']}/complete/")
    page.get_by_label("Time, in seconds").fill("1")
    page.get_by_role("button", name="Complete my deck").click()
    wait_until_done(page)
    expect(page.locator(".proposals")).to_contain_text("Tin Squire")
    accessible(page, schemes=("light",))
    page.get_by_role("button", name="Apply").click()
    expect(page.locator(".proposals")).to_contain_text("Applied")
    assert site.client.get(f"/api/decks/{deck['id']}/").json()["legal"]
