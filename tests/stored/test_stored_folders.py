"""Every version opens the data folders and backups of those before it, on both databases."""

import io
import stat
import zipfile

import pytest

from tests.servers import Postgres, for_tests
from tests.site import Home
from tests.stored.folders import ARCHIVES, logged_in, unpack

# No game is played here, so none is compiled. An older version's job waits for one lease.
QUICK = {"NUMBA_DISABLE_JIT": "1", "DECKWRIGHT_LEASE_SECONDS": "10"}


def as_far_as(known, answer):
    """The answer without the keys that later versions have added."""
    if isinstance(known, dict) and isinstance(answer, dict):
        return {key: as_far_as(known[key], answer[key]) for key in known if key in answer}
    if isinstance(known, list) and isinstance(answer, list) and len(known) == len(answer):
        return list(map(as_far_as, known, answer))
    return answer


def check(site, answers):
    """Passwords and the token still work, and each member is told what they were told then."""
    for name, told in answers["members"].items():
        with logged_in(site, name) as member:
            for path, known in told.items():
                assert as_far_as(known, member.get(path)) == known, path
    site.client.headers["Authorization"] = f"Bearer {answers['token']}"
    assert site.client.get("/api/account/").json()["name"] == "keeper"
    assert site.job_when({"id": answers["waiting_job"]})["state"] == "done"
    assert site.client.get("/api/cards/?game=dm&q=latecomer").json()["count"] == 1


def check_what_only_pages_show(site):
    with logged_in(site, "keeper") as keeper:
        [deck] = keeper.get("/api/decks/?folder=League")["results"]
        pages = f"/decks/{deck['id']}"
        assert "Speed attacker" in keeper.send("GET", f"{pages}/effects/").text
        keeper.send("GET", f"{pages}/playtest/")
        for job in keeper.get("/api/jobs/")["results"]:
            keeper.send("GET", f"/jobs/{job['id']}/", follow_redirects=True)
        export = zipfile.ZipFile(io.BytesIO(keeper.send("GET", "/api/account/export/").content))
    [upload] = [name for name in export.namelist() if name.endswith("/upload")]
    assert export.read(upload) == b"20 Barley Downs"


def check_what_can_be_taken_back(site):
    [deck] = site.client.get("/api/decks/?folder=League").json()["results"]
    [entry] = site.post(f"/api/decks/{deck['id']}/redo/")["entries"]
    assert (entry["count"], entry["name"]) == (6, "Cinderstep Scout")
    [binned] = site.client.get("/api/bin/").json()["results"]
    assert site.post(f"/api/bin/{binned['id']}/restore/")["entries"][0]["name"] == "Acorn Porter"
    imports = site.client.get("/api/collection-imports/").json()["results"]
    [replacing] = [each for each in imports if each["replace"]]
    assert site.post(f"/api/collection-imports/{replacing['id']}/undo/")["restored"] == 7


def deck_names(site):
    return [deck["name"] for deck in site.client.get("/api/decks/").json()["results"]]


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.name)
def test_a_stored_folder_opens_and_goes_to_postgresql_and_back(archive, tmp_path):
    answers = unpack(archive, tmp_path)
    laptop = Home(tmp_path / "home", **QUICK)
    there, back = tmp_path / "there.backup", tmp_path / "back.backup"
    with laptop.serve() as on_sqlite:
        check(on_sqlite, answers)
        check_what_only_pages_show(on_sqlite)
        laptop.ask("backup", there)
        assert stat.S_IMODE(there.stat().st_mode) == 0o600
        check_what_can_be_taken_back(on_sqlite)

        with for_tests(Postgres()) as postgres:
            server = Home(tmp_path / "server", DATABASE_URL=postgres.new_database(), **QUICK)
            assert server.ask("restore", tmp_path / "club.backup")["replaced"] is None
            with server.serve() as on_postgresql:
                check(on_postgresql, answers)
                check_what_only_pages_show(on_postgresql)
                check_what_can_be_taken_back(on_postgresql)
                server.ask("restore", there)
                check(on_postgresql, answers)
                server.ask("backup", back)
                on_postgresql.post("/api/decks/", name="After the backup", format="dm-casual")
                assert deck_names(on_postgresql)[0] == "After the backup"

        laptop.ask("restore", back)
        check(on_sqlite, answers)
        check_what_can_be_taken_back(on_sqlite)


def test_there_is_a_stored_folder():
    assert ARCHIVES
