"""Plans of real decks: today's tournament lists, and the older published ones."""

from dataclasses import replace
from functools import cache

from cards.games import GAMES
from decks.files import read_deck
from decks.formats import FORMATS
from simulator.engine.plan import Plan
from tests.realdata import catalogue_of, real_batch, real_catalogue
from tests.shared import shared


@cache
def todays_catalogue():
    return catalogue_of(GAMES["mtg"], [real_batch(GAMES["mtg"], "magic/today/cards.jsonl.gz")])


@cache
def todays_plans():
    """By folder and file: "modern/karn+mind-stone"."""
    return _plans("today", todays_catalogue())


@cache
def published_plans():
    return _plans("decks", real_catalogue("mtg"))


def _plans(folder, catalogue):
    plans = {}
    for path in sorted(shared(f"data/magic/{folder}").glob("*/*.txt")):
        own = FORMATS["mtg-commander" if path.parent.name == "commander" else "mtg-casual"]
        deck = read_deck(path.read_bytes(), own, catalogue).deck
        plans[f"{path.parent.name}/{path.stem}"] = Plan.of(replace(deck, name=path.stem), own)
    return plans
