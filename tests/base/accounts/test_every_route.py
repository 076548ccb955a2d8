"""On no route, by no method, can one user read or change what is another's."""

import io
import json
import zipfile
from contextlib import contextmanager
from itertools import product
from urllib.parse import urlencode

import pytest
from django.db import connection, transaction

from base.accounts.models import Club
from base.jobs.models import Job
from cards.models import Edition, StoredBanList
from tests.base.accounts.belongings import FEW, SECRET, fill, stored_for
from tests.base.accounts.people import browser_of
from tests.base.accounts.routes import every_route

# Which of a user's things a parameter of an address can name. A new one must be put in a table.
OWNED = {
    "deck_id": ["deck", "binned"],
    "id": ["deck"],
    "opponent_id": ["deck"],
    "job_id": ["simulation", "gauntlet", "study", "upload"],
    "run_id": ["run"],
    "holding_id": ["holding"],
    "import_id": ["import", "waiting"],
    "change_id": ["change"],
    "format_id": ["format"],
    "token_id": ["token"],
    "object_id": ["simulation", "upload"],
}
OWNED_BY_PK = {
    "api:bin": ["binned"],
    "api:change": ["change"],
    "api:deck": ["deck"],
    "api:holding": ["holding"],
    "api:import": ["import"],
    "api:job": ["simulation", "upload"],
    "api:token": ["token"],
}
NOBODYS = {
    "game": "dm",
    "number": 1,
    "code": "PRAC",
    "token": "guessed",
    "uidb64": "MQ",
    "app_label": "jobs",
    "content_type_id": 1,
}

OPEN_TO_VISITORS = {
    *("login", "sign-up", "forgotten-password", "set-password", "set-language", "admin:login"),
    *("health", "liveness", "schema", "api-docs", "public-decks", "api:public-decks"),
    *("shared-deck", "shared-image", "shared-list", "api:shared-deck"),
}
# Staff look after accounts and the queue, and so may switch an account off or cancel its job.
STAFF_MAY_CHANGE = ("change-standing", "admin:")


@pytest.fixture
def things(anya, add_cards, work):
    add_cards("dm", "Name,Type,Civilization,Cost,Power\nJester,Creature,Fire,1,1000")
    return fill(anya, work) | {"user": anya.id}


def owned_kinds(route):
    """What the route's address can name of a user's; nothing if it names no one's."""
    if route.name == "deck-squad":
        return ["squad"]
    by_pk = OWNED_BY_PK.get(route.name.split("-")[0], [])
    return [kind for name in route.parameters for kind in OWNED.get(name, by_pk * (name == "pk"))]


def addresses(route, things):
    shared = NOBODYS | dict.fromkeys(("card_id", "pk"), things["card"])
    for kind in owned_kinds(route) or [None]:
        named = dict.fromkeys([*OWNED, "pk"], things[kind]) if kind else {}
        yield route.address(shared | {"user_id": things["user"]} | named)


def naming(things):
    """One body, or query, that every form can take, with her things in each field for one."""
    deck, both = things["deck"], [things["deck"], things["other"]]
    return FEW | {
        **dict.fromkeys(("deck", "before", "after", "other"), deck),
        "decks": both,
        "against": both,
        "ids": [things["holding"]],
        "format": things["format"],
        "game": "dm",
        "name": "Mine",
        "text": "1 Jester",
        "copies": 1,
        "seconds": 1,
    }


def ask(browser, method, address, values):
    """A page is sent a form and the API is sent JSON; redirects are followed."""
    if method == "GET":
        return browser.get(f"{address}?{urlencode(values, doseq=True)}", follow=True)
    if address.startswith("/api/"):
        body, kind = json.dumps(values), "application/json"
    else:
        body, kind = urlencode(values, doseq=True), "application/x-www-form-urlencoded"
    return getattr(browser, method.lower())(address, body, content_type=kind, follow=True)


def tells_the_secret(response):
    content = response.getvalue()
    if zipfile.is_zipfile(io.BytesIO(content)):
        archive = zipfile.ZipFile(io.BytesIO(content))
        content = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    return SECRET.encode() in content + response.serialize_headers()


@contextmanager
def undone(browser):
    """Whatever happens inside is taken back. Yields the statements that wrote."""
    writes, cookies = [], browser.cookies.copy()

    def note(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            writes.append(sql)
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note):
        yield writes
        transaction.set_rollback(True)
    browser.cookies.clear()
    browser.cookies.update(cookies)


def trespasses(intruder, victim, requests):
    """Yields what each request showed, changed or copied of the victim's."""
    browser, before = browser_of(intruder), stored_for(victim)
    for route, method, address, values in requests:
        with undone(browser) as writes:
            response = ask(browser, method, address, values)
            assert response.status_code not in (429, 500), (method, address)
            if tells_the_secret(response):
                yield f"{method} {address} shows"
            allowed = intruder and intruder.is_staff and route.startswith(STAFF_MAY_CHANGE)
            if writes and not allowed and stored_for(victim) != before:
                yield f"{method} {address} changes"
            if writes and intruder and SECRET in str(stored_for(intruder)):
                yield f"{method} {address} copies"


def walk(things):
    for route in every_route():
        for address, method in product(addresses(route, things), route.methods):
            yield route.name, method, address, {} if owned_kinds(route) else naming(things)
            if method == "GET" and not owned_kinds(route):
                yield route.name, method, address, {"game": "dm"}


def walk_from(deck, things):
    """The routes of one's own deck, sent another's things."""
    for route in every_route():
        if "deck" in owned_kinds(route):
            address = next(addresses(route, things | {"deck": deck.id}))
            yield from ((route.name, method, address, naming(things)) for method in route.methods)


def test_she_has_something_of_every_kind(anya, things):
    assert [model for model, rows in stored_for(anya).items() if not rows] == []


def test_no_one_else_reads_or_changes_her_things(anya, boris, host, things):
    for intruder in (boris, host, None):
        assert [*trespasses(intruder, anya, walk(things))] == []
    his_deck = boris.decks.filter(game="dm").first()
    assert [*trespasses(boris, anya, walk_from(his_deck, things))] == []


def test_the_same_walk_as_herself_does_read_and_change_them(anya, things):
    found = set(trespasses(anya, anya, (each for each in walk(things) if "-detail" in each[0])))
    assert f"GET /api/decks/{things['deck']}/ shows" in found
    assert f"DELETE /api/holdings/{things['holding']}/ changes" in found


def test_an_address_that_works_for_her_is_not_found_for_another(anya, boris, things):
    hers, his = browser_of(anya), browser_of(boris)

    def status(browser, method, address):
        with undone(browser):
            return browser.generic(method, address).status_code

    answered = []
    for route in every_route():
        if owned_kinds(route) and not route.name.startswith("admin:"):
            asked = list(product(route.methods, addresses(route, things)))
            assert any(status(hers, *each) not in (404, 405) for each in asked), route
            answered += [each for each in asked if status(his, *each) not in (404, 405)]
    assert answered == []


def test_her_things_are_refused_in_a_body_or_a_query(anya, boris, things):
    deck, other = things["deck"], things["other"]

    def requests(own):
        yield "GET", "/api/difference/", {"before": deck, "after": own}
        yield "GET", "/decks/compare/", {"before": own, "after": f"{deck}.1"}
        yield "GET", "/api/cards/", {"game": "dm", "q": f"f:{things['format']}"}
        yield "POST", "/api/validate/", {"format": things["format"], "text": "1 Jester"}
        yield "PATCH", f"/api/decks/{own}/", {"format": things["format"]}
        yield "POST", "/api/shopping-list/", {"decks": [deck]}
        yield "POST", "/api/simulations/", {"decks": [deck]}
        yield "POST", "/api/simulations/", {"decks": [own], "against": [deck]}
        yield "POST", "/api/gauntlets/", {"decks": [own, deck]}
        yield "POST", "/api/advice/", {"deck": str(deck)}
        yield "POST", "/api/advice/", {"deck": str(own), "study": "compare", "other": str(deck)}
        yield "POST", "/api/advice/", {"deck": str(own), "goal": "gauntlet", "against": [deck]}

    def taken(user, own):
        browser = browser_of(user)
        return {ask(browser, *request).status_code < 300 for request in requests(own)}

    assert taken(anya, other) == {True}
    assert taken(boris, boris.decks.filter(game="dm").first().id) == {False}


def test_her_holdings_are_not_changed_by_their_ids(anya, boris, things):
    chosen = {"game": "dm", "ids": [things["holding"]], "to": {"binder": "Mine"}}
    requests = [("", "POST", f"/api/holdings/{verb}/", chosen) for verb in ("change", "remove")]
    assert [*trespasses(boris, anya, requests)] == []
    assert sum(each.endswith("changes") for each in trespasses(anya, anya, requests)) == 2


def test_a_visitor_is_sent_to_log_in(anya, things):
    visitor, answered = browser_of(), set()
    for route, method, address, _ in walk(things):
        response = visitor.generic(method, address)
        if response.status_code != 401 and "/login/" not in response.get("Location", "")[:13]:
            answered.add(route)
    assert answered <= OPEN_TO_VISITORS


def test_a_member_changes_nothing_that_is_everyones(boris, things):
    def everyones():
        rows = [list(model.objects.values()) for model in (Club, Edition, StoredBanList)]
        return rows, Job.objects.filter(kind__in=["import", "sync"]).count()

    before, browser = everyones(), browser_of(boris)
    values = {"game": "dm", "text": "Date: 2020-01-01\nBanned:\nJester", "open": "on"}
    for route, method, address, body in walk(things):
        if method != "GET" and body:  # the addresses of her things are not found
            with undone(browser) as writes:
                ask(browser, method, address, values)
                assert not writes or everyones() == before, route
