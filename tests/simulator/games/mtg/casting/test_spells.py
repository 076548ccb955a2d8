from simulator.core.codes import Zone
from simulator.games.mtg.codes import Step
from tests.simulator.games.mtg.cards import creature
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR = creature("Bear", 2, 2)


def answered(spell, response, *answers, **table):
    game = Position(hand=[spell], their_hand=[response], their_mana=5, **table)
    game.answer(getattr(spell, "name", spell), *answers, None, response)
    return game


def test_a_spell_is_countered_into_exile_unless_paid_for():
    game = answered(BEAR, "No More Lies")
    game.resolve()
    assert game.names(Zone.EXILE) == ["Bear"]
    game = answered(BEAR, "No More Lies", mana=3)
    game.resolve(1)
    assert game.names(Zone.BATTLEFIELD) == ["Bear"]


def test_a_countered_spell_goes_to_the_hand_or_library():
    for response, zone in (("Remand", Zone.HAND), ("Memory Lapse", Zone.LIBRARY)):
        game = answered(BEAR, response)
        game.resolve()
        assert game.names(zone)[-1] == "Bear"


def test_a_spell_that_cannot_be_countered_resolves():
    game = answered("Abrupt Decay", "Counterspell", mana=2, their_battlefield=[BEAR])
    game.resolve()
    assert game.names(Zone.BATTLEFIELD, THEM) == []


def test_an_ability_is_countered():
    game = Position(battlefield=["Mogg Fanatic"], their_hand=["Stifle"], their_mana=1)
    game.answer("Mogg Fanatic", "them", None, "Stifle")
    game.resolve()
    assert (game.life(THEM), game.names(Zone.GRAVEYARD)) == (20, ["Mogg Fanatic"])


def test_a_target_is_changed():
    game = answered("Lightning Bolt", "Misdirection", "them", mana=1)
    game.resolve()
    assert (game.life(), game.life(THEM)) == (17, 20)


def test_the_victim_copies_a_chain():
    game = Position(hand=["Chain Lightning"], mana=1, their_mana=2)
    game.play("Chain Lightning", "them", 1, 1, "me")
    assert (game.life(), game.life(THEM)) == (17, 17)


def test_exiled_cards_may_be_played_until_the_permission_ends():
    game = Position(hand=["Reckless Impulse"], mana=2, library=["Island", BEAR])
    game.play("Reckless Impulse")
    game.answer("Island")
    for is_offered in (True, False):
        game.pass_until(Step.UPKEEP, THEM)
        game.pass_until(Step.FIRST_MAIN, ME)
        assert ("Bear" in game.options) == is_offered


def test_an_opponents_card_is_cast_as_your_own():
    game = Position(battlefield=["Ragavan, Nimble Pilferer"], their_library=[BEAR])
    game.pass_until(Step.SECOND_MAIN, ME, "Ragavan, Nimble Pilferer")
    game.play("Bear")
    assert (game["Bear"].controller, game["Bear"].owner) == (ME, THEM)


def test_a_free_spell_has_no_x_and_no_other_alternative_cost():
    game = Position(battlefield=["Omniscience"], hand=["Mulldrifter", "Walking Ballista"])
    assert game.options.count("Mulldrifter") == 1
    game.play(("Walking Ballista", 1))
    assert game.names(Zone.GRAVEYARD) == ["Walking Ballista"]


def test_lands_are_played_from_the_graveyard_within_the_limit():
    game = Position(
        battlefield=["Crucible of Worlds", "Exploration"], graveyard=["Island"] * 3 + [BEAR]
    )
    game.answer("Island", "Island")
    assert game.options == [None]


def test_opponents_cast_only_when_they_could_cast_a_sorcery():
    game = Position(hand=["Opt", BEAR], mana=1, their_battlefield=["Teferi, Time Raveler"])
    assert "Opt" in game.options
    game.answer("Bear")
    assert game.options == [None]


def test_only_one_spell_is_cast_each_turn():
    game = Position(hand=[BEAR, BEAR, "Island"], their_battlefield=["Rule of Law"])
    game.play("Bear")
    assert game.options == ["Island", None]


def test_abilities_of_artifacts_cannot_be_activated():
    table = {"battlefield": ["Mishra's Bauble", "Lotus Petal"], "hand": ["Opt"]}
    assert {"Mishra's Bauble", "Opt"} <= set(Position(**table).options)
    assert Position(**table, their_battlefield=["Null Rod"]).options == [None]


def test_sorceries_are_cast_as_though_they_had_flash():
    game = Position(battlefield=["Teferi, Time Raveler"], hand=["Ponder", BEAR], mana=1)
    game.play("Teferi, Time Raveler")
    game.pass_until(Step.END)
    assert game.options == ["Ponder", None]


def test_nothing_answers_split_second():
    game = Position(hand=["Sudden Shock", "Opt"], battlefield=["Mogg Fanatic"], mana=3)
    game.answer("Sudden Shock", "them")
    assert game.options == [None]


def test_copies_of_cards_are_cast_and_leave_nothing_behind():
    game = Position(hand=["Mizzix's Mastery"], graveyard=["Lightning Bolt", "Shock"], mana=8)
    game.play(("Mizzix's Mastery", 1), "Shock", "them", 0)
    assert game.life(THEM) == 18
    assert sorted(game.names(Zone.EXILE)) == ["Lightning Bolt", "Mizzix's Mastery", "Shock"]


def test_x_counts_in_a_spells_mana_value():
    for x, is_countered in ((1, True), (2, False)):
        game = Position(hand=["Walking Ballista"], mana=4, their_hand=["Spell Snare"], their_mana=1)
        game.answer("Walking Ballista", x, None)
        assert ("Spell Snare" in game.options) == is_countered


def test_an_effect_lets_all_spells_be_cast_as_though_they_had_flash():
    game = Position(battlefield=["Emergence Zone"], hand=[BEAR], mana=1)
    game.play("Emergence Zone")
    game.pass_until(Step.END)
    assert game.options == ["Bear", None]
