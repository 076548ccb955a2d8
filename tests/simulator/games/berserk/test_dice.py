from itertools import product

import pytest

from simulator.games.berserk.battle import dice
from simulator.games.berserk.codes.act import MEDIUM, MISS, STRONG, WEAK
from tests.decks.squads.cards import card
from tests.simulator.games.berserk.battles import Battle

# The attacker's roll down, the defender's across; each entry is the wounds dealt, then taken,
# by two creatures with a strike of 1-2-3.
TABLE = """
10 10 00 01 12 02
10 10 10 00 01 12
21 10 10 10 00 01
20 21 10 10 10 00
31 20 21 10 01 10
30 31 20 21 10 01
"""


@pytest.mark.parametrize(("attack", "defence"), list(product(range(1, 7), repeat=2)))
def test_each_of_the_36_rolls_against_an_open_creature(attack, defence):
    """Lines 296 to 310 of the rules text."""
    battle = Battle({"C3": card(life=8)}, {"C4": card(life=8)})
    battle.attack("C3", "C4", attack, defence)
    expected = TABLE.split()[(attack - 1) * 6 + defence - 1]
    assert f"{8 - battle['C4'].life}{8 - battle['C3'].life}" == expected


@pytest.mark.parametrize(("roll", "wounds"), [(1, 1), (2, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_one_die_against_a_closed_creature(roll, wounds):
    """Line 293."""
    battle = Battle({"C3": card()}, {"C4": card(life=8)})
    battle["C4"].closed = True
    battle.attack("C3", "C4", roll)
    assert (battle["C4"].life, battle["C3"].life) == (8 - wounds, 8)


def test_modified_rolls_may_pass_1_and_6():
    """Line 228."""
    assert dice.exchange(8, 1) == (STRONG, MISS)
    assert dice.exchange(-1, 6) == (MISS, MEDIUM)
    assert dice.exchange(7, 7) == (MISS, WEAK)


def test_the_policy_knows_the_odds_of_the_table():
    assert [dice.chances(True, 0, blow) for blow in (WEAK, MEDIUM, STRONG, MISS)] == [16, 7, 3, 10]
    assert [dice.chances(False, 1, blow) for blow in (WEAK, MEDIUM, STRONG)] == [12, 12, 12]
    assert [dice.risks(0, blow) for blow in (WEAK, MEDIUM, STRONG, MISS)] == [11, 3, 0, 22]


def test_an_artifact_is_struck_as_a_closed_card():
    """Line 401."""
    battle = Battle({"C3": card()}, {"C4": card(kind="Artifact")})
    battle.attack("C3", "C4", 4)
    assert battle["C4"].life == 6
