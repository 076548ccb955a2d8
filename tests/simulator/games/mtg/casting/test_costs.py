from dataclasses import replace

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Step, Type
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR = creature("Bear", 2, 2)
OGRE = creature("Ogre", 3, 3)


def test_a_kicker_is_offered_only_if_it_can_be_paid():
    game = Position(hand=["Burst Lightning"] * 2, mana=6)
    game.play("Burst Lightning", 1, "them")
    game.play("Burst Lightning", "them")
    assert game.life(THEM) == 14


def test_a_kicker_that_alone_gives_a_target_must_be_paid():
    assert (
        "Tear Asunder"
        not in Position(hand=["Tear Asunder"], mana=3, their_battlefield=[BEAR]).options
    )
    game = Position(hand=["Tear Asunder"], mana=4, their_battlefield=[BEAR])
    game.play("Tear Asunder")
    assert game.names(Zone.EXILE, THEM) == ["Bear"]


def test_x_is_limited_by_the_life_that_it_costs():
    game = Position(hand=["Toxic Deluge"], mana=3, their_battlefield=[BEAR, OGRE])
    game.answer("Toxic Deluge")
    assert game.options == list(range(21))
    game.resolve(2)
    assert (game.life(), game.names(Zone.BATTLEFIELD, THEM)) == (18, ["Ogre"])


def test_x_is_offered_only_where_it_leaves_a_target():
    dear = replace(BEAR, cost=2)
    aimed = w.target(w.creature & (w.mana_value <= w.x))
    ray = made_up("Ray", w.spell(w.destroy(aimed)), cost="{X}")
    assert "Ray" not in Position(hand=[ray], mana=1, their_battlefield=[dear]).options
    game = Position(hand=[ray], mana=3, their_battlefield=[dear])
    game.answer("Ray")
    assert game.options == [2, 3]


def test_a_land_is_tapped_for_mana_and_then_sacrificed():
    game = Position(hand=["Crop Rotation"], battlefield=["Forest"], library=["Island"])
    game.play("Crop Rotation", "Island")
    assert (game.names(Zone.BATTLEFIELD), game.names(Zone.GRAVEYARD)[0]) == (["Island"], "Forest")


def test_what_must_be_sacrificed_for_mana_cannot_be_sacrificed_again():
    table = {"hand": ["Reckoner's Bargain"], "battlefield": ["Swamp", "Lotus Petal"]}
    assert "Reckoner's Bargain" not in Position(**table).options
    table["battlefield"].append(OGRE)
    game = Position(**table)
    game.play("Reckoner's Bargain")
    assert set(game.names(Zone.GRAVEYARD)) == {"Ogre", "Lotus Petal", "Reckoner's Bargain"}


def test_a_spell_knows_what_was_discarded_for_it():
    game = Position(hand=["Grab the Prize", "Island", OGRE], mana=2)
    game.play("Grab the Prize", "Ogre")
    assert game.life(THEM) == 18


def test_one_of_two_costs_is_paid():
    game = Position(hand=["Bitter Triumph", OGRE], mana=2, their_battlefield=[BEAR])
    game.play("Bitter Triumph", 2)
    assert (game.life(), game.names(Zone.HAND)) == (17, ["Ogre"])


def test_a_card_does_not_pay_for_itself_or_twice():
    for hand, is_offered in (([], False), (["Island"], False), (["Island", OGRE], True)):
        game = Position(hand=[BEAR, "Foil", *hand])
        game.answer("Bear")
        assert ("Foil" in game.options) == is_offered


def test_a_cost_takes_the_number_that_the_text_says():
    assert "Gush" not in Position(hand=["Gush"], battlefield=["Island"]).options
    game = Position(hand=["Gush"], battlefield=["Island", "Island"])
    game.play("Gush", "Island")
    assert game.names(Zone.HAND) == ["Island", "Island", "Filler", "Filler"]


def test_one_loyalty_ability_a_turn_and_none_that_is_too_dear():
    game = Position(battlefield=["Chandra, Torch of Defiance"])
    assert game.options.count("Chandra, Torch of Defiance") == 2
    game.play(("Chandra, Torch of Defiance", 0))
    assert (game.life(THEM), game.counters("Chandra, Torch of Defiance", "loyalty")) == (18, 5)
    assert game.options == [None]
    game.pass_until(Step.FIRST_MAIN, THEM)
    game.pass_until(Step.FIRST_MAIN, ME)
    assert game.options.count("Chandra, Torch of Defiance") == 2


def test_an_ability_is_used_only_once_each_turn():
    game = Position(battlefield=["Quirion Ranger", "Forest", "Forest"])
    game.play("Quirion Ranger", "Forest")
    assert "Quirion Ranger" not in game.options


def test_an_ability_costs_less_by_its_own_text():
    legend = made_up("Legend", types=Type.CREATURE | Type.LEGENDARY, toughness=1)
    table = {"hand": ["Otawara, Soaring City"], "mana": 3, "their_battlefield": [BEAR]}
    assert Position(**table).options.count("Otawara, Soaring City") == 1
    assert Position(**table, battlefield=[legend]).options.count("Otawara, Soaring City") == 2


def test_each_mode_of_a_spree_has_its_cost():
    assert Position(hand=["Three Steps Ahead"], mana=2).options == [None]
    game = Position(hand=["Three Steps Ahead"], mana=4, battlefield=[BEAR])
    game.play("Three Steps Ahead", 1)
    assert game.names(Zone.BATTLEFIELD) == ["Bear", "Bear"]


def test_escalate_is_paid_for_each_further_mode():
    game = Position(hand=["Collective Brutality", OGRE], mana=2, their_battlefield=[BEAR])
    game.play("Collective Brutality", 1, 2, 2)
    assert (game.life(), game.names(Zone.GRAVEYARD, THEM), game.names(Zone.HAND)) == (
        22,
        ["Bear"],
        [],
    )


def test_a_gift_is_given_only_if_promised():
    game = Position(hand=["Into the Flood Maw"] * 2, mana=2, their_battlefield=[BEAR, OGRE])
    game.play("Into the Flood Maw", 0, "Bear")
    game.play("Into the Flood Maw", 1)
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Fish"]


def test_a_cast_that_its_targets_make_unpayable_is_undone():
    guard = creature(
        "Guard", 1, 1, w.spells_also_cost(w.pay_life(30), w.exists(w.targets_of(w.it)))
    )
    game = Position(hand=["Lightning Bolt"], battlefield=["Mountain"], their_battlefield=[guard])
    game.answer("Lightning Bolt", "Guard")
    assert (game.names(Zone.HAND), game.names(Zone.STACK)) == (["Lightning Bolt"], [])
    assert (game.life(), game.is_tapped("Mountain"), game.options) == (20, False, [None])


def test_a_commander_costs_two_more_each_time():
    game = Position(command=["Ragavan, Nimble Pilferer"], hand=["Lightning Bolt"], mana=5)
    game.play("Ragavan, Nimble Pilferer")
    game.play("Lightning Bolt", "Ragavan, Nimble Pilferer", 1)
    assert game.options.count("Ragavan, Nimble Pilferer") == 1  # for three, but not dashed for four


def test_exiled_cards_pay_for_a_greater_x():
    hand = ["March of Otherworldly Light", "Rule of Law"]
    game = Position(hand=hand, mana=1, their_battlefield=["Grizzly Bears"])
    game.play("March of Otherworldly Light")
    assert (game.names(Zone.EXILE), game.names(Zone.EXILE, THEM)) == (
        ["Rule of Law"],
        ["Grizzly Bears"],
    )


def test_only_as_many_targets_are_offered_as_can_be_paid_for():
    game = Position(hand=["Solidarity of Heroes"], mana=4, battlefield=[BEAR, BEAR, OGRE])
    game.answer("Solidarity of Heroes", "Bear", "Ogre")
    assert game.names(Zone.STACK) == ["Solidarity of Heroes"]
    assert game.options == [None]
