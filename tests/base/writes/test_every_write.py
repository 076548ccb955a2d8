"""On every route, a repeat is done once, and whatever replaces a value refuses a stale view."""

import json
from functools import partial
from html.parser import HTMLParser
from itertools import product
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit

import pytest
from django.urls import resolve

import deckwright
from base.accounts import members
from base.writes.repeats import REPLAYED
from tests.base.accounts.belongings import fill
from tests.base.accounts.people import account_of, browser_of
from tests.base.accounts.routes import every_route
from tests.base.accounts.test_every_route import addresses, naming, undone

BANS = "Date: 2026-01-01\nBanned:\nJester"

# A route that takes a write must be put in one of these two tables.
TAKE_A_REVISION = {
    *("api:ban-list-confirm", "api:ban-list-detail", "api:deck-detail", "api:deck-redo"),
    *("api:deck-undo", "api:format-detail", "api:holding-detail", "api:version-restore"),
    *("ban-list", "card-effects", "confirm-ban-list", "deck-notes", "deck-text", "drop-ban-list"),
    *("edit-format", "empty-bin", "file-deck", "holding", "name-version", "remove-holding"),
    *("api:guide-plan", "guide-plan", "restore-version"),
}
NEED_NO_REVISION = {
    # They only ask, or set a cookie.
    *("api:combat", "api:convert", "api:import-preview", "api:missing", "api:odds"),
    *("api:shopping-list", "api:squad", "api:validate", "api:validate-many", "forgotten-password"),
    *("login", "logout", "preview-notes", "set-language", "tournament"),
    # They compare what they were drawn from, and answer with the state as it now is.
    *("change-standing", "deck-edits", "holdings", "playtest-moves"),
    # They check that their step still applies.
    *("api:apply-advice", "api:change-undo", "api:deck-mend", "api:import-undo", "api:job-cancel"),
    *("apply-proposal", "cancel-job", "confirm-import", "discard-import", "first-account"),
    *("import-columns", "set-password", "take-back", "undo-change", "undo-import"),
    *("withdraw-invitation",),
    # They set one value that their sender names outright.
    *("api:collection-rename-binder", "api:deck-built", "api:deck-link", "api:folders"),
    *("api:version-detail", "change-email", "change-password", "deck-built", "deck-share"),
    *("dismiss-made-illegal", "rename-binder", "rename-folder", "switch-images", "switch-sign-up"),
    # They delete one thing that their address names, or bring it back.
    *("api:bin-detail", "api:bin-restore", "api:token-detail", "bin-deck", "delete-account"),
    *("delete-deck", "delete-format", "revoke-token", "take-from-bin"),
    # They change the holdings that fit as they then are, and can be undone.
    *("api:collection-place", "api:holding-change", "api:holding-remove", "place-holdings"),
    # They add to what there is.
    *("account", "add-line", "api:advice", "api:card-import-files", "api:card-sync"),
    *("api:deck-cards", "api:deck-copy", "api:deck-list", "api:format-list", "api:gauntlet"),
    *("api:holding-list", "api:import-list", "api:simulate", "api:version-copy", "batch"),
    *("card-worth", "catalogue", "collection-imports", "compare-play", "complete", "copy-deck"),
    *("copy-shared", "derive-format", "duel", "holding-copies", "improve", "mana", "members"),
    *("new-deck", "new-gauntlet", "shopping", "sign-up", "simulate-again", "simulations", "sync"),
}


class Forms(HTMLParser):
    """The forms that a page posts, each as its address and the values that it was drawn with."""

    def __init__(self, page, address):
        super().__init__()
        self.found, self._address, self._values, self._open = [], address, None, None
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "form" and attrs.get("method") == "post":
            self._values = {}
            self.found.append((urljoin(self._address, attrs.get("action")), self._values))
        elif self._values is None:
            return
        elif tag == "button" and "formaction" in attrs:
            self.found.append((urljoin(self._address, attrs["formaction"]), self._values))
        elif tag in ("select", "textarea"):
            self._open = tag, name
        elif tag == "option" and self._open and "value" in attrs:
            if "selected" in attrs or self._open[1] not in self._values:
                self._values[self._open[1]] = attrs["value"]
        elif tag == "input" and name:
            needs_a_choice = attrs.get("type") in ("checkbox", "radio", "file")
            if not needs_a_choice or "checked" in attrs:
                self._values[name] = attrs.get("value", "on" * ("checked" in attrs))

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self._values[self._open[1]] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None
        elif tag == "form":
            self._values = None


@pytest.fixture
def site(practice_cards, add_cards, work):
    """The browser of someone on the staff who has one of everything, and those things."""
    other = members.make_first_account(*account_of("host"))
    anya = members.make_account(*account_of("anya"), staff=True)
    add_cards("dm", "Name,Type,Civilization,Cost,Power\nJester,Creature,Fire,1,1000")
    things, browser = fill(anya, work) | {"user": other.id}, browser_of(anya)
    assert browser.put("/api/ban-lists/dm/", {"text": BANS}, "application/json").status_code == 200
    return browser, things


def our_routes():
    return [route for route in every_route() if not route.name.startswith("admin:")]


def send(browser, method, address, values, **headers):
    if address.startswith("/api/"):
        body, kind = json.dumps(values), "application/json"
    else:
        body, kind = urlencode(values, doseq=True), "application/x-www-form-urlencoded"
    return browser.generic(method, address, body, kind, headers=headers)


def requests(things):
    """Each route by each method that changes things, with a body that most of them can take."""
    for route in our_routes():
        for address, method in product(addresses(route, things), route.methods[1:]):
            values = naming(things) | {"card": things["card"], "built": True, "to": "Other"}
            values |= {"text": BANS} if "ban-list" in route.name else {}
            values |= {"base": "dm-casual"}
            yield route.name, method, address, values


def drawn_forms(browser, things):
    """Each form of each page, with something typed where a name or a text was left empty."""
    seen = set()
    for route in our_routes():
        for page in addresses(route, things) if not route.name.startswith("api") else ():
            response = browser.get(page)
            if response.status_code != 200 or "html" not in response["Content-Type"]:
                continue
            for address, values in Forms(response.text, page).found:
                if address not in seen:
                    seen.add(address)
                    typed = {
                        name: "Mine" for name in ("name", "username") if values.get(name) == ""
                    }
                    yield resolve(urlsplit(address).path).view_name, "POST", address, values | typed


def done_once(browser, ask):
    """Whether the request wrote; if so, its repeat must write nothing, and be answered alike."""
    with undone(browser) as writes:
        cookies = {name: cookie.value for name, cookie in browser.cookies.items()}
        first = ask()
        assert first.status_code < 500
        if first.status_code >= 400 or not [sql for sql in writes if "django_session" not in sql]:
            return False
        writes.clear()
        browser.cookies.clear()
        browser.cookies.load(cookies)
        second = ask()
        assert second.get(REPLAYED), ask.args[1:]
        assert [sql for sql in writes if "django_session" not in sql] == []
        answers = [
            (each.status_code, each.get("Location"), each.content) for each in (first, second)
        ]
        assert answers[0] == answers[1]
    return True


def test_every_write_with_a_key_is_done_once(site):
    browser, things = site
    wrote = {
        name
        for name, *request in requests(things)
        if name != "logout"  # a key is its sender's, who has then left
        and done_once(browser, partial(send, browser, *request, **{"Idempotency-Key": "one"}))
    }
    assert {"api:deck-list", "api:deck-cards", "api:gauntlet", "holding-copies"} <= wrote


def test_every_form_that_is_sent_twice_is_done_once(site):
    browser, things = site
    forms = list(drawn_forms(browser, things))
    wrote = {
        name for name, *request in forms if done_once(browser, partial(send, browser, *request))
    }
    assert TAKE_A_REVISION.isdisjoint(name for name, *_, sent in forms if "revision" not in sent)
    assert {"new-deck", "copy-deck", "simulations", "account", "members"} <= wrote


def test_every_route_that_takes_a_write_says_whether_it_replaces_a_value(site):
    browser, things = site
    taking, refusing = set(), set()
    for name, *request, values in [*requests(things), *drawn_forms(browser, things)]:
        with undone(browser) as writes:
            status = send(browser, *request, values | {"revision": 0}).status_code
        taking |= {name} if status != 405 else set()
        if status == 409 and name in TAKE_A_REVISION:
            assert writes == [], name
            with undone(browser):
                assert send(browser, *request, values).status_code != 409, name
            refusing.add(name)
    assert taking == TAKE_A_REVISION | NEED_NO_REVISION
    assert refusing == TAKE_A_REVISION


def test_the_pages_scripts_write_in_one_way():
    scripts = (Path(deckwright.__file__).parent / "static").rglob("*.js")
    assert [each.name for each in scripts if "method:" in each.read_text()] == ["writes.js"]
