"""Random games keep their invariants. `benchmarks.random_games` plays many more."""

import pytest

from simulator.core.codes import Zone
from simulator.core.objects import pile_of
from tests.simulator.games.mtg.positions import ME
from tests.simulator.games.mtg.printed import BEAR, BOLT, MOUNTAIN, plan_of
from tests.simulator.games.mtg.referee import invariants
from tests.simulator.games.mtg.referee.invariants import RandomGame, duel, match

SIMPLE = plan_of((MOUNTAIN, 10), (BOLT, 10), (BEAR, 5))


@pytest.mark.parametrize("number", range(4))
def test_a_random_game_keeps_its_invariants(number):
    assert RandomGame(match(number), number).play(most_choices=120) > 30


def test_a_lost_card_is_noticed():
    game = RandomGame(duel(SIMPLE, SIMPLE), 0)
    pile_of(game.game, Zone.LIBRARY, ME).count -= 1
    with pytest.raises(AssertionError, match="lost or doubled"):
        game.play(most_choices=10)


def test_a_copy_without_magics_own_state_is_noticed(monkeypatch):
    monkeypatch.setattr(invariants, "copy_game", invariants.interpreter.copy)
    with pytest.raises(AssertionError, match="another way"):
        RandomGame(duel(SIMPLE, SIMPLE), 0).play(most_choices=30)
