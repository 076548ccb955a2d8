"""What the simulator's benchmarks play: real decks, and Heroes' samples, as it has no others."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from msgspec import structs

from decks.files import read_deck
from decks.formats import FORMATS
from simulator.engine.plan import Plan
from tests.realdata import practice_catalogue, real_catalogue
from tests.shared import shared

_SAMPLES = Path(__file__).parents[1] / "decks/samples"
_FILES = {
    "dm": ("dm-casual", "duel-masters/decks/*"),
    "mtg": ("mtg-casual", "magic/decks/*/*"),
    "berserk": ("berserk", "berserk/decks/*"),
}


@cache
def plans_of(game: str) -> tuple[Plan, ...]:
    """Every deck whose cards are all known, legal or not."""
    if game == "heroes":
        catalogue = practice_catalogue(game)
        files = [("heroes", path) for path in sorted(_SAMPLES.glob("heroes/*.txt"))]
    else:
        catalogue, (format_id, pattern) = real_catalogue(game), _FILES[game]
        files = [
            ("mtg-commander" if path.parent.name == "commander" else format_id, path)
            for path in sorted(shared("data").glob(pattern))
        ]
    plans = []
    for format_id, path in files:
        deck = read_deck(path.read_bytes(), FORMATS[format_id], catalogue).deck
        if not deck.unknown:
            plans.append(Plan.of(replace(deck, name=path.stem), FORMATS[format_id]))
    return tuple(plans)


def sample_horde() -> Plan:
    text, horde = (_SAMPLES / "mtg/zombies-at-the-belfry.txt").read_bytes(), FORMATS["mtg-horde"]
    return Plan.of(read_deck(text, horde, practice_catalogue("mtg")).deck, horde)


def spread(plans: tuple[Plan, ...], count: int) -> tuple[Plan, ...]:
    """So many of them, evenly spaced."""
    return plans[:: max(1, len(plans) // count)][:count]


def paired(plans: tuple[Plan, ...]) -> tuple[Plan, ...]:
    """Each against the next of its format."""
    duels = []
    for place, plan in enumerate(plans):
        others = (*plans[place + 1 :], *plans)
        other = next(each for each in others if each.format == plan.format)
        duels.append(structs.replace(plan, against=(other,)))
    return tuple(duels)
