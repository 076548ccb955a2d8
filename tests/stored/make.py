"""Store a data folder of this version: `python -m tests.stored.make`. Do it for each release.

It is filled as users would fill it, through the real server, with our own practice cards. The
folders of released versions are never made again.
"""

import json
import re
import sqlite3
import tarfile
import tempfile
import time
import tomllib
from contextlib import closing
from pathlib import Path

from tests.site import Home
from tests.stored.folders import HERE, PASSWORD, logged_in

CARDS = """Name,Type,Race,Civilization,Cost,Power,Text,Set,Number
Ёжик Clubhouse,Creature,Beast Folk,Nature,2,2000,Hums a tune.,CLUB,1
"""
LATE_CARDS = "Name,Type,Civilization,Cost,Power\nLatecomer,Creature,Fire,3,3000\n"
BANS = "Date: 2026-01-02\n\nBanned:\nKettlehelm Raider\n\nRestricted:\nAcorn Porter\n"
LIST = "4 Cinderstep Scout (PRAC) 1 *F* #Opener\n2 Ёжик Clubhouse\n1 No Such Card\n"
NOTES = "**Attack** first.\n\nTab\t, \\N, 100%s and 🦔."
HOLDINGS = """Count,Name,Binder,Price paid,Currency,Date bought,Notes
3,Cinderstep Scout,Red box,0.35,EUR,2024-02-29,=a gift
1,Card From Nowhere,,,,,
two,Bellows Brawler,,,,,
"""
# What the rules of the day make of the data, and what changes as it is read.
NOT_STORED = {"verdict", "legal_in", "summary", "last_used", "url", "next", "previous"}


def stock_the_catalogue(staff):
    ended(staff, upload_cards(staff, CARDS))
    staff.send("PUT", "/api/ban-lists/dm/", json={"text": BANS})


def upload_cards(staff, sheet):
    files = {"files": ("club.csv", sheet.encode())}
    return staff.send("POST", "/api/cards/import/", data={"game": "dm"}, files=files).json()


def build_decks(member):
    rules = {"main_min": 5, "copies": 6, "banned": ["Bellows Brawler"], "pool": "cost<=5"}
    house = member.post("/api/formats/", name="Кухня", base="dm-casual", rules=rules)
    deck = member.post("/api/decks/", name="../Hedgehogs: 1/2", format=house["id"], text=LIST)["id"]
    member.send("PATCH", f"/api/decks/{deck}/", json={"notes": NOTES, "folder": "League"})
    member.send("PATCH", f"/api/decks/{deck}/versions/1/", json={"name": "First draft"})
    member.send("PATCH", f"/api/decks/{deck}/", json={"text": "6 Cinderstep Scout"})
    member.post(f"/api/decks/{deck}/undo/")
    member.send("PUT", f"/api/decks/{deck}/built/", json={"built": True})
    member.post(f"/api/decks/{deck}/link/", visibility="public")

    [card] = member.get("/api/cards/?game=dm&q=clubhouse")["results"]
    member.send("POST", f"/decks/{deck}/effects/{card['id']}/", data={"text": "Speed attacker"})
    table = member.send("GET", f"/decks/{deck}/playtest/").text
    move = {"do": "new", "seen": re.search(r'data-position="(\d+)"', table)[1]}
    member.send("POST", f"/decks/{deck}/playtest/moves/", data=move)

    binned = member.post("/api/decks/", name="Given up", format="dm-casual", text="3 Acorn Porter")
    member.send("DELETE", f"/api/decks/{binned['id']}/")


def collect(member):
    imports = "/api/collection-imports/"
    member.post(imports, game="dm", text="7 Acorn Porter")
    member.post(imports, game="dm", text=HOLDINGS, replace=True)
    undone = member.post(imports, game="mtg", text="9 Gull Skerry")
    member.post(f"{imports}{undone['id']}/undo/")
    member.send("POST", "/collection/mtg/import/", data={"text": "20 Barley Downs"})  # it waits
    details = {"count": 2, "trade": 1, "finish": "foil", "language": "ru", "condition": "lp"}
    member.post("/api/holdings/", game="berserk", card="Ковыльный дозорный", **details)
    member.post("/api/holdings/", game="dm", card="4 Burrwood Cub", wished=True)


def play(member):
    decks = {each["name"]: each["id"] for each in member.get("/api/decks/")["results"]}
    rush, tide = decks["Forge Rush"], decks["Tide and Timber"]
    member.post(f"/api/decks/{rush}/link/")
    member.send("PUT", f"/api/decks/{rush}/guide/{tide}/", json={"swaps": {}})
    ended(member, member.post("/api/simulations/", decks=[rush], games=40))
    ended(member, member.post("/api/simulations/", decks=[rush], against=[tide], games=10))
    ended(member, member.post("/api/gauntlets/", decks=[rush, tide], games=10))
    study = {"study": "compare", "deck": str(rush), "other": str(tide), "seconds": 1}
    ended(member, member.post("/api/advice/", **study))


def ended(member, job):
    deadline = time.monotonic() + 600  # room for compiling
    while job["state"] in ("queued", "running") and time.monotonic() < deadline:
        time.sleep(0.5)
        job = member.get(f"/api/jobs/{job['id']}/")
    assert job["state"] == "done", job


def answers_to(member):
    paths = ["account/", "tokens/", "decks/", "bin/", "folders/", "public-decks/"]
    paths += ["ban-lists/dm/", "cards/?game=dm&q=ежик", "collection-imports/"]
    for game in ("dm", "berserk", "mtg"):
        paths += [f"holdings/?game={game}&list={each}" for each in ("owned", "wish")]
    for deck in member.get("/api/decks/")["results"]:
        path = f"decks/{deck['id']}/"
        paths += [path, f"{path}built/", f"{path}guide/", f"{path}versions/"]
        paths += [f"{path}versions/{number + 1}/" for number in range(deck["revision"])]
        if member.client.get(f"/api/{path}link/").is_success:
            paths.append(f"{path}link/")
    for listing in ("jobs/", "collection-imports/"):
        paths += [f"{listing}{each['id']}/" for each in member.get(f"/api/{listing}")["results"]]
    formats = member.get("/api/formats/?page_size=100")["results"]
    paths += [f"formats/{each['id']}/" for each in formats if each["rules"]]
    return {f"/api/{path}": _stored(member.get(f"/api/{path}")) for path in paths}


def _stored(answer):
    if isinstance(answer, dict):
        return {key: _stored(each) for key, each in answer.items() if key not in NOT_STORED}
    return [_stored(each) for each in answer] if isinstance(answer, list) else answer


def fill(home):
    for name in ("keeper", "гость"):
        made = home.run("accounts", "add", name, "--email", "club@example.org", stdin=PASSWORD)
        assert made.returncode == 0, made.stderr
    token = home.run("accounts", "token", "keeper").stdout.strip()
    with (
        home.serve() as site,
        logged_in(site, "keeper") as keeper,
        logged_in(site, "гость") as guest,
    ):
        for step in (stock_the_catalogue, build_decks, collect, play):
            step(keeper)
        guest.post("/api/formats/", name="Guest's rules", base="dm-casual", rules={"copies": 1})
        guest.post("/api/decks/", name="Guest's secret", format="dm-casual", text="1 Acorn Porter")
        guest.post("/api/holdings/", game="dm", card="Burrwood Cub", notes="Guest's only card")
        members = {"keeper": answers_to(keeper), "гость": answers_to(guest)}
    with home.serve("--no-worker") as site, logged_in(site, "keeper") as keeper:
        waiting = upload_cards(keeper, LATE_CARDS)["id"]
    return {"token": token, "waiting_job": waiting, "members": members}


def store(scratch, archive):
    home = Home(scratch / "home")
    answers = json.dumps(fill(home), ensure_ascii=False, indent=1)
    (scratch / "answers.json").write_text(answers, encoding="utf-8")
    home.ask("backup", scratch / "club.backup")
    with closing(sqlite3.connect(home.folder / "deckwright.sqlite3")) as database:
        database.execute("VACUUM")
    with tarfile.open(archive, "w:xz") as packed:  # the secret key stays out, and is made anew
        for name in ("home/deckwright.sqlite3", "club.backup", "answers.json"):
            packed.add(scratch / name, name)


if __name__ == "__main__":
    project = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]
    with tempfile.TemporaryDirectory() as folder:
        store(Path(folder), HERE / f"{project['version']}.tar.xz")
