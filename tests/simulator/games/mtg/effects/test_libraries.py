from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step, Type
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR, OGRE, ELF = creature("Bear", 2, 2), creature("Ogre", 3, 3), creature("Elf", 1, 1)


def top(game, count, player=ME):
    return game.names(Zone.LIBRARY, player)[::-1][:count]


def test_scrying_sends_some_to_the_bottom_and_orders_the_rest():
    scry = made_up("Scry", w.spell(w.scry(3)))
    game = Position(hand=[scry], library=[BEAR, OGRE, ELF])
    game.play("Scry", "Ogre", None, "Elf")
    assert top(game, 3) == ["Elf", "Bear", "Filler"]
    assert game.names(Zone.LIBRARY)[0] == "Ogre"


def test_cards_that_stay_in_their_library_change_no_zone():
    watcher = creature("Watcher", 1, 1, w.when(w.leaves(w.always, Zone.LIBRARY), w.gain_life(1)))
    game = Position(hand=["Ponder"], mana=1, battlefield=[watcher], library=[BEAR, OGRE, ELF])
    game.play("Ponder", "Elf", "Ogre", 0)
    assert (game.names(Zone.HAND), top(game, 2), game.life()) == (["Elf"], ["Ogre", "Bear"], 20)


def test_a_new_sentence_runs_though_the_one_before_is_declined():
    game = Position(hand=["Consider"], mana=1, library=[BEAR, OGRE])
    game.play("Consider", "Bear")
    assert (game.names(Zone.GRAVEYARD), game.names(Zone.HAND)) == (["Bear", "Consider"], ["Ogre"])


def test_the_first_card_put_back_from_the_hand_is_on_top():
    game = Position(hand=["Brainstorm"], mana=1, library=[BEAR, OGRE, ELF])
    game.play("Brainstorm", "Elf", "Bear")
    assert (game.names(Zone.HAND), top(game, 2)) == (["Ogre"], ["Elf", "Bear"])


def test_a_search_for_a_stated_quality_may_find_nothing():
    game = Position(battlefield=["Polluted Delta"], library=["Forest", "Island", "Swamp"])
    game.answer("Polluted Delta", None, None)
    assert sorted(game.options, key=str) == ["Island", None, "Swamp"]
    game.resolve("Swamp")
    assert (game.names(Zone.BATTLEFIELD), game.life()) == (["Swamp"], 19)


def test_a_search_for_any_card_must_find_one_and_puts_it_on_top_after_shuffling():
    game = Position(hand=["Vampiric Tutor"], mana=1, library=[BEAR, OGRE])
    game.answer("Vampiric Tutor", None, None)
    assert None not in game.options
    game.resolve("Ogre")
    assert (top(game, 1), game.life()) == (["Ogre"], 18)


def test_the_controller_of_the_exiled_creature_decides_and_searches():
    game = Position(
        hand=["Path to Exile"], mana=1, their_battlefield=[BEAR], their_library=["Forest"]
    )
    game.answer("Path to Exile", None, None)
    assert game.game.now.asked == THEM
    game.resolve(1, "Forest")
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Forest"]
    assert game.is_tapped("Forest")


def test_a_search_may_send_its_cards_to_two_zones():
    game = Position(hand=["Cultivate"], mana=3, library=["Forest", "Island"])
    game.play("Cultivate", "Forest", "Island", "Island")
    assert (game.names(Zone.BATTLEFIELD), game.names(Zone.HAND)) == (["Island"], ["Forest"])


def test_what_is_dug_up_enters_at_once_and_the_rest_go_to_the_bottom():
    greeter = creature("Greeter", 1, 1, w.when(w.enters(w.creature & w.another), w.gain_life(1)))
    game = Position(hand=["Collected Company"], mana=4, library=["Forest", BEAR, greeter, ELF])
    game.play("Collected Company", "Bear", "Greeter")
    assert (game.names(Zone.BATTLEFIELD), game.life()) == (["Bear", "Greeter"], 21)
    assert {"Forest", "Elf"} <= set(game.names(Zone.LIBRARY)[:4])


def test_the_rest_are_the_revealed_cards_that_were_not_taken():
    game = Position(hand=["Goblin Ringleader"], mana=4, library=[BEAR, "Mogg Fanatic", ELF, OGRE])
    game.play("Goblin Ringleader")
    assert game.names(Zone.HAND) == ["Mogg Fanatic"]
    assert set(game.names(Zone.LIBRARY)[:3]) == {"Bear", "Elf", "Ogre"}


def test_a_card_is_taken_for_one_of_its_types_only():
    golem = made_up("Golem", types=Type.ARTIFACT | Type.CREATURE, toughness=1)
    library = [golem, "Forest", "Opt", *["Island"] * 7]
    game = Position(hand=["Atraxa, Grand Unifier"], mana=7, library=library)
    game.play("Atraxa, Grand Unifier", "Forest", "Golem", "Opt")
    assert (game.names(Zone.HAND), top(game, 1)) == (["Forest", "Golem", "Opt"], ["Filler"])


def test_only_a_card_that_was_milled_this_way_is_taken():
    game = Position(hand=["Fallaji Archaeologist"], mana=2, graveyard=["Opt"], library=["Ponder"])
    game.answer("Fallaji Archaeologist", None, None, None, None)
    assert game.options == ["Ponder", None]
    game.resolve(None)
    assert game.size("Fallaji Archaeologist") == (1, 4)


def test_revealing_until_a_land_mills_a_library_without_one():
    game = Position(hand=["Balustrade Spy"], mana=4, their_library=[BEAR, "Forest", ELF])
    game.play("Balustrade Spy", "them")
    assert sorted(game.names(Zone.GRAVEYARD, THEM)) == ["Bear", "Forest"]
    game = Position(hand=["Balustrade Spy"], mana=4)
    game.play("Balustrade Spy", "me")
    assert (game.names(Zone.LIBRARY), len(game.names(Zone.GRAVEYARD))) == ([], 10)


def test_an_opponent_makes_the_piles_and_you_take_one():
    game = Position(hand=["Fact or Fiction"], mana=4, library=[BEAR, OGRE])
    game.answer("Fact or Fiction", None, None)
    assert game.game.now.asked == THEM
    game.resolve("Bear", "Ogre", None, 1)
    assert game.names(Zone.HAND) == ["Bear", "Ogre"]
    assert game.names(Zone.GRAVEYARD).count("Filler") == 3


def test_only_cards_drawn_this_turn_are_paid_for_or_put_back():
    game = Position(battlefield=["Sylvan Library"], hand=["Opt"], library=[BEAR, OGRE, ELF])
    game.pass_until(Step.DRAW)
    game.answer(None, None, 1)
    assert game.options == ["Bear", "Ogre", "Elf"]
    game.resolve("Ogre", "Elf", 1, 0)
    assert (game.names(Zone.HAND), top(game, 1), game.life()) == (
        ["Opt", "Bear", "Ogre"],
        ["Elf"],
        16,
    )


def test_manifesting_dread_puts_even_an_instant_onto_the_battlefield_face_down():
    game = Position(hand=[made_up("Dread", w.spell(w.manifest_dread))], library=["Opt", BEAR])
    game.play("Dread", "Opt")
    (manifested,) = (game.game.objects[it].traits for it in game.things(Zone.BATTLEFIELD))
    assert (manifested.types, manifested.power) == (Type.CREATURE, 2)
    assert game.names(Zone.GRAVEYARD) == ["Bear", "Dread"]
