import pytest

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import THEM, Position

BEAR = creature("Bear", 2, 2)
STUDY = made_up("Study", w.spell(w.draw(2)))
WRATH = made_up("Wrath", w.spell(w.destroy(w.creature)))


@pytest.mark.parametrize(
    ("land", "others", "is_tapped"),
    [
        ("Concealed Courtyard", ["Forest"] * 2, False),
        ("Concealed Courtyard", ["Forest"] * 3, True),
        ("Sulfur Falls", ["Forest"], True),
        ("Sulfur Falls", ["Island"], False),
        ("Den of the Bugbear", ["Forest"], False),
        ("Den of the Bugbear", ["Forest"] * 2, True),
        ("Underground Mortuary", ["Spelunking"], False),
    ],
)
def test_a_land_enters_tapped_or_not(land, others, is_tapped):
    game = Position(hand=[land], battlefield=others)
    game.answer(land)
    assert game.is_tapped(land) == is_tapped


@pytest.mark.parametrize(("pays", "life"), [(1, 18), (0, 20)])
def test_life_is_paid_as_a_land_enters(pays, life):
    game = Position(hand=["Overgrown Tomb"])
    game.play("Overgrown Tomb", pays)
    assert (game.life(), game.is_tapped("Overgrown Tomb")) == (life, not pays)


def test_only_an_opponents_creatures_enter_tapped():
    game = Position(hand=[BEAR], their_battlefield=["Authority of the Consuls"])
    game.play("Bear")
    assert (game.is_tapped("Bear"), game.is_tapped("Authority of the Consuls")) == (True, False)


def test_what_is_turned_away_never_enters():
    watcher = creature(
        "Watcher", 1, 1, w.when([w.enters(w.artifact), w.dies(w.artifact)], w.gain_life(1))
    )
    game = Position(hand=["Mox Diamond"], battlefield=[watcher])
    game.play("Mox Diamond")
    assert (game.names(Zone.GRAVEYARD), game.life()) == (["Mox Diamond"], 20)


def test_what_is_exiled_instead_does_not_die():
    mourner = creature("Mourner", 1, 1, w.when(w.dies(w.creature), w.gain_life(1)))
    game = Position(hand=["Fanged Flames"], mana=2, battlefield=[mourner], their_battlefield=[BEAR])
    game.play("Fanged Flames", "Bear")
    assert (game.names(Zone.EXILE, THEM), game.life()) == (["Bear"], 20)


def test_an_instruction_to_draw_is_changed_once():
    game = Position(hand=[STUDY], battlefield=["Quantum Riddler"])
    game.play("Study")
    assert game.names(Zone.HAND) == ["Filler"] * 3


def test_each_draw_may_be_dredged_or_not():
    game = Position(hand=[STUDY], graveyard=["Life from the Loam"])
    game.play("Study", 0, 1)
    assert game.names(Zone.HAND) == ["Filler", "Life from the Loam"]
    assert len(game.names(Zone.LIBRARY)) == 6


def test_tokens_are_doubled_and_life_is_not_gained():
    gift = made_up("Gift", w.spell(w.do(w.create(w.treasure), w.gain_life(3))))
    game = Position(hand=[gift], battlefield=["Elspeth, Storm Slayer", "Sulfuric Vortex"])
    game.play("Gift")
    assert (game.names(Zone.BATTLEFIELD).count("Treasure"), game.life()) == (2, 20)


def test_a_planeswalker_enters_with_its_loyalty():
    game = Position(hand=["Elspeth, Storm Slayer"], mana=5)
    game.play("Elspeth, Storm Slayer")
    assert game.counters("Elspeth, Storm Slayer", "loyalty") == 5


def _marking(kind):
    return made_up("Mark", w.spell(w.do(w.tap(w.creature), w.put_counters(w.creature, kind))))


def test_a_stun_counter_is_removed_in_place_of_untapping():
    game = Position(hand=[_marking("stun")], their_battlefield=[BEAR])
    game.play("Mark")
    game.pass_until(Step.UPKEEP, THEM)
    assert (game.is_tapped("Bear"), game.counters("Bear", "stun")) == (True, 0)


def test_a_finality_counter_exiles():
    game = Position(hand=[_marking("finality"), WRATH], battlefield=[BEAR])
    game.play("Mark")
    game.play("Wrath")
    assert game.names(Zone.EXILE) == ["Bear"]


def test_a_shield_counter_saves_once():
    game = Position(hand=[_marking("shield"), WRATH, WRATH], battlefield=[BEAR])
    game.play("Mark")
    game.play("Wrath")
    assert game.names(Zone.BATTLEFIELD) == ["Bear"]
    game.play("Wrath")
    assert game.names(Zone.BATTLEFIELD) == []


def test_a_card_is_exiled_instead_with_a_counter():
    game = Position(
        hand=["Lightning Bolt"], mana=1, battlefield=["Dauthi Voidwalker"], their_battlefield=[BEAR]
    )
    game.play("Lightning Bolt", "Bear")
    (exiled,) = game.things(Zone.EXILE, THEM)
    assert (game.game.objects[exiled].counters[0], game.names(Zone.GRAVEYARD)) == (
        1,
        ["Lightning Bolt"],
    )


def test_what_enters_as_a_copy_of_a_planeswalker_has_its_loyalty():
    double = creature("Double", 0, 0, w.as_enters(w.become_copy(w.each(w.planeswalker))))
    game = Position(hand=[double], their_battlefield=["Elspeth, Storm Slayer"])
    game.play("Double")
    (copy,) = game.things(Zone.BATTLEFIELD)
    assert game.game.objects[copy].counters[0] == 5
