from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Color, Step, Type
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import THEM, Position

BEAR, OX = creature("Bear", 2, 2), creature("Ox", 3, 3)


def test_an_aura_enters_on_its_target_and_dies_with_it():
    game = Position(battlefield=[BEAR, OX], hand=["Holy Strength", "Murder"], mana=4)
    game.play("Holy Strength", "Ox")
    assert (game.size("Ox"), game.size("Bear")) == ((4, 5), (2, 2))
    game.play("Murder", "Ox")
    assert game.names(Zone.GRAVEYARD) == ["Ox", "Murder", "Holy Strength"]


def test_an_aura_that_is_not_cast_does_not_target():
    game = Position(
        battlefield=[BEAR, "Nimble Mongoose"],
        graveyard=["Holy Strength"],
        hand=["Replenish"],
        mana=4,
    )
    game.play("Replenish", "Nimble Mongoose")
    assert game.size("Nimble Mongoose") == (2, 3)


def test_control_lasts_as_long_as_the_aura():
    game = Position(their_battlefield=[BEAR], hand=["Control Magic", "Disenchant"], mana=6)
    game.play("Control Magic")
    assert game.names(Zone.BATTLEFIELD, THEM) == []
    game.play("Disenchant")
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Bear"]


def test_an_aura_follows_the_card_that_it_brings_back():
    game = Position(their_graveyard=[OX], hand=["Animate Dead", "Disenchant"], mana=4)
    game.play("Animate Dead")
    assert (game.names(Zone.BATTLEFIELD), game.size("Ox")) == (["Animate Dead", "Ox"], (2, 3))
    game.play("Disenchant")
    assert game.names(Zone.GRAVEYARD, THEM) == ["Ox"]


def test_equipment_moves_and_outlives_its_bearer():
    game = Position(battlefield=[BEAR, OX, "Bonesplitter"], hand=["Murder"], mana=5)
    game.play("Bonesplitter", "Bear")
    game.play("Bonesplitter", "Ox")
    assert (game.size("Bear"), game.size("Ox")) == ((2, 2), (5, 3))
    game.play("Murder", "Ox")
    assert game["Bonesplitter"].host == 0


def test_reconfigured_equipment_is_no_creature():
    game = Position(battlefield=[BEAR, "Lion Sash"], mana=2)
    game.play("Lion Sash")
    assert (game.name(game["Lion Sash"].host), game["Lion Sash"].traits.types) == (
        "Bear",
        Type.ARTIFACT,
    )


def test_a_crew_needs_power_enough():
    assert Position(battlefield=[OX, "Esika's Chariot"]).options == [None]
    game = Position(battlefield=[BEAR, OX, creature("Cub", 1, 1), "Esika's Chariot"])
    game.play("Esika's Chariot", "Cub", "Ox")
    assert [game.is_tapped(each) for each in ("Bear", "Ox", "Cub")] == [False, True, True]
    assert game["Esika's Chariot"].traits.types & Type.CREATURE


def test_hexproof_stops_only_opponents_and_shroud_all():
    guarded = ["Slippery Bogle", "Nimble Mongoose"]
    game = Position(battlefield=guarded, their_battlefield=guarded, hand=["Shock"], mana=1)
    game.answer("Shock")
    assert game.options == ["me", "them", "Slippery Bogle"]


def test_hexproof_from_a_colour_covers_a_player():
    ward = w.continuous(w.you, w.gains(w.hexproof_from(w.of_color(Color.RED))))
    charm = made_up("Charm", ward, types=Type.ENCHANTMENT)
    game = Position(battlefield=[charm, BEAR], their_battlefield=[charm], hand=["Shock"], mana=1)
    game.answer("Shock")
    assert game.options == ["me", "Bear"]


def test_protection_sheds_auras_and_each_choice_is_kept():
    game = Position(
        battlefield=[BEAR], hand=["Holy Strength", *["Gods Willing"] * 2, "Shock"], mana=4
    )
    game.play("Holy Strength")
    game.play("Gods Willing", Color.RED.bit_length(), None)
    assert game.size("Bear") == (3, 4)
    game.play("Gods Willing", Color.WHITE.bit_length(), None)
    assert game.size("Bear") == (2, 2)
    game.answer("Shock")
    assert game.options == ["me", "them"]


def test_protection_from_everything_stops_damage_until_your_next_turn():
    game = Position(hand=["The One Ring"], their_battlefield=[OX], mana=4)
    game.play("The One Ring")
    game.pass_until(Step.FIRST_MAIN, THEM)
    game.attack("Ox")
    game.pass_until(Step.FIRST_MAIN)
    assert game.life() == 20
    game.pass_until(Step.FIRST_MAIN, THEM)
    game.attack("Ox")
    game.finish_combat()
    assert game.life() == 17


def test_protection_from_spells_leaves_a_spell_without_a_target():
    game = Position(their_battlefield=["Emrakul, the Aeons Torn"], hand=["Murder"], mana=3)
    assert game.options == [None]


def test_a_living_weapon_keeps_its_germ_alive():
    game = Position(hand=["Flayer Husk"], mana=1)
    game.play("Flayer Husk")
    assert game.size("Phyrexian Germ") == (1, 1)


def test_a_mount_is_saddled_for_one_turn():
    game = Position(battlefield=["Gilded Ghoda", BEAR])
    game.play("Gilded Ghoda")
    for _ in range(2):
        game.attack("Gilded Ghoda")
        game.pass_until(Step.FIRST_MAIN)
    assert game.names(Zone.BATTLEFIELD).count("Treasure") == 1


def test_a_spacecraft_is_stationed_by_power():
    game = Position(battlefield=["Extinguisher Battleship", BEAR, OX])
    game.play("Extinguisher Battleship", "Ox")
    assert not game["Extinguisher Battleship"].traits.types & Type.CREATURE
    game.play("Extinguisher Battleship")
    assert game["Extinguisher Battleship"].traits.types == Type.ARTIFACT | Type.CREATURE
