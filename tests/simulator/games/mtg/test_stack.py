from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step, Type
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import THEM, Position

BEAR = creature("Bear", 2, 2)
GROWTH = made_up(
    "Growth",
    w.spell(w.affect(w.target(w.creature), w.gets(3, 3), w.end_of_turn)),
    types=Type.INSTANT,
)
WRATH = made_up("Wrath", w.spell(w.destroy(w.creature)))


def test_a_spell_resolves_and_goes_to_the_graveyard():
    game = Position(hand=["Lightning Bolt"], mana=1, their_battlefield=[BEAR])
    game.play("Lightning Bolt", "Bear")
    assert game.names(Zone.GRAVEYARD) == ["Lightning Bolt"]
    assert game.names(Zone.GRAVEYARD, THEM) == ["Bear"]


def test_a_response_resolves_first_and_wears_off_with_the_damage():
    game = Position(hand=["Lightning Bolt"], mana=1, their_battlefield=[BEAR], their_hand=[GROWTH])
    game.answer("Lightning Bolt", "Bear", None, "Growth")
    game.resolve()
    assert (game.size("Bear"), game["Bear"].damage) == ((5, 5), 3)
    game.pass_until(Step.UPKEEP, THEM)
    assert (game.size("Bear"), game["Bear"].damage) == ((2, 2), 0)


def test_a_creature_sees_all_that_die_with_it():
    artist = creature("Artist", 0, 1, w.when(w.dies(w.creature), w.gain_life(1)))
    game = Position(hand=[WRATH], battlefield=[BEAR, artist, BEAR], their_battlefield=[BEAR])
    game.play("Wrath")
    assert game.life() == 24


def test_only_the_chosen_mode_has_a_target():
    charm = made_up("Charm", w.spell(w.modes(w.destroy(w.target(w.creature)), w.gain_life(3))))
    game = Position(hand=[charm, charm], battlefield=[BEAR], their_battlefield=[BEAR])
    game.play("Charm", 2)
    game.play("Charm", 1, ("Bear", 1))
    assert (game.life(), game.names(Zone.GRAVEYARD, THEM)) == (23, ["Bear"])


def test_a_permanent_enters_with_its_counters_before_anything_triggers():
    hydra = creature(
        "Hydra",
        0,
        0,
        w.as_enters(w.put_counters(w.self, "+1/+1", 2)),
        w.when(w.enters, w.gain_life(w.of(w.self, w.power))),
    )
    game = Position(hand=[hydra])
    game.play("Hydra")
    assert (game.size("Hydra"), game.life()) == ((2, 2), 22)
