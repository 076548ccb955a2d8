"""Chromium on the real server and worker. A console error or an outside request fails a test."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.site import Home

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        reason = "no Chromium on PATH; install it, or set CHROMIUM to a browser's path"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    # One for each module: while Playwright's event loop runs, Django refuses to use a database.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """A first start, which a module's tests share."""
    with Home(tmp_path_factory.mktemp("site") / "home").serve() as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def faults():
    """What went wrong in the page. A test that expects an error status takes it out."""
    return []


@pytest.fixture
def page(browser, site, faults):
    def guard(route):
        if route.request.url.startswith(site.url):
            route.continue_()
        else:
            faults.append(f"outside request: {route.request.url}")
            route.abort()

    context = browser.new_context(base_url=site.url, viewport={"width": 1440, "height": 900})
    context.route("**/*", guard)
    context.on("console", lambda said: said.type == "error" and faults.append(said.text))
    context.on("weberror", lambda thrown: faults.append(str(thrown.error)))
    yield context.new_page()
    context.close()
    assert faults == []
