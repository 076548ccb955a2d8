"""A resampled copy keeps what the asked player knows, and deals the rest again."""

from collections import Counter

from simulator.core.codes import Zone
from simulator.core.library import card_at
from simulator.core.resampling import resample
from simulator.games.mtg.codes import Step
from tests.simulator.games.mtg.positions import ME, THEM, Position

UNSEEN = {"their_hand": ["Opt"], "their_library": ["Shock"], "their_battlefield": ["Ornithopter"]}


def resampled(game, times):
    for _ in range(times):
        resample(game.game, game.game.chance)
        yield game


def test_each_unseen_card_is_as_likely_to_be_in_their_hand():
    game = Position(their_hand=["Opt"], their_library=["Shock", "Duress"], fillers=0)
    held = Counter(each.names(Zone.HAND, THEM)[0] for each in resampled(game, 900))
    assert len(held) == 3
    assert all(255 < times < 345 for times in held.values())


def test_a_card_that_was_returned_to_their_hand_stays_there():
    game = Position(hand=["Boomerang"], mana=2, **UNSEEN)
    game.play("Boomerang")
    hands = {tuple(each.names(Zone.HAND, THEM)) for each in resampled(game, 60)}
    assert hands == {(other, "Ornithopter") for other in ("Opt", "Shock", "Filler")}


def test_a_revealed_hand_stays_as_it_is():
    game = Position(hand=["Duress"], mana=1, their_hand=["Opt", "Shock", "Ornithopter"])
    game.play("Duress", "Shock")
    hands = {tuple(each.names(Zone.HAND, THEM)) for each in resampled(game, 20)}
    assert hands == {("Opt", "Ornithopter")}


def test_a_card_that_was_put_on_their_library_stays_on_top():
    game = Position(hand=["Time Ebb"], mana=3, **UNSEEN)
    game.play("Time Ebb")
    tops = {each.name(card_at(each.game, THEM, 0)) for each in resampled(game, 20)}
    assert tops == {"Ornithopter"}


def test_ones_own_library_is_unknown_but_for_what_one_has_looked_at():
    game = Position(hand=["Preordain"], mana=1, library=["Opt", "Shock", "Duress"])
    game.play("Preordain", None, "Opt")
    tops = [[e.name(card_at(e.game, ME, n)) for n in range(2)] for e in resampled(game, 40)]
    assert {first for first, _ in tops} == {"Shock"}
    assert {second for _, second in tops} == {"Duress", "Filler"}


def test_their_face_down_creature_may_be_any_unseen_card():
    game = Position(their_hand=["Exalted Angel", "Opt"], their_mana=3)
    game.pass_until(Step.FIRST_MAIN, THEM)
    game.play("Exalted Angel")
    game.answer(None)
    (it,) = game.things(Zone.BATTLEFIELD, THEM)
    cards = {game.game.objects[it].card for _ in resampled(game, 60)}
    assert {game.linker.definitions[card].name for card in cards} == {
        "Exalted Angel",
        "Opt",
        "Filler",
    }
