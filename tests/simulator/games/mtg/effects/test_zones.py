from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step, Type
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR, OGRE, ELF = creature("Bear", 2, 2), creature("Ogre", 3, 3), creature("Elf", 1, 1)

SHATTER = made_up("Shatter", w.spell(w.destroy(w.enchantment)), types=Type.INSTANT)


def test_what_is_exiled_until_this_leaves_returns_without_the_stack():
    game = Position(hand=["Seam Rip", SHATTER], mana=1, their_battlefield=[BEAR])
    game.play("Seam Rip")
    assert game.names(Zone.EXILE, THEM) == ["Bear"]
    game.answer("Shatter", None, None)
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Bear"]


def test_nothing_is_exiled_until_something_that_has_left_already():
    game = Position(hand=["Seam Rip", SHATTER], mana=1, their_battlefield=[BEAR])
    game.answer("Seam Rip", None, None)
    game.play("Shatter")
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Bear"]


def test_two_linked_triggers_exile_for_good_if_the_second_resolves_first():
    game = Position(hand=["Journey to Nowhere", SHATTER], mana=2, their_battlefield=[BEAR])
    game.answer("Journey to Nowhere", None, None)
    game.play("Shatter")
    assert game.names(Zone.EXILE, THEM) == ["Bear"]
    game = Position(hand=["Journey to Nowhere", SHATTER], mana=2, their_battlefield=[BEAR])
    game.play("Journey to Nowhere")
    game.play("Shatter")
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Bear"]


def test_the_owner_of_the_exiled_card_gets_a_token_of_its_size():
    wrath = made_up("Wrath", w.spell(w.destroy(w.creature)))
    game = Position(
        hand=["Skyclave Apparition", wrath], mana=3, their_battlefield=["Goblin Ringleader"]
    )
    game.play("Skyclave Apparition", "Goblin Ringleader")
    game.play("Wrath")
    assert (game.names(Zone.BATTLEFIELD, THEM), game.size("Illusion")) == (["Illusion"], (4, 4))


def test_a_card_returns_under_your_control_and_keeps_its_owner():
    game = Position(hand=["Reanimate"], mana=1, their_graveyard=["Mogg Fanatic"])
    game.play("Reanimate")
    assert (game["Mogg Fanatic"].controller, game["Mogg Fanatic"].owner, game.life()) == (
        ME,
        THEM,
        19,
    )


def test_a_permanent_has_the_counters_that_it_returns_with_as_it_enters():
    weighing = w.when(w.enters(w.creature & (w.power <= 1)), w.gain_life(5))
    game = Position(
        hand=["Persist"], mana=2, graveyard=[BEAR], battlefield=[creature("Scales", 2, 2, weighing)]
    )
    game.play("Persist")
    assert (game.size("Bear"), game.life()) == ((1, 1), 25)


def test_the_top_creature_card_of_a_graveyard_is_no_choice():
    game = Position(hand=["Shallow Grave"], mana=2, graveyard=[BEAR, OGRE, "Forest"])
    game.play("Shallow Grave")
    assert game.names(Zone.BATTLEFIELD) == ["Ogre"]
    game.pass_until(Step.UPKEEP, THEM)
    assert game.names(Zone.EXILE) == ["Ogre"]


def test_a_token_that_is_exiled_does_not_return():
    summon = made_up("Summon", w.spell(w.create(w.creature_token("Cat", 1, 1))))
    game = Position(hand=[summon, "Ephemerate"], mana=1)
    game.play("Summon")
    game.play("Ephemerate")
    assert game.names(Zone.BATTLEFIELD) == []


def test_a_treasure_pays_for_a_spell():
    game = Position(hand=[made_up("Loot", w.spell(w.create(w.treasure))), "Opt"])
    game.play("Loot")
    game.play("Opt", None)
    assert (game.names(Zone.BATTLEFIELD), game.names(Zone.HAND)) == ([], ["Filler"])


def test_a_token_has_the_ability_that_its_text_quotes():
    game = Position(hand=["Malevolent Rumble", made_up("Trinket", cost="{1}")], mana=2)
    game.play("Malevolent Rumble", None)
    assert game.size("Eldrazi Spawn") == (0, 1)
    game.play("Trinket")
    assert game.names(Zone.BATTLEFIELD) == []


def test_a_newer_role_takes_the_place_of_the_older():
    game = Position(hand=["Monstrous Rage", "Monstrous Rage"], mana=2, battlefield=[BEAR])
    game.play("Monstrous Rage")
    game.play("Monstrous Rage")
    game.pass_until(Step.UPKEEP, THEM)
    assert (game.size("Bear"), game.names(Zone.BATTLEFIELD)) == ((3, 3), ["Bear", "Monster"])


def test_a_copy_has_its_exceptions_beneath_other_effects():
    anthem = made_up("Anthem", w.continuous(w.creature, w.base_size(5, 5)), types=Type.ENCHANTMENT)
    small = w.affect(w.those("entering"), w.as_printed(w.base_size(1, 1)))
    copying = made_up("Copy", w.spell(w.enter_with(w.create_copy(w.creature), small)))
    game = Position(hand=[copying, SHATTER], battlefield=[anthem, OGRE])
    game.play("Copy")
    copy = game.game.objects[game.things(Zone.BATTLEFIELD)[-1]]
    assert copy.traits.power == 5
    game.play("Shatter")
    assert (game.size("Ogre"), copy.traits.power) == ((3, 3), 1)


def test_amassing_twice_grows_one_army():
    amass = made_up("Amass", w.spell(w.amass("Orc", 2)))
    game = Position(hand=[amass, amass])
    game.play("Amass")
    game.play("Amass")
    assert (game.names(Zone.BATTLEFIELD), game.size("Orc Army")) == (["Orc Army"], (4, 4))


def test_exploring_takes_a_land_or_else_gives_a_counter():
    explore = made_up("Explore", w.spell(w.explore(w.target(w.creature))))
    game = Position(hand=[explore, explore], battlefield=[BEAR], library=["Forest", ELF])
    game.play("Explore")
    game.play("Explore", 1)
    assert (game.names(Zone.HAND), game.size("Bear")) == (["Forest"], (3, 3))
    assert "Elf" in game.names(Zone.GRAVEYARD)


def test_conniving_gives_a_counter_only_for_a_nonland_card():
    connive = made_up("Connive", w.spell(w.connive(w.target(w.creature), 2)))
    game = Position(hand=[connive], battlefield=[BEAR], library=["Forest", ELF])
    game.play("Connive", "Forest")
    assert game.size("Bear") == (3, 3)


def test_counters_on_each_creature_are_counted_before_the_first_is_put():
    game = Position(battlefield=["Ouroboroid", BEAR])
    game.pass_until(Step.SECOND_MAIN)
    assert (game.size("Ouroboroid"), game.size("Bear")) == ((2, 4), (3, 3))


def test_a_hexproof_counter_gives_hexproof():
    shielded = creature("Shielded", 1, 1, w.as_enters(w.put_counters(w.self, "hexproof")))
    murder = made_up("Murder", w.spell(w.destroy(w.target(w.creature))), types=Type.INSTANT)
    game = Position(hand=[shielded], their_hand=[murder], battlefield=[BEAR, ELF])
    game.play("Shielded")
    game.answer(None, "Murder")
    assert game.options == ["Bear", "Elf"]


def test_an_incubator_keeps_its_counters_when_it_transforms():
    game = Position(hand=[made_up("Incubate", w.spell(w.incubate(3)))], mana=2)
    game.play("Incubate")
    game.play("Incubator")
    assert game.size("Phyrexian") == (3, 3)


def test_bolster_puts_counters_on_the_least_tough():
    game = Position(hand=["Dromoka's Gift"], mana=5, battlefield=[OGRE, BEAR])
    game.play("Dromoka's Gift")
    assert (game.size("Bear"), game.size("Ogre")) == ((6, 6), (3, 3))
