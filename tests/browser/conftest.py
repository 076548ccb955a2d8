"""Chromium on the real server and worker. A console error or an outside request fails a test."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from tests.site import Home

expect.set_options(timeout=30_000)

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
# Routing each request through Playwright would do too, but it switches the browser's cache off.
LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

RUN_AXE = """async (options) =>
    (await axe.run({ resultTypes: ["violations"], ...options })).violations"""
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}  # all that a theme can break


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        reason = "no Chromium on PATH; install it, or set CHROMIUM to a browser's path"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    # One for each module: while Playwright's event loop runs, Django refuses to use a database.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=LOOPBACK_ONLY)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The session's one server, and a copy of its database as the first start left it."""
    home = Home(tmp_path_factory.mktemp("site") / "home")
    with home.serve() as running, closing(sqlite3.connect(":memory:")) as first_start:
        with _database_of(running) as database:
            database.backup(first_start)
        yield running, first_start


@pytest.fixture(scope="module")
def site(browser, server):
    """A first start, which a module's tests share."""
    running, first_start = server
    with _database_of(running) as database:
        first_start.backup(database)
    logged = len(running.log.read_text())
    yield running
    assert "Traceback" not in running.log.read_text()[logged:]


def _database_of(running):
    return closing(sqlite3.connect(running.home.folder / "deckwright.sqlite3", timeout=120))


@pytest.fixture
def faults():
    """What went wrong in the page. A test that expects an error status takes it out."""
    return []


@pytest.fixture
def new_page(browser, site, faults):
    """Opens a page in a browser of its own, with any of Playwright's context options."""
    contexts = []

    def note_failed(request):
        if not request.url.startswith(f"{site.url}/"):
            faults.append(f"outside request: {request.url}")

    def open_page(**options):
        contexts.append(context := browser.new_context(base_url=site.url, **DESKTOP | options))
        context.on("requestfailed", note_failed)
        context.on("console", lambda said: said.type == "error" and faults.append(said.text))
        context.on("weberror", lambda thrown: faults.append(str(thrown.error)))
        return context.new_page()

    yield open_page
    seen = list(faults)  # closing cuts requests short, and that is no fault of the page
    for context in contexts:
        context.close()
    assert seen == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    """A page on a touch screen 360 px wide."""
    return new_page(**PHONE)


@pytest.fixture
def accessible():
    """Asserts that a page, as it now is, fits its screen and has no serious axe-core finding."""

    def check(page, schemes=("light", "dark")):
        width = page.evaluate("document.documentElement.scrollWidth")
        assert width <= page.viewport_size["width"], f"{page.url} scrolls sideways"
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        for number, scheme in enumerate(schemes):
            page.emulate_media(color_scheme=scheme)
            rules = page.evaluate(RUN_AXE, COLOUR_RULES if number else {})
            serious = [
                f"{rule['id']} at {node['target']}: {node['failureSummary']}"
                for rule in rules
                if rule["impact"] in ("serious", "critical")
                for node in rule["nodes"]
            ]
            assert serious == [], f"{page.url}, {scheme}"
        page.emulate_media(color_scheme="light")

    return check
