"""The numbers that `deep` plays Magic by."""

from simulator.engine.records import fill
from simulator.games.mtg.policy.deep.signs import Sign
from simulator.games.mtg.state import Table

# As `benchmarks/deep_weights.py` prints them.
_WEIGHTS = {
    Sign.TO_MOVE: 360,
    Sign.LIFE: 51,
    Sign.LOW_LIFE: 88,
    Sign.LAST_LIFE: 74,
    Sign.CREATURES: 158,
    Sign.POWER: 80,
    Sign.EVASIVE_POWER: 37,
    Sign.TOUGHNESS: 5,
    Sign.KEYWORDS: 50,
    Sign.PRESSURE: 47,
    Sign.OTHERS: 5,
    Sign.TEXT: 5,
    Sign.COST: 61,
    Sign.LOYALTY: 134,
    Sign.FIRST_SOURCES: 440,
    Sign.NEXT_SOURCES: 259,
    Sign.LAST_SOURCES: 21,
    Sign.COLORS: 160,
    Sign.READY_SPELLS: 213,
    Sign.DISTANT_SPELLS: 222,
    Sign.NEEDED_LANDS: 219,
    Sign.SPARE_LANDS: 47,
    Sign.GRAVEYARD: 16,
    Sign.DECKING: -1386,
}
_DUEL = {
    "search_steps": 20_000,
    "turn_steps": 60_000,
    "playout_steps": 6_000,
    "turns": 1,
    "their_turns": 1,
    "opening_turns": 8,
    "worlds": 8,
    "opening_worlds": 16,
    "patience": 2,
    "slack": 300,
    "width": 8,
    "least_gain": 30,
    "doubt": 10,
    "certainty": 40,
    "rounds": 3,
    "haste": 200,
}


def set_temper(table: Table) -> None:
    for name, number in _DUEL.items():
        setattr(table.search.temper, name, number)
    fill(table.scales.weights, [_WEIGHTS[sign] for sign in Sign])
    table.scales.knobs[0] = 2000
    fill(table.search.temper.knobs, [1, 1, 20, 0, 1500, 2])
