"""Takes the README's screenshots from a first start, so that they show only our practice cards.

Run as `python -m docs.screenshots.take`.
"""

import io
import os
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.site import Home

FOLDER = Path(__file__).parent
COMPILING = 600_000  # milliseconds
GUTTER = 16


def open_deck(browser: Browser, address: str, name: str, **options: object) -> Page:
    page = browser.new_context(reduced_motion="reduce", **options).new_page()
    page.goto(address)
    page.get_by_role("link", name=name).click()
    page.locator("#live .figures").wait_for(state="attached", timeout=COMPILING)
    return page


def picture(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    expect(page.locator("#toast")).to_be_empty(timeout=30_000)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save(image: Image.Image, name: str) -> None:
    """256 colours keep a picture small enough for the repository."""
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(
        FOLDER / f"{name}.png", optimize=True
    )


def builder(browser: Browser, address: str) -> None:
    page = open_deck(browser, address, "Forge Rush", viewport={"width": 1440, "height": 860})
    page.get_by_role("button", name="Stacks").click()
    page.get_by_label("Group the cards").select_option("cost")
    expect(page.locator(".view-stacks h3").first).to_contain_text("Cost 1")
    page.locator("#deck .name").last.focus()
    page.keyboard.press("m")
    page.get_by_label("Search cards").fill("c:fire t:creature")
    page.keyboard.press("Enter")
    page.locator("#live .change").first.wait_for()
    save(picture(page), "builder")


def report(browser: Browser, address: str) -> None:
    size = {"width": 1200, "height": 860}
    page = open_deck(browser, address, "Tide and Timber", viewport=size, color_scheme="dark")
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator("#job")).to_have_attribute("data-state", "done", timeout=COMPILING)
    save(picture(page), "report")


def phone(browser: Browser, address: str) -> None:
    size = {"width": 360, "height": 740}
    page = open_deck(browser, address, "Волки трясины", viewport=size, has_touch=True)
    page.get_by_role("button", name="Grid").tap()
    page.locator(".view-grid").wait_for()
    panes = page.locator(".panes button").all()
    sheet = Image.new("RGB", ((360 + GUTTER) * len(panes) - GUTTER, 740), "white")
    for place, pane in enumerate(panes):
        pane.tap()
        sheet.paste(picture(page), (place * (360 + GUTTER), 0))
    save(sheet, "phone")


def main() -> None:
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    with (
        tempfile.TemporaryDirectory() as scratch,
        Home(Path(scratch) / "home").serve() as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=program)
        for take in (builder, report, phone):
            take(browser, site.url)


if __name__ == "__main__":
    main()
