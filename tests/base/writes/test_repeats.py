"""A write that comes twice is done once, and answered alike."""

import re
import zlib
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from base.accounts import members
from base.writes import receipts, repeats
from base.writes.models import Receipt
from decks.models import Deck
from decks.stored import editing
from tests.base.accounts.people import PASSWORD, account_of, browser_of, program_of

KEY = {"Idempotency-Key": "one"}
DECK = {"format": "dm-casual", "name": "Mine"}


def drawn(browser, address):
    """Opens a form, and returns a way to send it with the cookies of that moment."""
    token = re.search(r'csrfmiddlewaretoken" value="(\w+)"', browser.get(address).text)[1]
    cookies = {name: cookie.value for name, cookie in browser.cookies.items()}

    def send(**values):
        browser.cookies.clear()
        browser.cookies.load(cookies)
        return browser.post(address, {"csrfmiddlewaretoken": token} | values)

    return send


@pytest.fixture
def browser(owner):
    return browser_of(enforce_csrf_checks=True)


@pytest.fixture
def member(db):
    return members.make_first_account(*account_of("vera"))


def test_a_form_sent_twice_makes_one_deck(browser):
    send = drawn(browser, "/decks/new/")
    first, second = send(**DECK), send(**DECK)
    assert first["Location"] == second["Location"] == Deck.objects.get().get_absolute_url()


def test_a_form_drawn_again_or_filled_in_differently_is_a_new_write(browser):
    send = drawn(browser, "/decks/new/")
    assert send(format="none").status_code == 200
    for name in ("A", "B", "A"):
        send(**DECK | {"name": name})
    drawn(browser, "/decks/new/")(**DECK | {"name": "A"})
    assert sorted(Deck.objects.values_list("name", flat=True)) == ["A", "A", "A", "B"]


def test_an_upload_is_told_by_what_it_holds(browser):
    send = drawn(browser, "/decks/new/")
    for text in (b"1 Jester", b"1 Jester", b"2 Jester"):
        send(**DECK, file=SimpleUploadedFile("deck.txt", text))
    assert sorted(deck.entries.get().count for deck in Deck.objects.all()) == [1, 2]


def test_a_form_that_comes_again_much_later_says_that_it_did_nothing(browser, monkeypatch):
    send = drawn(browser, "/decks/new/")
    send(**DECK)
    assert "sent this form already" not in browser.get(send(**DECK)["Location"]).text
    monkeypatch.setattr(repeats, "_DOUBLE_CLICK", timedelta(0))
    assert "sent this form already" in browser.get(send(**DECK)["Location"]).text


def test_the_api_repeats_its_answer_for_a_key_and_works_without_one(api):
    first, second = (api.post("/api/decks/", DECK, headers=KEY) for _ in range(2))
    assert (second.status_code, second.json()) == (201, first.json())
    assert (first.get(repeats.REPLAYED), second.get(repeats.REPLAYED)) == (None, "true")
    api.post("/api/decks/", DECK), api.post("/api/decks/", DECK)
    assert Deck.objects.count() == 3


def test_a_key_is_for_one_request_but_a_refusal_does_not_use_it_up(api):
    assert api.post("/api/decks/", {"format": "none"}, headers=KEY).status_code == 400
    assert api.post("/api/decks/", DECK, headers=KEY).status_code == 201
    assert api.post("/api/decks/", DECK | {"name": "B"}, headers=KEY).status_code == 422
    assert Deck.objects.count() == 1


@pytest.mark.parametrize("method", ["post", "patch"])
def test_a_file_reaches_the_api_with_a_key(api, method):
    address = "/api/decks/"
    if method == "patch":
        address += f"{api.post(address, DECK).json()['id']}/"
    for _ in range(2):
        body = DECK | {"file": SimpleUploadedFile("deck.txt", b"3 Jester")}
        answer = getattr(api, method)(address, body, format="multipart", headers=KEY)
        assert answer.json()["entries"][0]["count"] == 3
    assert answer[repeats.REPLAYED]


def test_a_key_is_its_senders_own(member):
    other = members.make_account(*account_of("oleg"))
    programs = [program_of(member), program_of(other)]
    for program in programs:
        assert repeats.REPLAYED not in program.post("/api/decks/", DECK, headers=KEY)
    member.tokens.all().delete()
    assert programs[0].post("/api/decks/", DECK, headers=KEY).status_code == 401


def test_a_switched_off_members_token_cannot_open_its_stored_answer(member):
    oleg = members.make_account(*account_of("oleg"))
    program = program_of(oleg)
    assert program.post("/api/decks/", DECK, headers=KEY).status_code == 201
    members.change_standing(oleg, staff=False, active=False)
    assert program.post("/api/decks/", DECK, headers=KEY).status_code == 401


def test_a_new_token_is_shown_again_but_not_stored(member):
    send = drawn(browser_of(member), "/account/")
    first, second = (re.search(r"dw_[\w-]+", send(name="CI").text)[0] for _ in range(2))
    assert (first, member.tokens.count()) == (second, 1)
    sealed = bytes(Receipt.objects.get().sealed)
    assert first.encode() not in sealed
    with pytest.raises(zlib.error):
        zlib.decompress(sealed)


def test_a_double_click_on_sign_up_logs_the_new_member_in(member):
    members.open_sign_up(True)
    send = drawn(browser := browser_of(enforce_csrf_checks=True), "/sign-up/")
    for _ in range(2):
        assert send(username="oleg", password1=PASSWORD, password2=PASSWORD).status_code == 302
    assert browser.get("/api/account/").json()["name"] == "oleg"


def test_a_write_that_fails_leaves_nothing_and_may_be_tried_again(api, monkeypatch):
    api.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(editing, "note_remarks", lambda *_: 1 / 0)
        assert api.post("/api/decks/", DECK | {"text": "1 A"}, headers=KEY).status_code == 500
    assert not Deck.objects.exists()
    assert api.post("/api/decks/", DECK | {"text": "1 A"}, headers=KEY).status_code == 201


def test_a_question_leaves_no_receipt(api, owner, practice_cards):
    asked = DECK | {"text": "1 Belfry Warden"}
    assert api.post("/api/validate/", asked, headers=KEY).status_code == 200
    assert not Receipt.objects.exists()


def test_receipts_are_pruned_by_age_and_by_number(api, monkeypatch):
    def make(key):
        api.post("/api/decks/", DECK, headers={"Idempotency-Key": key})

    make("a"), make("b")
    Receipt.objects.update(created=timezone.now() - receipts.KEPT_FOR)
    make("a")
    assert (Deck.objects.count(), Receipt.objects.count()) == (3, 1)
    monkeypatch.setattr(receipts, "MOST_KEPT", 2)
    make("c"), make("d")
    assert Receipt.objects.count() == 2
