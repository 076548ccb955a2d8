"""Frames, images, a card's page and the card search."""

import json

import pytest
from playwright.sync_api import expect

PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" width="63" height="88"/>'


@pytest.fixture(scope="module")
def werewolf(site, tmp_path_factory):
    """A two-sided card with two printings, which makes a token and is a Game Changer."""

    def printing(number, released):
        faces = [
            {
                "name": "Shy Miller",
                "type_line": "Creature",
                "mana_cost": "{1}{G}",
                "oracle_text": "{T}: Grind <b>corn</b>.",
            },
            {"name": "Moor Howler", "type_line": "Creature", "power": "5", "toughness": "4"},
        ]
        for side, face in zip(("front", "back"), faces, strict=True):
            face["image_uris"] = {"normal": f"https://images.invalid/{number}-{side}"}
        return {
            "id": f"miller-{number}",
            "oracle_id": "miller",
            "name": "Shy Miller // Moor Howler",
            "layout": "transform",
            "card_faces": faces,
            "set": f"s{number}",
            "set_name": f"Moors {number}",
            "released_at": released,
            "legalities": {"modern": "banned", "commander": "legal"},
            "game_changer": True,
            "all_parts": [{"component": "token", "name": "Wolf", "id": "wolf"}],
        }

    wolf = {
        "id": "wolf",
        "oracle_id": "wolf",
        "name": "Wolf",
        "layout": "token",
        "type_line": "Token Creature",
        "power": "2",
        "toughness": "2",
    }
    path = tmp_path_factory.mktemp("cards") / "cards.json"
    path.write_text(json.dumps([printing(1, "2020-01-01"), printing(2, "2024-01-01"), wolf]))
    site.home.ask("cards", "import", "mtg", path)
    deck = site.post("/api/decks/", format="mtg-commander", text="1 Shy Miller", name="Moors")
    return deck["entries"][0]["card"], deck["id"]


@pytest.mark.parametrize(
    ("game", "name", "reads"),
    [
        ("dm", "Burrwood Cub", "1 Burrwood Cub"),
        (
            "berserk",
            "Сотница Айгерим",
            "7 gold Сотница Айгерим ♛ Creature — Воин ОВА 1 ♥13 ➜2 Strike 3-4-5",
        ),
        ("heroes", "Замшелый сохатый", "Attack 4 Life 5"),
        ("mtg", "Belfry Swift", "Belfry Swift W"),
    ],
)
def test_each_game_has_its_own_frame_in_a_card_s_shape(page, game, name, reads):
    page.goto(f"/cards/?game={game}&q=is:practice")
    card = page.locator(f".drawn-{game}", has_text=name)
    assert reads in " ".join(card.text_content().replace("Practice", "").split())
    box = card.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(63 / 88, abs=0.01)
    cut_short = "texts => texts.filter(text => text.scrollHeight > text.clientHeight + 1).length"
    assert page.locator(".drawn-text").evaluate_all(cut_short) == 0


def test_a_misspelt_search_offers_the_name(phone, accessible):
    phone.goto("/cards/?game=berserk&q=c:forest")
    accessible(phone, schemes=("dark",))
    phone.get_by_role("searchbox").fill("ольховый валчонок")
    phone.locator(".empty").get_by_role("link", name="Ольховый волчонок").tap()
    expect(phone.locator(".gallery .drawn-name")).to_have_text(["Ольховый волчонок"])


def test_a_card_page_has_every_face_printing_format_and_deck(page, werewolf, accessible):
    page.goto(f"/cards/{werewolf[0]}/")
    expect(page.locator(".card-sides .drawn-name")).to_have_text(["Shy Miller", "Moor Howler"])
    expect(page.locator(".card-text").first).to_contain_text("Grind <b>corn</b>.")
    expect(page.get_by_role("region", name="2 printings").locator("tbody tr")).to_contain_text(
        ["Moors 2", "Moors 1"]
    )
    expect(page.locator(".legalities div", has_text="Modern")).to_contain_text("Banned")
    expect(page.get_by_role("heading", name="Your copies")).to_be_visible()
    accessible(page, schemes=("light",))

    page.get_by_role("region", name="In your decks").get_by_role("link", name="Moors").click()
    extras = page.get_by_role("region", name="Tokens and Game Changers")
    expect(extras).to_contain_text("Game Changers 1 Shy Miller")
    expect(extras.get_by_role("link")).to_have_text("Wolf 2/2")


def wait_for(images):
    """Leaving the page would fail an image that is on its way."""
    for image in images.all():
        expect(image).to_have_js_property("complete", True)


def test_images_cover_the_frames_once_they_are_switched_on(page, werewolf):
    page.route(
        "https://images.invalid/*",
        lambda route: route.fulfill(body=PIXEL, content_type="image/svg+xml"),
    )
    page.goto(f"/cards/{werewolf[0]}/")
    images = page.locator(".card-sides img")
    expect(images).to_have_count(0)
    page.get_by_role("link", name="Switch them on").click()
    with page.expect_navigation():
        page.get_by_label("Show a source's images").click()
    page.goto(f"/cards/{werewolf[0]}/")
    expect(images.first).to_have_attribute("src", "https://images.invalid/2-front")
    wait_for(images)
    page.get_by_role("link", name="Moors 1").click()
    expect(images.last).to_have_attribute("src", "https://images.invalid/1-back")
    assert images.first.bounding_box() == page.locator(".card-sides .drawn").first.bounding_box()
    wait_for(images)

    page.goto(f"/decks/{werewolf[1]}/paper/")
    page.get_by_role("button", name="Print with card images").click()
    expect(page.locator(".proxies img").last).to_have_attribute(
        "src", "https://images.invalid/2-back"
    )
    page.evaluate("() => { window.print = () => (document.title = 'printed'); }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printed")
    expect(page.locator(".proxies img")).to_have_count(2)
