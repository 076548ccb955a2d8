"""The dice table: how hard a strike lands, and how hard it is answered."""

from itertools import product

import numpy as np

from simulator.engine.kernels import kernel
from simulator.engine.streams import below
from simulator.games.berserk.codes.act import MEDIUM, MISS, STRONG, WEAK
from simulator.games.berserk.state import Table, Unit

MOST_EDGE = 10  # a larger modifier changes no result

# By the attacker's lead, from -5 to 5. The middle entry is a tie at 4 or less.
_DEALT = np.array([MISS, WEAK, MISS, MISS, WEAK, WEAK, WEAK, MEDIUM, MEDIUM, STRONG, STRONG])
_TAKEN = np.array([MEDIUM, MEDIUM, WEAK, MISS, MISS, MISS, MISS, WEAK, MISS, WEAK, MISS])


@kernel
def roll(table: Table, unit: Unit) -> int:
    return below(table.seats[unit.seat].dice, 6) + 1


@kernel
def strength(result: int) -> int:
    """Of an attack that is not answered."""
    if result <= 3:
        return WEAK
    return MEDIUM if result <= 5 else STRONG


@kernel
def exchange(attack: int, defence: int) -> tuple[int, int]:
    """What the attacker and an open defender deal each other, from their modified rolls."""
    if attack == defence and attack >= 5:
        return MISS, WEAK
    lead = min(max(attack - defence, -5), 5)
    return _DEALT[lead + 5], _TAKEN[lead + 5]


@kernel
def pulled(dealt: int, taken: int) -> tuple[int, int]:
    """The row above one in which both strike, which the higher roll may choose (line 465)."""
    return dealt - 1 if dealt > taken else MISS, taken - 1 if taken > dealt else MISS


def _odds() -> np.ndarray:
    counts = np.zeros((3, 2 * MOST_EDGE + 1, MISS + 1), np.int64)
    edges, die = range(-MOST_EDGE, MOST_EDGE + 1), range(1, 7)
    for edge, attack, defence in product(edges, die, die):
        counts[0, edge + MOST_EDGE, strength(attack + edge)] += 1
        counts[1, edge + MOST_EDGE, exchange(attack + edge, defence)[0]] += 1
        counts[2, edge + MOST_EDGE, exchange(attack + edge, defence)[1]] += 1
    return counts


_ODDS = _odds()


@kernel
def chances(answered: bool, edge: int, blow: int) -> int:
    """In how many of 36 rolls an attacker with this modifier deals a blow of this strength."""
    index = min(max(edge, -MOST_EDGE), MOST_EDGE) + MOST_EDGE
    count: int = _ODDS[1 if answered else 0, index, blow]
    return count


@kernel
def risks(edge: int, blow: int) -> int:
    """In how many of 36 rolls an open card answers that attacker with a blow of this strength."""
    count: int = _ODDS[2, min(max(edge, -MOST_EDGE), MOST_EDGE) + MOST_EDGE, blow]
    return count
