"""The numbers by which the core and Magic name things."""

from enum import EnumType

import pytest

from simulator.core import codes as core
from simulator.games.mtg import codes as magic

ENUMS = [
    each
    for module in (core, magic)
    for each in vars(module).values()
    if isinstance(each, EnumType) and each.__module__ == module.__name__
]


@pytest.mark.parametrize("names", ENUMS)
def test_no_two_names_share_a_number(names):
    assert len(set(names.__members__.values())) == len(names.__members__)


@pytest.mark.parametrize(
    ("shared", "own"), [(core.Mark, magic.Timing), (core.Status, magic.Standing)]
)
def test_magics_own_bits_lie_above_those_of_the_core(shared, own):
    assert max(shared) < min(own)
