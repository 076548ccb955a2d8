"""How quickly the builder answers with the full catalogues, and how much it makes a browser load.

Run as `python -m benchmarks.builder [DATA_FOLDER]`. It imports the real catalogues into a scratch
folder, or copies a data folder that has them. Requests go through Django's test client, so each
figure is the CPU time of the whole server side: middleware, database, verdict, HTML, compression.
Searches type a real deck's names a few letters at a time, with filters and typos among them.
Edits add and remove its cards. Live figures count the edit too, with the kernels loaded. Each is
set beside a request for the smallest page.
"""

import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import quantiles
from typing import Any
from urllib.parse import urljoin

from tests.shared import SHARED

MOST_MILLISECONDS = 50
MOST_LIVE_MILLISECONDS = 1000
MOST_KILOBYTES = 150

CATALOGUES = {
    "mtg": ["magic/catalogue.jsonl.gz"],
    "dm": ["duel-masters/DuelMastersCards.json", "duel-masters/ocg-octgn.zip"],
    "berserk": ["berserk/cards.json"],
}
DECKS = {
    "mtg-commander": "magic/decks/commander/*",
    "dm-ocg": "duel-masters/decks/*",
    "berserk": "berserk/decks/*",
}
FILTERS = ["", "t:creature", "cost=2 t:creature", "cost>=7", "c:none", "o:draw cost<=3", "owned>0"]
CARDS_TRIED = 15
PLAIN = {"Accept-Encoding": ""}


def milliseconds(request: Callable[[], Any]) -> float:
    start = time.process_time()
    assert request().status_code == 200
    return (time.process_time() - start) * 1000


def p95(requests: list[Callable[[], Any]]) -> float:
    return quantiles(map(milliseconds, requests), n=20, method="inclusive")[-1]


def queries(names: list[str]) -> Iterator[str]:
    yield from FILTERS * 2
    for name in names:
        yield from (name[:2], name[:5], f"4 {name}", name[:2] + name[3:])


def assets(client: Any, address: str) -> dict[str, int]:
    """The bytes sent for each script and style of a page, and for all that they import."""
    page = client.get(address, headers=PLAIN).text
    waiting, sizes = re.findall(r'(?:src|href)="(/static/[^"]+\.(?:js|css))"', page), {}
    while waiting:
        if (path := waiting.pop()) not in sizes:
            sizes[path] = len(client.get(path).getvalue())
            source = client.get(path, headers=PLAIN).getvalue().decode()
            imports = re.findall(r'^import [^;]*?"(\.[^"]+)";', source, re.MULTILINE)
            waiting += [urljoin(path, each) for each in imports]
    return sizes


def report(what: str, figure: float, target: float, unit: str, floor: float = 0) -> bool:
    beside = f"{figure / floor:6.1f} × the smallest page" if floor else ""
    print(f"{what:38}{figure:7.1f} {unit}  (target: under {target}){beside}", flush=True)
    return figure < target


def edits_of(client: Any, deck: Any) -> list[Callable[[], Any]]:
    address = f"{deck.get_absolute_url()}edits/"
    return [
        partial(client.post, address, {"action": "add", "card": card, "copies": copies})
        for card in deck.entries.exclude(card=None).values_list("card", flat=True)[1:CARDS_TRIED]
        for copies in (-1, 1)
    ]


def answers(client: Any, deck: Any, floor: float) -> Iterator[bool]:
    page, names = deck.get_absolute_url(), [row.name for row in deck.entries.all()[:CARDS_TRIED]]
    searches = [
        partial(client.get, f"{page}search/", {"q": query, "held": "on"})
        for query in queries(names)
    ]
    searches[-1]()  # the first typo reads the catalogue's words
    yield report(f"{deck.format}: search, p95", p95(searches), MOST_MILLISECONDS, "ms", floor)
    for view in ("grid", "text"):
        client.cookies["view"] = view
        client.get(page)
        what = f"{deck.format}: edit ({view}), p95"
        yield report(what, p95(edits_of(client, deck) * 2), MOST_MILLISECONDS, "ms", floor)


def live_figures(client: Any, deck: Any, floor: float) -> bool:
    from base.jobs import errands
    from simulator.games import SIMULATIONS

    vars(errands)["send"] = errands.carry_out  # so that the worker's CPU time is counted too
    SIMULATIONS[deck.game].warm_up()
    live = partial(client.get, f"/api{deck.get_absolute_url()}live/", headers=PLAIN)
    while live().json()["state"] != "ready":
        time.sleep(0.1)
    removals = edits_of(client, deck)[:10:2]
    slowest = max(milliseconds(edit) + milliseconds(live) for edit in removals)
    what = f"{deck.format}: live figures, worst"
    return report(what, slowest, MOST_LIVE_MILLISECONDS, "ms", floor)


def run(*, stocked: bool) -> bool:
    from deckwright.start import start

    owner = start()
    from django.test import Client

    from cards.games import GAMES
    from cards.importing import import_files
    from decks.formats import FORMATS
    from decks.stored.editing import import_deck
    from decks.user_files import DeckFile

    for game, files in ({} if stocked else CATALOGUES).items():
        import_files(GAMES[game], [(name, SHARED / "data" / name) for name in files])
    client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})
    decks = [
        import_deck(owner, FORMATS[format_id], DeckFile.at(min((SHARED / "data").glob(pattern))))
        for format_id, pattern in DECKS.items()
    ]
    sent = sum(assets(client, decks[0].get_absolute_url()).values()) / 1000
    floor = p95([partial(client.get, "/decks/bin/")] * 40)
    met = [report("script and style, as served", sent, MOST_KILOBYTES, "KB")]
    met += [each for deck in decks for each in answers(client, deck, floor)]
    return all(met + [live_figures(client, deck, floor) for deck in decks])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for folder in sys.argv[1:2]:
            shutil.copytree(Path(folder), scratch, dirs_exist_ok=True)
        os.environ |= {"DECKWRIGHT_HOME": scratch, "DATABASE_URL": ""}
        sys.exit(0 if run(stocked=bool(sys.argv[1:])) else 1)


if __name__ == "__main__":
    main()
