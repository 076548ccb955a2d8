"""Signing up, inviting, ranks, and deleting an account."""

from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from base.accounts import members
from base.accounts.models import Club, User
from decks.samples import SAMPLES
from tests.base.accounts.belongings import fill, stored_for
from tests.base.accounts.people import PASSWORD, browser_of, is_in, log_in, program_of

BAN = "Date: 2020-01-01\nBanned:\n{}"


def sign_up(name, **more):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **more}
    return browser_of().post("/sign-up/", form)


def test_sign_up_is_closed_until_staff_open_it_and_they_can_close_it_again(host):
    assert sign_up("vera").status_code == 403
    browser_of(host).post("/members/sign-up/", {"open": ""})
    assert is_in(sign_up("vera", is_staff="on").client)
    vera = User.objects.get(username="vera")
    assert (vera.is_staff, vera.decks.count()) == (False, len(SAMPLES))
    browser_of(host).post("/members/sign-up/")
    assert sign_up("gleb").status_code == 403


@pytest.mark.parametrize("taken", ["ВЕРА", "вера"])
def test_a_name_is_taken_in_any_case(host, taken):
    browser_of(host).post("/members/sign-up/", {"open": ""})
    sign_up("Вера")
    assert "is taken" in sign_up(taken).text


def test_an_invited_member_sets_their_own_password(host):
    link = browser_of(host).post("/members/", {"username": "vera"}, follow=True).context["address"]
    assert not is_in(log_in("vera").client)
    browser = browser_of()
    browser.post(browser.get(link).url, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert is_in(log_in("vera").client)


def test_the_language_can_be_changed_on_a_links_page(host, anya):
    browser = browser_of(host)
    for page in (
        browser.post("/members/", {"username": "vera"}, follow=True),
        browser.get(f"/members/{anya.id}/link/"),
    ):
        form = {"language": "ru", "next": page.wsgi_request.get_full_path()}
        again = browser.post("/language/", form, follow=True)
        assert again.context["member"] == page.context["member"]
        assert '<html lang="ru"' in again.text


def test_a_mistyped_invitation_is_deleted_with_its_link(host):
    browser = browser_of(host)
    page = browser.post("/members/", {"username": "vrea"}, follow=True).context
    withdraw = f"/members/{page['member'].id}/withdraw/"
    assert withdraw in browser.get("/members/").text
    browser.post(withdraw)
    assert [user.username for user in browser.get("/members/").context["page"]] == ["host"]
    assert not browser_of().get(page["address"]).context["validlink"]


def test_an_account_that_was_taken_up_is_not_deleted_as_an_invitation(host, anya):
    browser = browser_of(host)
    assert "/withdraw/" not in browser.get("/members/").text
    assert "switched off" in browser.post(f"/members/{anya.id}/withdraw/", follow=True).text
    assert is_in(log_in("anya").client)


def test_a_stale_members_page_does_not_switch_an_account_back_on(host, anya):
    browser, form = browser_of(host), {"staff": "on", "active": "on", "revision": anya.standing}
    assert f'value="{anya.standing}"' in browser.get("/members/").text
    browser.post(f"/members/{anya.id}/", {"revision": anya.standing})
    assert "has changed" in browser.post(f"/members/{anya.id}/", form, follow=True).text
    anya.refresh_from_db()
    assert (anya.is_staff, anya.is_active) == (False, False)


def test_a_member_is_refused_all_that_is_for_staff(anya, host):
    browser, program = browser_of(anya), program_of(anya)
    sheet = SimpleUploadedFile("cards.csv", b"Name\nJester")
    refusals = [
        browser.get("/members/"),
        browser.get("/admin/", follow=True),
        browser.post(f"/members/{anya.id}/", {"staff": "on", "active": "on"}),
        browser.get(f"/members/{host.id}/link/"),
        browser.post(f"/members/{host.id}/withdraw/"),
        browser.post("/catalogue/", {"game": "dm", "uploads": sheet}),
        browser.post("/catalogue/dm/sync/"),
        browser.post("/catalogue/dm/ban-list/", {"text": BAN.format("Jester")}),
        browser.post("/catalogue/dm/ban-list/drop/"),
        program.post("/api/cards/import/", {"game": "dm", "files": [sheet]}),
        program.post("/api/cards/sync/", {"game": "dm"}),
        program.put("/api/ban-lists/dm/", {"text": BAN.format("Jester")}),
        program.delete("/api/ban-lists/dm/"),
    ]
    assert [each.status_code for each in refusals] == [403] * 13
    assert browser.get("/catalogue/dm/ban-list/").status_code == 200


def test_a_ban_marks_everyones_decks_and_names_only_ones_own(host, anya):
    deck = anya.decks.filter(game="heroes").first()
    assert deck.legal
    text = BAN.format(deck.entries.filter(zone="main").first().name)
    answer = program_of(host).put("/api/ban-lists/heroes/", {"text": text}).json()
    deck.refresh_from_db()
    assert (deck.legal, answer["decks_made_illegal"]) == (False, [])


def test_the_last_staff_account_cannot_step_down_or_leave(host, anya):
    browser = browser_of(host)
    refused = browser.post(f"/members/{host.id}/", {"active": "on"}, follow=True)
    assert "only staff account" in refused.text
    assert "only staff account" in browser.post("/account/delete/", {"password": PASSWORD}).text
    browser.post(f"/members/{anya.id}/", {"staff": "on", "active": "on"})
    browser.post("/account/delete/", {"password": PASSWORD})
    assert [user.username for user in User.objects.all()] == ["anya"]


def test_deleting_an_account_takes_all_of_its_data_and_no_one_elses(anya, boris, add_cards, work):
    add_cards("dm", "Name,Type,Civilization,Cost,Power\nJester,Creature,Fire,1,1000")
    fill(anya, work)
    his, browser = stored_for(boris), browser_of(anya)
    browser.post("/account/delete/", {"password": "a wrong guess"})
    assert all(stored_for(anya).values())
    browser.post("/account/delete/", {"password": PASSWORD})
    assert not any(stored_for(anya).values())
    assert stored_for(boris) == his
    assert not is_in(browser)


@pytest.mark.parametrize(
    "change", [members.delete_account, partial(members.change_standing, staff=False, active=False)]
)
def test_a_change_of_who_belongs_locks_the_club_once(anya, change):
    with CaptureQueriesContext(connection) as queries:
        change(anya)
    assert sum(Club._meta.db_table in query["sql"] for query in queries) == 1
