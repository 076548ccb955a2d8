"""Real decks, holdings and jobs on a server, and for each operation a request that succeeds."""

import itertools
import time
from functools import cached_property
from pathlib import Path

_SAMPLES = Path(__file__).parents[2] / "decks/samples"
DECK = (_SAMPLES / "dm/forge-rush.txt").read_text("utf-8")
SQUADS = (_SAMPLES / "berserk/pass-and-steppe.txt").read_text("utf-8")
CARDS = b"Name,Type,Civilization,Cost,Power,Set,Number\nJester,Creature,Fire,1,1000,OWN,1"
CARD = "Shower of Embers"
_LIST = {"format": "dm-casual", "text": DECK}
_TABLE = {"game": "dm", "text": f"Name,Count,Notes\n{CARD},2,mine"}
_BANS = "Date: 2020-01-01\nBanned:\nJester"
_numbers = itertools.count()


class Server:
    """What lasts for a whole run. `work` lets the jobs that wait be done."""

    def __init__(self, client, work):
        self.client, self._work, self._running = client, work, []
        self.finished(self.ask("POST cards/import", data={"game": "dm"}, files={"files": CARDS}))

    def ask(self, request, data=None, files=None, params=None, **body):
        method, path = request.split()
        sent = {"data": data, "files": files, "params": params, "json": body or None}
        response = self.client.request(method, f"/api/{path}/", **sent)
        assert response.is_success, f"{request}: {response.text}"
        return response.json() if response.content else None

    def started(self, job):
        """A worker may get to it meanwhile, but no more than a few are left to run."""
        self._running.append(job["id"])
        self.cancel(keep=3)

    def cancel(self, keep=0):
        while len(self._running) > keep:
            self.ask(f"POST jobs/{self._running.pop(0)}/cancel")

    def finished(self, job):
        deadline = time.monotonic() + 900  # room for compiling on a busy machine
        while job["state"] in ("queued", "running") and time.monotonic() < deadline:
            self._work()
            job = self.ask(f"GET jobs/{job['id']}")
        assert job["state"] == "done", job
        return job["id"]

    @cached_property
    def card(self):
        return self.ask("GET cards", params={"game": "dm", "q": CARD})["results"][0]["id"]

    @cached_property
    def spare_token(self):
        """The newest, which must not be the one in use."""
        return self.ask("GET tokens")["results"][0]["id"]

    @cached_property
    def rivals(self):
        return [self.ask("POST decks", **_LIST)["id"] for _ in range(2)]

    @cached_property
    def simulation(self):
        return self.finished(self.ask("POST simulations", decks=self.rivals, games=20))

    @cached_property
    def study(self):
        """One that has a proposal."""
        self.ask("POST holdings", game="dm", card=f"4 {CARD}")
        deck = self.ask("POST decks", format="dm-casual", text=DECK.replace(f"4 {CARD}", ""))
        asked = {"deck": str(deck["id"]), "study": "complete", "seconds": 1}
        return self.finished(self.ask("POST advice", **asked))


class Things:
    """Made when they are first needed."""

    def __init__(self, server):
        self.server, self.ask = server, server.ask

    @cached_property
    def edited(self):
        """A deck with two versions, and a fault that can be mended."""
        deck = self.ask("POST decks", **_LIST)["id"]
        return self.ask(f"POST decks/{deck}/cards", card=self.server.card, copies=1)

    @property
    def deck(self):
        return self.edited["id"]

    @property
    def mend(self):
        faults = self.edited["verdict"]["violations"]
        return next(mend["id"] for fault in faults for mend in fault["mends"])

    @cached_property
    def undone(self):
        return self.ask(f"POST decks/{self.deck}/undo")["id"]

    @cached_property
    def binned(self):
        self.ask(f"DELETE decks/{self.deck}")
        return self.deck

    @cached_property
    def folder(self):
        return self.ask(f"PATCH decks/{self.deck}", folder="Shelf")["folder"]

    @cached_property
    def link(self):
        return self.ask(f"POST decks/{self.deck}/link")["token"]

    @cached_property
    def house(self):
        return self.ask("POST formats", **_house())["id"]

    @cached_property
    def holding(self):
        return self.ask("POST holdings", game="dm", card=f"4 {CARD}", binder="Box")["id"]

    @cached_property
    def changed(self):
        return self.ask("POST holdings/remove", game="dm", ids=[self.holding])["change"]

    @cached_property
    def imported(self):
        return self.ask("POST collection-imports", **_TABLE)["id"]

    @cached_property
    def ban_list(self):
        return self.ask("PUT ban-lists/dm", text=_BANS) and "dm"


def _house():
    rules = {"main_min": 20, "copies": 4, "pool": "cost<9", "banned": ["Jester"], "sets": ["PRAC"]}
    return {"name": f"House {next(_numbers)}", "base": "dm-casual", "rules": rules}


# By the start of an operation's path; the first that fits is taken.
_PATHS = {
    "/api/advice/": lambda it: {"job_id": it.server.study},
    "/api/ban-lists/": lambda it: {"game": it.ban_list},
    "/api/bin/": lambda it: {"id": it.binned},
    "/api/cards/": lambda it: dict.fromkeys(("id", "card_id"), it.server.card),
    "/api/collection-changes/": lambda it: {"id": it.changed},
    "/api/collection-imports/": lambda it: {"id": it.imported},
    "/api/collections/": lambda it: {"game": it.holding and "dm", "code": "PRAC"},
    "/api/decks/{id}/link/": lambda it: {"id": it.link and it.deck},
    "/api/decks/{id}/redo/": lambda it: {"id": it.undone},
    "/api/decks/{deck_id}/guide/": lambda it: dict.fromkeys(("deck_id", "opponent_id"), it.deck),
    "/api/decks/": lambda it: {"id": it.deck, "deck_id": it.deck, "number": 1},
    "/api/formats/": lambda it: {"format_id": it.house},
    "/api/holdings/": lambda it: {"id": it.holding},
    "/api/jobs/": lambda it: {"id": it.server.simulation},
    "/api/shared/": lambda it: {"token": it.link},
    "/api/simulations/": lambda it: {"job_id": it.server.simulation},
    "/api/tokens/": lambda it: {"id": it.server.spare_token},
}
# The query of a GET, and the body of anything else.
_VALUES = {
    "GET /api/cards/": lambda it: {"game": "dm", "q": "cost<3"},
    "GET /api/difference/": lambda it: {"before": f"{it.deck}.1", "after": str(it.deck)},
    "GET /api/holdings/": lambda it: {"game": it.holding and "dm"},
    "GET /api/simulations/{job_id}/replay/": lambda it: {"game": 0, "boards": True},
    "PATCH /api/decks/{deck_id}/versions/{number}/": lambda it: {"name": "First"},
    "PATCH /api/decks/{id}/": lambda it: {"notes": "# Plan"},
    "PATCH /api/holdings/{id}/": lambda it: {"notes": "mine", "paid": "1.50"},
    "POST /api/advice/": lambda it: {"deck": str(it.server.rivals[0]), "seconds": 1},
    "POST /api/cards/import/": lambda it: {"game": "dm", "files": [CARDS]},
    "POST /api/cards/sync/": lambda it: {"game": "dm"},
    "POST /api/collection-imports/": lambda it: _TABLE,
    "POST /api/collection-imports/preview/": lambda it: _TABLE,
    "POST /api/collections/{game}/rename-binder/": lambda it: {"old": "Box", "new": "Box"},
    "POST /api/combat/": lambda it: {"attackers": ["5/5 trample"], "blockers": ["2/2"]},
    "POST /api/convert/": lambda it: _LIST | {"to": "text"},
    "POST /api/decks/": lambda it: _LIST,
    "POST /api/decks/{id}/cards/": lambda it: {"card": it.server.card, "copies": 1},
    "POST /api/decks/{id}/mend/": lambda it: {"id": it.mend},
    "POST /api/folders/": lambda it: {"name": it.folder, "to": it.folder},
    "POST /api/formats/": lambda it: _house(),
    "POST /api/gauntlets/": lambda it: {"decks": it.server.rivals, "games": 20},
    "POST /api/holdings/": lambda it: {"game": "dm", "card": CARD},
    "POST /api/holdings/change/": lambda it: {
        "game": "dm",
        "ids": [it.holding],
        "to": {"notes": "mine", "trade": 1},
    },
    "POST /api/holdings/remove/": lambda it: {"game": "dm", "ids": [it.holding]},
    "POST /api/missing/": lambda it: _LIST,
    "POST /api/odds/": lambda it: _LIST | {"wants": ["cost<3>=1"], "turn": 2},
    "POST /api/shopping-list/": lambda it: {"decks": it.server.rivals},
    "POST /api/simulations/": lambda it: {"decks": it.server.rivals[:1], "games": 20},
    "POST /api/squad/": lambda it: {"format": "berserk", "text": _hand()},
    "POST /api/validate/": lambda it: _LIST,
    "POST /api/validate/many/": lambda it: {"format": "dm-casual", "files": [DECK.encode()]},
    "PUT /api/ban-lists/{game}/": lambda it: {"text": _BANS},
    "PUT /api/decks/{deck_id}/built/": lambda it: {"built": True},
    "PUT /api/decks/{deck_id}/guide/{opponent_id}/": lambda it: {"swaps": {}},
    "PUT /api/formats/{format_id}/": lambda it: _house(),
}


def _hand():
    return "\n".join([line for line in SQUADS.splitlines() if line[:1].isdigit()][:4])


def real_path(operation, things):
    names = [each.name for each in operation.path_parameters]
    for start, values in _PATHS.items():
        if names and operation.path.startswith(start):
            return {name: value for name, value in values(things).items() if name in names}
    return dict.fromkeys(names, 1)


def good_values(operation, things):
    return dict(_VALUES.get(operation.label, lambda it: {})(things))


def uses_up(operation):
    last = operation.path.split("/")[-2]
    return operation.method.upper() == "DELETE" or last in ("restore", "undo", "redo", "mend")
