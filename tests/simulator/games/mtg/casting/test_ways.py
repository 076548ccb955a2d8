from simulator.core.codes import Zone
from simulator.games.mtg.codes import Step, Type
from tests.simulator.games.mtg.cards import creature
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR = creature("Bear", 2, 2)


def next_main_phase(game):
    game.pass_until(Step.UPKEEP, THEM)
    game.pass_until(Step.FIRST_MAIN, ME)


def test_flashback_exiles_the_card_even_if_it_is_countered():
    game = Position(
        graveyard=["Lava Dart"], battlefield=["Mountain"], their_hand=["Counterspell"], their_mana=2
    )
    game.answer("Lava Dart", "them", None, "Counterspell")
    game.resolve()
    assert (game.names(Zone.EXILE), game.life(THEM)) == (["Lava Dart"], 20)


def test_flashback_that_is_given_costs_the_mana_cost():
    game = Position(hand=["Snapcaster Mage"], graveyard=["Lightning Bolt"], mana=3)
    game.play("Snapcaster Mage")
    game.play("Lightning Bolt", "them")
    assert (game.names(Zone.EXILE), game.life(THEM)) == (["Lightning Bolt"], 17)


def test_an_evoked_creature_enters_and_is_sacrificed():
    game = Position(hand=["Mulldrifter"], mana=3)
    game.play("Mulldrifter")
    assert (game.names(Zone.GRAVEYARD), len(game.names(Zone.HAND))) == (["Mulldrifter"], 2)


def test_a_warped_card_is_exiled_and_cast_on_a_later_turn():
    game = Position(hand=["Quantum Riddler"], mana=7)
    game.play(("Quantum Riddler", 1))
    next_main_phase(game)
    assert game.names(Zone.EXILE) == ["Quantum Riddler"]
    assert game.options.count("Quantum Riddler") == 1
    game.play("Quantum Riddler")
    assert game.names(Zone.BATTLEFIELD) == ["Quantum Riddler"]


def test_a_dashed_creature_returns():
    game = Position(hand=["Ragavan, Nimble Pilferer"], mana=2)
    game.play(("Ragavan, Nimble Pilferer", 1))
    game.pass_until(Step.UPKEEP, THEM)
    assert game.names(Zone.HAND) == ["Ragavan, Nimble Pilferer"]


def test_madness_is_cast_or_goes_to_the_graveyard():
    game = Position(hand=["Fiery Temper"] * 2, battlefield=["Putrid Imp"], mana=1)
    game.play("Putrid Imp", 0)
    assert game.names(Zone.GRAVEYARD) == ["Fiery Temper"]
    game.play("Putrid Imp", "Fiery Temper", "them")
    assert (game.life(THEM), game.names(Zone.EXILE)) == (17, [])


def test_a_plotted_card_is_free_on_a_later_turn():
    game = Position(hand=["Slickshot Show-Off"], mana=2)
    game.answer(("Slickshot Show-Off", 1))
    assert (game.names(Zone.EXILE), game.options) == (["Slickshot Show-Off"], [None])
    next_main_phase(game)
    game.play("Slickshot Show-Off")
    assert game.names(Zone.BATTLEFIELD) == ["Slickshot Show-Off"]


def test_a_card_with_no_mana_cost_is_suspended_and_then_cast():
    game = Position(hand=["Lotus Bloom"])
    assert game.options == ["Lotus Bloom", None]
    game.answer("Lotus Bloom")
    for _ in range(2):
        next_main_phase(game)
    game.pass_until(Step.UPKEEP, THEM)
    game.pass_until(Step.UPKEEP, ME)
    game.resolve("Lotus Bloom")
    assert game.names(Zone.BATTLEFIELD) == ["Lotus Bloom"]


def test_rebound_casts_it_once_more():
    game = Position(hand=["Staggershock"], mana=3)
    game.play("Staggershock", "them")
    game.pass_until(Step.UPKEEP, THEM)
    game.pass_until(Step.UPKEEP, ME)
    game.resolve("Staggershock", "them")
    assert (game.life(THEM), game.names(Zone.GRAVEYARD)) == (16, ["Staggershock"])


def test_buyback_returns_it():
    game = Position(hand=["Whispers of the Muse"], mana=6)
    game.play("Whispers of the Muse", 1)
    assert game.names(Zone.HAND) == ["Filler", "Whispers of the Muse"]


def test_cascade_casts_the_first_cheaper_spell():
    game = Position(
        hand=["Bloodbraid Elf"],
        mana=4,
        library=["Island", "Force of Will", "Lightning Bolt", "Forest"],
    )
    game.play("Bloodbraid Elf", "Lightning Bolt", "them")
    library = game.names(Zone.LIBRARY)
    assert (game.life(THEM), library[-1], set(library[:2])) == (
        17,
        "Forest",
        {"Island", "Force of Will"},
    )


def test_storm_copies_it_for_each_earlier_spell():
    game = Position(hand=[BEAR, BEAR, "Grapeshot"], mana=2)
    game.play("Bear")
    game.play("Bear")
    game.play("Grapeshot", "them", "them", "me")
    assert (game.life(), game.life(THEM)) == (19, 18)


def test_overload_has_no_targets():
    game = Position(hand=["Cyclonic Rift"], mana=7, their_battlefield=[BEAR, "Slippery Bogle"])
    game.play(("Cyclonic Rift", 1))
    assert game.names(Zone.BATTLEFIELD, THEM) == []


def test_a_spliced_card_stays_in_the_hand():
    game = Position(hand=["Lava Spike", "Glacial Ray"], mana=3, their_battlefield=[BEAR])
    game.play("Lava Spike", 1, "them", "Bear")
    assert (game.life(THEM), game.names(Zone.GRAVEYARD, THEM)) == (17, ["Bear"])
    assert game.names(Zone.HAND) == ["Glacial Ray"]


def test_a_bestowed_aura_becomes_a_creature():
    game = Position(hand=["Springheart Nantuko", "Lightning Bolt"], mana=3, battlefield=[BEAR])
    game.play(("Springheart Nantuko", 1))
    assert (game.size("Bear"), game["Springheart Nantuko"].traits.types) == (
        (3, 3),
        Type.ENCHANTMENT,
    )
    game.play("Lightning Bolt", "Bear")
    assert game["Springheart Nantuko"].traits.types & Type.CREATURE


def test_a_bestowed_spell_whose_target_is_gone_resolves_as_a_creature():
    game = Position(hand=["Springheart Nantuko", "Lightning Bolt"], mana=3, battlefield=[BEAR])
    game.answer(("Springheart Nantuko", 1))
    game.play("Lightning Bolt", "Bear")
    assert game["Springheart Nantuko"].traits.types & Type.CREATURE


def test_an_impending_permanent_is_no_creature_yet():
    game = Position(hand=["Overlord of the Mistmoors"], mana=4)
    game.play("Overlord of the Mistmoors")
    game.pass_until(Step.UPKEEP, THEM)
    assert game["Overlord of the Mistmoors"].traits.types == Type.ENCHANTMENT
    assert game.counters("Overlord of the Mistmoors", "time") == 3


def test_a_ninja_that_is_a_creature_by_its_loyalty_enters_attacking():
    game = Position(hand=["Kaito, Bane of Nightmares"], battlefield=[BEAR], mana=3)
    game.attack("Bear")
    game.pass_until(Step.DECLARE_BLOCKERS, ME)
    game.play("Kaito, Bane of Nightmares")
    game.finish_combat()
    assert game.life(THEM) == 17


def test_a_ninja_takes_the_place_of_an_unblocked_attacker():
    game = Position(hand=["Ninja of the Deep Hours"], battlefield=[BEAR], mana=2)
    game.pass_until(Step.DECLARE_ATTACKERS, ME)
    game.answer("Bear")
    assert game.options == [None]
    game.pass_until(Step.DECLARE_BLOCKERS, ME)
    game.play("Ninja of the Deep Hours")
    game.pass_until(Step.SECOND_MAIN, ME, 0)
    assert (game.life(THEM), game.names(Zone.HAND)) == (18, ["Bear"])


def test_typecycling_finds_a_land():
    game = Position(hand=["Lórien Revealed"], mana=1, library=["Forest", "Island"])
    game.play("Lórien Revealed", "Island")
    assert (game.names(Zone.HAND), game.names(Zone.GRAVEYARD)) == (["Island"], ["Lórien Revealed"])


def test_escape_exiles_cards_of_enough_types():
    assert Position(graveyard=["Nethergoyf", BEAR, "Island", "Opt"], mana=3).options == [None]
    game = Position(graveyard=["Nethergoyf", BEAR, "Island", "Opt", "Ponder"], mana=3)
    game.play("Nethergoyf", "Bear", "Island", "Opt")
    assert len(game.names(Zone.EXILE)) == 4


def test_harmonize_taps_a_creature_to_cost_less():
    assert Position(graveyard=["Winternight Stories"], mana=3).options == [None]
    game = Position(graveyard=["Winternight Stories"], battlefield=[BEAR], mana=3)
    game.answer("Winternight Stories")
    assert (game.is_tapped("Bear"), game.names(Zone.STACK)) == (True, ["Winternight Stories"])


def test_encore_makes_a_token_for_each_opponent():
    game = Position(graveyard=["Impulsive Pilferer"], mana=4, players=3)
    game.play("Impulsive Pilferer")
    assert game.names(Zone.BATTLEFIELD) == ["Impulsive Pilferer"] * 2


def test_an_adventurer_is_cast_from_exile_as_the_creature_alone():
    game = Position(hand=["Bonecrusher Giant"], mana=5)
    game.play(("Bonecrusher Giant", 1), "them")
    assert (game.life(THEM), game.options) == (18, ["Bonecrusher Giant", None])
    game.play("Bonecrusher Giant")
    assert game.size("Bonecrusher Giant") == (4, 3)


def test_an_omen_is_shuffled_in():
    game = Position(hand=["Sagu Wildling"], mana=1, library=["Forest"])
    game.play("Sagu Wildling", "Forest")
    assert "Sagu Wildling" in game.names(Zone.LIBRARY)


def test_either_face_of_a_modal_card_is_played():
    game = Position(hand=["Riverglide Pathway"] * 2)
    game.answer(("Riverglide Pathway", 1))
    assert (game.names(Zone.BATTLEFIELD), game.options) == (["Lavaglide Pathway"], [None])


def test_a_split_card_is_one_half_only_on_the_stack():
    game = Position(hand=["Fire // Ice"], mana=2, their_battlefield=[BEAR])
    assert game.game.objects[game.things(Zone.HAND)[0]].traits.cost == 4
    game.answer(("Fire // Ice", 1))
    assert game.names(Zone.STACK) == ["Ice"]
    game.resolve()
    assert (game.is_tapped("Bear"), game.names(Zone.GRAVEYARD)) == (True, ["Fire // Ice"])


def test_the_doors_of_a_room_unlock_one_at_a_time():
    game = Position(hand=["Roaring Furnace", BEAR, BEAR], mana=7, their_battlefield=[BEAR])
    game.play(("Roaring Furnace // Steaming Sauna", 1))
    assert (game["Steaming Sauna"].traits.cost, game.names(Zone.GRAVEYARD, THEM)) == (5, [])
    game.play("Steaming Sauna")
    assert game["Roaring Furnace // Steaming Sauna"].traits.cost == 7
    assert game.names(Zone.GRAVEYARD, THEM) == ["Bear"]


def test_a_prepared_spell_is_cast_once():
    game = Position(hand=["Emeritus of Ideation"], mana=7)
    game.play("Emeritus of Ideation")
    game.play("Ancestral Recall", "me")
    assert (len(game.names(Zone.HAND)), game.options, game.names(Zone.GRAVEYARD)) == (3, [None], [])


def test_a_morph_is_cast_face_down_and_turned_up():
    game = Position(hand=["Exalted Angel"], mana=7)
    game.play(("Exalted Angel", 1))
    assert game.size("") == (2, 2)
    game.answer("")
    assert game.size("Exalted Angel") == (4, 5)


def test_escape_that_is_given_adds_to_the_mana_cost():
    game = Position(battlefield=["Underworld Breach"], graveyard=["Shock", *["Island"] * 3], mana=1)
    game.play("Shock", "them", "Island", "Island")
    assert (game.life(THEM), game.names(Zone.GRAVEYARD), game.options) == (18, ["Shock"], [None])


def test_both_halves_of_a_fused_spell_have_their_own_targets():
    game = Position(hand=["Wear // Tear"], mana=3, their_battlefield=["Null Rod", "Rule of Law"])
    game.play(("Wear // Tear", 2))
    assert game.names(Zone.BATTLEFIELD, THEM) == []


def test_only_the_first_card_drawn_is_a_miracle():
    game = Position(hand=["Divination"], library=["Thunderous Wrath"] * 2, mana=5)
    game.play("Divination", "Thunderous Wrath", "them")
    assert (game.life(THEM), game.names(Zone.HAND)) == (15, ["Thunderous Wrath"])


def test_a_sneaked_creature_enters_attacking():
    game = Position(hand=["Dark Leo & Shredder"], battlefield=[BEAR], mana=2)
    game.pass_until(Step.DECLARE_BLOCKERS, ME, "Bear")
    game.play("Dark Leo & Shredder")
    game.pass_until(Step.SECOND_MAIN, ME)
    assert (game.life(THEM), game.names(Zone.HAND)) == (19, ["Bear"])
