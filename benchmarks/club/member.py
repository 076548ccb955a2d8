"""One member at their browser: what they ask of the server, and what it has promised them."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import httpx

from benchmarks.club.founding import Cookies
from tests.shared import shared

_DECKS = (
    ("mtg-commander", "magic/decks/commander/*"),
    ("dm-ocg", "duel-masters/decks/*"),
    ("mtg-casual", "magic/decks/challenger/*"),
    ("berserk", "berserk/decks/*"),
)
FORMATS = len(_DECKS)  # so many members have a deck of each between them
_COLLECTIONS = ("mtggoldfish-collection", "tcgplayer-collection", "manabox-collection")
_FILTERS = ("t:creature", "cost=2 t:creature", "o:draw cost<=3", "owned>0")
_SECONDS_BETWEEN_LOOKS = 0.5  # at a job


class FailedError(Exception):
    """The server refused something that it should have done."""


class Member:
    """Each has one of the real decks, and the dice of their own number."""

    def __init__(self, number: int, cookies: Cookies, url: str) -> None:
        token = secrets.token_hex(16)
        self.client = httpx.Client(
            cookies=cookies | {"csrftoken": token},
            headers={"X-CSRFToken": token, "Connection": "close"},
            trust_env=False,
            timeout=130,
            base_url=url,
        )
        self.dice = Random(number)
        self.format, pattern = _DECKS[number % len(_DECKS)]
        files = sorted(shared("data").glob(pattern))
        self.file = files[number // len(_DECKS) % len(files)]

        deck = self.import_deck()
        self.deck, self.game, self.revision = deck["id"], deck["game"], deck["revision"]
        self.page = f"/decks/{self.deck}/"
        self.cards = _main_deck(deck)
        self.size = self.cards.total()
        self.names = [entry["name"] for entry in deck["entries"] if entry["card"]]
        self.copies: Counter[str] = Counter()  # in each game's collection

    def ask(self, method: str, path: str, **request: Any) -> httpx.Response:
        response = self.client.request(method, path, **request)
        if not response.is_success:
            raise FailedError(f"{response.status_code} {' '.join(response.text.split())[:100]}")
        return response

    def search(self) -> None:
        name = self.dice.choice(self.names)
        query = self.dice.choice([name[:3], name[:6], name, self.dice.choice(_FILTERS)])
        self.ask("GET", f"{self.page}search/", params={"q": query, "held": "on"})

    def edit(self) -> None:
        """A copy out, then another in, so that the deck wanders and no figures are remembered."""
        copies = 1 if self.cards.total() < self.size else -1
        card = self.dice.choice(list(self.cards if copies > 0 else +self.cards))
        edit = {"action": "add", "card": card, "copies": copies, "zone": "main"}
        self.ask("POST", f"{self.page}edits/", data=edit)
        self.cards[card] += copies
        self.revision += 1

    def live_figures(self) -> None:
        while "data-ask-again" in (panel := self.ask("GET", f"{self.page}live/").text):
            time.sleep(0.1)
        if "data-figure" not in panel:
            raise FailedError(f"no figures: {' '.join(panel.split())[:100]}")

    def legal_formats(self) -> None:
        self.ask("GET", f"{self.page}legal-in/")

    def exact_odds(self) -> None:
        self.ask(
            "GET", f"{self.page}odds/", params={"operator": ">=", "count": 1, "query": "cost=2"}
        )

    def cards_owned(self) -> None:
        self.ask("GET", f"{self.page}owned/")

    def open_page(self) -> None:
        pages = ("/", self.page, f"{self.page}history/", f"/collection/{self.game}/")
        self.ask("GET", self.dice.choice(pages))

    def add_holding(self) -> None:
        card = {"game": self.game, "card": self.dice.choice(self.names)}
        self.ask("POST", "/api/holdings/", json=card)
        self.copies[self.game] += 1

    def import_deck(self) -> dict[str, Any]:
        file = {"file": (self.file.name, self.file.read_bytes())}
        return self.ask("POST", "/api/decks/", data={"format": self.format}, files=file).json()

    def import_collection(self) -> None:
        path = shared(f"data/magic/collections/{self.dice.choice(_COLLECTIONS)}.csv")
        file = {"file": (path.name, path.read_bytes())}
        report = self.ask("POST", "/api/collection-imports/", data={"game": "mtg"}, files=file)
        self.copies["mtg"] += report.json()["copies"] - report.json()["wished"]

    def simulate(self, games: int = 1000, **options: Any) -> None:
        self._see_through("/api/simulations/", decks=[self.deck], games=games, **options)

    def study(self, seconds: int) -> None:
        self._see_through("/api/advice/", deck=str(self.deck), seconds=seconds)

    def _see_through(self, path: str, **order: Any) -> None:
        job = self.ask("POST", path, json=order).json()
        while job["state"] in ("queued", "running"):
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            job = self.ask("GET", f"/api/jobs/{job['id']}/").json()
        if job["state"] != "done":
            raise FailedError(f"a job failed: {job['error']}")

    def losses(self) -> Iterator[str]:
        """Where what is stored differs from the sum of the acknowledged edits."""
        deck = self.ask("GET", f"/api{self.page}").json()
        if (deck["revision"], _main_deck(deck)) != (self.revision, +self.cards):
            yield f"deck {self.deck} differs: revision {deck['revision']}, for {self.revision}"
        for game, copies in self.copies.items():
            if (stored := self.ask("GET", f"/api/collections/{game}/").json()["copies"]) != copies:
                yield f"a {game} collection has {stored} copies, for {copies}"


Deed = Callable[[Member], object]

# How often each is chosen, in a hundred.
DEEDS: dict[Deed, int] = {
    Member.search: 43,
    Member.edit: 30,
    Member.add_holding: 12,
    Member.open_page: 10,
    Member.import_deck: 2,
    Member.simulate: 2,
    Member.import_collection: 1,
}
# What the builder asks for after each edit.
PANELS = (Member.live_figures, Member.legal_formats, Member.exact_odds, Member.cards_owned)


def name_of(deed: Deed) -> str:
    return deed.__name__.replace("_", " ")


def _main_deck(deck: dict[str, Any]) -> Counter[int]:
    cards: Counter[int] = Counter()
    for entry in deck["entries"]:
        if entry["zone"] == "main" and entry["card"]:
            cards[entry["card"]] += entry["count"]
    return cards
