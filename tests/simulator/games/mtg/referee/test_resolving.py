"""Costs and targets as an effect resolves (CR 118.12, 608.2)."""

from simulator.core.codes import Zone
from tests.simulator.games.mtg.positions import THEM, Position


def test_a_bill_that_is_paid_is_not_owed_by_the_next_payer():
    game = Position(hand=["Torment of Hailfire"], mana=3)
    game.answer("Torment of Hailfire", 1)
    owed = game.game.magic.owed
    assert (owed.count, owed.xs, owed.generic) == (0, 0, 0)


def test_a_cost_that_was_paid_once_must_be_possible_to_be_paid_again():
    game = Position(hand=["Torment of Hailfire"], mana=5, their_hand=["Island"])
    game.play("Torment of Hailfire", 3, 1)
    assert (game.names(Zone.GRAVEYARD, THEM), game.life(THEM)) == (["Island"], 14)


def test_a_target_that_the_effect_has_exiled_is_no_longer_in_the_graveyard():
    warden = "Greenwarden of Murasa"
    game = Position(battlefield=[warden], hand=["Murder"], mana=3)
    game.play("Murder", warden, 1)
    assert (game.names(Zone.EXILE), game.names(Zone.HAND)) == ([warden], [])
