"""The numbers that `deep` plays Magic by."""

from simulator.engine.records import fill
from simulator.games.mtg.policy.deep.signs import Sign
from simulator.games.mtg.state import Table
from simulator.players.deep.records import Occasion

# Fitted to games of `quick` against itself, by `benchmarks/deep_weights.py`.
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
# Nothing threatens a goldfish's player, so life is there to be spent.
_GOLDFISH_WEIGHTS = _WEIGHTS | {Sign.LIFE: 0, Sign.LOW_LIFE: 10, Sign.TO_MOVE: 0}
_GOLDFISH_HARM = 200
_BIG_LEAD, _GOLDFISH_LEAD = 2_000, 20_000

_USUAL = {
    "search_steps": 24_000,
    "turn_steps": 70_000,
    "playout_steps": 8_000,
    "turns": 2,
    "rounds": 3,
    "worlds": 8,
    "width": 8,
    "patience": 2,
    "slack": 300,
    "least_gain": 30,
    "doubt": 10,
    "certainty": 40,
    "haste": 200,
}
_OPENING = {"turns": 8, "worlds": 16, "patience": 16, "slack": 1_500, "doubt": 20}
_DUEL: dict[Occasion, dict[str, int]] = {
    Occasion.OPENING: _USUAL | _OPENING,
    Occasion.OWN_TURN: _USUAL,
    Occasion.THEIR_TURN: _USUAL | {"turns": 1},
}
# Its turns are short, and only one seat searches, so it can look further.
_ALONE = _USUAL | {"search_steps": 40_000, "turn_steps": 160_000, "least_gain": 20, "haste": 600}
_GOLDFISH = {
    Occasion.OPENING: _ALONE | _OPENING | {"turns": 13, "slack": 12_000, "doubt": 10},
    Occasion.OWN_TURN: _ALONE | {"turns": 4},
    Occasion.THEIR_TURN: _ALONE | {"turns": 3},
}


def set_temper(table: Table) -> None:
    """Once the players are seated."""
    is_alone = any(table.setup.idle[player] for player in range(len(table.setup.idle)))
    for occasion, numbers in (_GOLDFISH if is_alone else _DUEL).items():
        for name, number in numbers.items():
            setattr(table.search.tempers[occasion], name, number)
    scales, weights = table.scales, _GOLDFISH_WEIGHTS if is_alone else _WEIGHTS
    fill(scales.weights, [weights[sign] for sign in Sign])
    scales.harm, scales.big_lead = _GOLDFISH_HARM, _GOLDFISH_LEAD if is_alone else _BIG_LEAD
