import pytest

from base.errors import UserError
from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Color, Step, Type
from simulator.games.mtg.combat import keywords as kw
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import THEM, Position

BEAR = creature("Bear", 2, 2, subtypes=("Bear",))


def subtypes(game, name):
    bits = game[name].traits.subtypes
    return {each for place, each in enumerate(game.linker.subtypes) if bits >> place & 1}


def has(game, name, keyword):
    return bool(game[name].traits.keywords & keyword)


@pytest.mark.parametrize("order", [1, -1])
def test_an_effect_waits_for_one_that_takes_its_ability_away(order):
    game = Position(battlefield=["Urborg, Tomb of Yawgmoth", "Forest", "Blood Moon"][::order])
    assert subtypes(game, "Forest") == {"Forest"}
    assert subtypes(game, "Urborg, Tomb of Yawgmoth") == {"Mountain"}


def test_a_basic_land_type_brings_its_mana():
    game = Position(battlefield=["Urborg, Tomb of Yawgmoth"], hand=["Dark Ritual", "Shock"])
    assert game.options == ["Dark Ritual", None]


def test_a_land_whose_type_is_set_has_no_other_abilities_even_as_it_enters():
    game = Position(battlefield=["Blood Moon"], hand=["Hallowed Fountain", "Shock", "Ponder"])
    game.play("Hallowed Fountain")
    assert (game.life(), game.options) == (20, ["Shock", None])


@pytest.mark.parametrize(("order", "size"), [(1, (1, 1)), (-1, (4, 4))])
def test_an_effect_that_has_begun_outlasts_its_ability_and_the_later_one_wins(order, size):
    game = Position(battlefield=["Opalescence", "Humility"][::order])
    assert game.size("Humility") == size


def test_an_effect_keeps_its_objects_though_it_makes_them_stop_fitting():
    game = Position(battlefield=["March of the Machines", "Sol Ring"])
    assert game.size("Sol Ring") == (1, 1)


def test_a_lord_without_abilities_gives_nothing():
    game = Position(battlefield=["Goblin King", "Goblin Piledriver", "Humility"])
    assert game.size("Goblin Piledriver") == (1, 1)


def test_a_granted_static_ability_works():
    own = w.continuous(w.self, [w.gets(1, 1), w.gains(w.flying)])
    banner = made_up("Banner", w.continuous(w.creature, w.gains(own)), types=Type.ARTIFACT)
    game = Position(battlefield=[BEAR, banner])
    assert (game.size("Bear"), has(game, "Bear", kw.FLYING)) == ((3, 3), True)


def test_sizes_are_set_then_added_to_then_switched():
    effects = [w.switched, w.gets(1, 0), w.base_size(0, 4)]
    spell = made_up("Warp", w.spell(w.do(*(w.affect(w.creature, each) for each in effects))))
    game = Position(battlefield=[BEAR], hand=[spell])
    game.play("Warp")
    assert game.size("Bear") == (4, 1)


def test_a_resolving_effect_settles_its_objects_and_numbers():
    game = Position(battlefield=[BEAR], hand=["Overwhelming Stampede", "Grizzly Bears"], mana=7)
    game.play("Overwhelming Stampede")
    game.play("Grizzly Bears")
    assert (game.size("Bear"), game.size("Grizzly Bears")) == ((4, 4), (2, 2))


def test_an_effect_for_good_ends_with_its_objects():
    hex_ = made_up("Hex", w.spell(w.affect(w.creature, w.gets(1, 1))))
    game = Position(battlefield=[BEAR], hand=[hex_, "Murder"], mana=3)
    effects = game.game.piles[Zone.EFFECTS]
    before = effects.count
    game.play("Hex")
    assert effects.count == before + 1
    game.play("Murder")
    assert effects.count == before


def test_a_star_follows_the_game():
    game = Position(battlefield=["Tarmogoyf"], their_graveyard=["Forest"], hand=["Shock"], mana=1)
    assert game.size("Tarmogoyf") == (1, 2)
    game.play("Shock", "Tarmogoyf")  # the instant is in the graveyard before damage is checked
    assert game.size("Tarmogoyf") == (2, 3)


def test_a_condition_is_asked_all_the_time():
    game = Position(
        battlefield=["Nimble Mongoose"], graveyard=["Forest"] * 6, hand=["Shock"], mana=1
    )
    assert game.size("Nimble Mongoose") == (1, 1)
    game.play("Shock", "them")
    assert game.size("Nimble Mongoose") == (3, 3)


def test_an_ability_works_from_the_graveyard():
    game = Position(battlefield=[BEAR, "Island"], graveyard=["Wonder"])
    assert has(game, "Bear", kw.FLYING)
    assert not has(Position(battlefield=[BEAR, "Island", "Wonder"]), "Bear", kw.FLYING)


def test_a_land_becomes_a_creature_of_every_type_for_a_turn():
    game = Position(battlefield=["Mutavault", "Goblin King"], mana=1)
    game.play("Mutavault")
    assert game.size("Mutavault") == (3, 3)
    assert subtypes(game, "Mutavault") == {"Goblin"}
    assert game["Mutavault"].traits.types == Type.LAND | Type.CREATURE
    game.pass_until(Step.UPKEEP, THEM)
    assert game["Mutavault"].traits.types == Type.LAND


def test_changeling_and_devoid_are_part_of_the_card():
    game = Position(battlefield=["Changeling Outcast", "Goblin King", "Writhing Chrysalis"])
    assert game.size("Changeling Outcast") == (2, 2)
    assert game["Writhing Chrysalis"].traits.colors == 0


def test_a_stolen_creature_goes_back():
    game = Position(their_battlefield=[BEAR], hand=["Act of Treason"], mana=3)
    game.play("Act of Treason")
    game.attack("Bear")
    game.pass_until(Step.UPKEEP, THEM)
    assert (game.life(THEM), game.names(Zone.BATTLEFIELD, THEM)) == (18, ["Bear"])


def test_a_copy_enters_with_the_abilities_of_its_original():
    game = Position(their_battlefield=["Kitchen Finks", "Glorious Anthem"], hand=["Clone"], mana=4)
    game.play("Clone", 1)
    assert (game.names(Zone.BATTLEFIELD), game.life()) == (["Kitchen Finks"], 22)
    assert game.game.objects[game.things(Zone.BATTLEFIELD)[0]].traits.power == 3


def test_a_copy_enters_as_its_original_does():
    hydra = creature("Hydra", 1, 1, w.as_enters(w.put_counters(w.self, "+1/+1", 2)))
    game = Position(their_battlefield=[hydra], hand=["Clone"], mana=4)
    game.play("Clone", 1)
    assert game.game.objects[game.things(Zone.BATTLEFIELD)[0]].traits.power == 3


def test_a_copy_keeps_the_ability_that_made_it():
    game = Position(battlefield=["Thespian's Stage"], their_battlefield=["Forest", "Swamp"], mana=6)
    for now, next_ in [("Thespian's Stage", "Forest"), ("Forest", "Swamp"), ("Swamp", "Forest")]:
        game.play(now, next_)
        assert game.names(Zone.BATTLEFIELD) == [next_]
        game.pass_until(Step.UPKEEP, THEM)
        game.pass_until(Step.UPKEEP)


def test_a_chosen_type_is_kept():
    game = Position(battlefield=[BEAR, "Goblin Piledriver"], hand=["Engineered Plague"], mana=3)
    game.play("Engineered Plague", game.linker.subtypes.index("Bear") + 1)
    assert (game.size("Bear"), game.size("Goblin Piledriver")) == ((1, 1), (1, 2))


def test_a_land_is_the_chosen_type():
    game = Position(hand=["Multiversal Passage", "Shock", "Ponder"])
    game.play("Multiversal Passage", 1, Color.RED.bit_length())
    assert game.options == ["Shock", None]


def test_a_frozen_creature_misses_one_untap_step():
    game = Position(their_battlefield=[BEAR], hand=["Frost Lynx"], mana=3)
    game.play("Frost Lynx")
    game.pass_until(Step.UPKEEP, THEM)
    assert game.is_tapped("Bear")
    game.pass_until(Step.UPKEEP)
    game.pass_until(Step.UPKEEP, THEM)
    assert not game.is_tapped("Bear")


def test_an_enchantment_that_becomes_a_creature_is_nothing_else():
    game = Position(their_battlefield=["Hidden Gibbons"], hand=["Shock"], mana=1)
    game.play("Shock", "them")
    assert game["Hidden Gibbons"].traits.types == Type.CREATURE


def test_flash_on_a_condition_works_in_the_hand():
    game = Position(battlefield=["Sunscorched Desert"], hand=["Colossal Rattlewurm"], mana=4)
    game.pass_until(Step.END)
    assert "Colossal Rattlewurm" in game.options


def test_what_comes_back_as_an_enchantment_does_not_enter_as_a_creature():
    game = Position(battlefield=["Enduring Innocence", "Soul Warden"], hand=["Murder"], mana=3)
    game.play("Murder", "Enduring Innocence")
    game.pass_until(Step.UPKEEP, THEM)
    assert (game.life(), game["Enduring Innocence"].traits.types) == (20, Type.ENCHANTMENT)


def test_a_rule_of_combat_lasts_for_the_turn():
    game = Position(battlefield=["Roving Keep"], mana=7)
    game.play("Roving Keep")
    game.attack("Roving Keep")
    game.finish_combat()
    assert game.life(THEM) == 13


def test_a_keyword_under_a_condition_is_refused_and_not_dropped():
    with pytest.raises(UserError, match="cannot hold a keyword"):
        Position(battlefield=[creature("Bird", 1, 1, w.as_long_as(w.your_turn, w.flying))])
