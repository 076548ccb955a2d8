import pytest

from simulator.core.codes import Zone
from simulator.effects.tree import w
from simulator.games.mtg.codes import Question, Step, Type
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR = creature("Bear", 2, 2)
WRATH = made_up("Wrath", w.spell(w.destroy(w.creature)))
STUDY = made_up("Study", w.spell(w.draw(2)), types=Type.INSTANT)
UNSUMMON = made_up("Unsummon", w.spell(w.bounce(w.target(w.creature))), types=Type.INSTANT)
TWINS = made_up("Twins", w.spell(w.create(w.creature_token("Twin", 1, 1), 2)))


def test_one_or_more_triggers_once_and_only_once_each_turn():
    game = Position(hand=[TWINS, TWINS], battlefield=["Enduring Innocence"])
    game.play("Twins")
    game.play("Twins")
    assert game.names(Zone.HAND) == ["Filler"]


def test_a_dies_trigger_looks_back_at_what_it_was():
    game = Position(hand=[WRATH], battlefield=["Enduring Innocence"])
    game.play("Wrath")
    assert game["Enduring Innocence"].traits.types == Type.ENCHANTMENT


def test_an_enters_trigger_does_not_follow_its_source_to_another_zone():
    fickle = creature("Fickle", 1, 1, w.when(w.enters, w.exile(w.self)))
    game = Position(hand=[fickle, UNSUMMON])
    game.answer("Fickle", None, None, "Unsummon")
    game.resolve()
    assert game.names(Zone.HAND) == ["Fickle"]


def test_the_third_card_drawn_triggers_from_the_graveyard():
    game = Position(hand=[STUDY, STUDY], graveyard=["Sneaky Snacker"])
    game.play("Study")
    assert game.names(Zone.BATTLEFIELD) == []
    game.play("Study")
    assert game.is_tapped("Sneaky Snacker")


def test_only_the_first_draw_of_a_draw_step_is_excepted():
    game = Position(battlefield=["Orcish Bowmasters"], their_hand=[STUDY])
    game.pass_until(Step.DRAW, THEM)
    assert game.names(Zone.STACK) == []
    game.answer("Study")
    game.resolve("them", "them")
    assert game.life(THEM) == 18


def test_an_intervening_if_is_checked_again_on_resolving():
    lonely = creature("Lonely", 1, 1, w.when(w.enters, w.gain_life(3), w.count(w.creature) >= 2))
    game = Position(hand=[lonely, UNSUMMON], battlefield=[BEAR])
    game.answer("Lonely", None, None)
    assert game.names(Zone.STACK) == ["Lonely"]
    game.play("Unsummon", "Bear")
    assert game.life() == 20


def test_a_card_triggers_on_reaching_the_graveyard_from_anywhere():
    game = Position(hand=[made_up("Mill", w.spell(w.mill(2)))], library=["Emrakul, the Aeons Torn"])
    game.play("Mill")
    assert (game.names(Zone.GRAVEYARD), len(game.names(Zone.LIBRARY))) == ([], 12)


def test_a_token_is_no_card_put_into_a_graveyard():
    game = Position(
        hand=["Moonshadow", TWINS, BEAR, made_up("Cull", w.spell(w.destroy(w.token)))], mana=1
    )
    game.play("Moonshadow")
    game.play("Twins")
    game.play("Cull")
    assert game.counters("Moonshadow", "-1/-1") == 6


def test_a_cycled_card_triggers_from_where_it_went():
    goblin = creature("Goblin", 1, 1, subtypes=("Goblin",))
    game = Position(
        hand=["Gempalm Incinerator"], mana=2, battlefield=[goblin], their_battlefield=[BEAR]
    )
    game.play("Gempalm Incinerator", "Bear", 1)
    assert (game["Bear"].damage, game.names(Zone.HAND)) == (1, ["Filler"])


def test_a_state_trigger_waits_for_its_state():
    thaw = made_up("Thaw", w.spell(w.remove_counters(w.land, "ice", 10)))
    game = Position(hand=["Dark Depths", thaw])
    game.play("Dark Depths")
    assert game.counters("Dark Depths", "ice") == 10
    game.play("Thaw")
    assert game.names(Zone.BATTLEFIELD) == ["Marit Lage"]


@pytest.mark.parametrize(("first_on_stack", "life"), [("Doubler", 42), ("Adder", 41)])
def test_a_player_orders_their_triggers(first_on_stack, life):
    doubler = creature("Doubler", 1, 1, w.when(w.cast, w.gain_life(w.of(w.you, w.life))))
    adder = creature("Adder", 1, 1, w.when(w.cast, w.gain_life(1)))
    game = Position(hand=[BEAR], battlefield=[doubler, adder], orders_triggers=True)
    game.answer("Bear")
    assert game.game.now.question == Question.ORDER_TRIGGERS
    game.resolve(first_on_stack)
    assert game.life() == life


def test_the_active_players_triggers_resolve_last():
    game = Position(
        hand=[BEAR], battlefield=["Essence Warden"], their_battlefield=["Essence Warden"]
    )
    game.answer("Bear", None, None, None, None)
    assert (game.life(ME), game.life(THEM)) == (20, 21)


def test_an_ability_triggers_an_additional_time():
    game = Position(hand=[BEAR], battlefield=["Panharmonicon", "Essence Warden"])
    game.play("Bear")
    assert game.life() == 22


def test_a_delayed_trigger_finds_what_its_ability_exiled():
    game = Position(hand=["Flickerwisp"], mana=3, their_battlefield=[BEAR])
    game.play("Flickerwisp")
    assert game.names(Zone.EXILE, THEM) == ["Bear"]
    game.pass_until(Step.UPKEEP, THEM)
    assert game.names(Zone.BATTLEFIELD, THEM) == ["Bear"]


def test_a_delayed_trigger_triggers_once():
    game = Position(battlefield=["Mishra's Bauble"])
    game.play("Mishra's Bauble", "me")
    game.pass_until(Step.UPKEEP, ME)
    game.resolve()
    assert game.names(Zone.HAND) == ["Filler"]


def test_an_earthbent_land_returns_when_it_dies_on_a_later_turn():
    game = Position(hand=["Badgermole Cub", WRATH], mana=2, battlefield=["Forest"])
    game.play("Badgermole Cub")
    game.pass_until(Step.FIRST_MAIN, THEM)
    game.pass_until(Step.FIRST_MAIN, ME)
    game.play("Wrath")
    assert game.is_tapped("Forest")
    assert not game["Forest"].traits.types & Type.CREATURE


def test_an_emblem_lasts_for_the_game():
    game = Position(
        hand=[made_up("Ultimate", w.spell(w.emblem(w.when(w.draws, w.gain_life(1))))), STUDY]
    )
    game.play("Ultimate")
    game.pass_until(Step.FIRST_MAIN, THEM)
    game.pass_until(Step.FIRST_MAIN, ME)
    game.play("Study")
    assert game.life() == 23


def test_a_saga_tells_its_chapters_and_is_then_sacrificed():
    chapters = w.chapter(1, w.gain_life(1)), w.chapter(2, w.gain_life(10))
    game = Position(hand=[made_up("Tale", *chapters, types=Type.ENCHANTMENT, subtypes=("Saga",))])
    game.play("Tale")
    game.pass_until(Step.FIRST_MAIN, THEM)
    game.pass_until(Step.FIRST_MAIN, ME)
    assert (game.life(), game.names(Zone.BATTLEFIELD)) == (21, ["Tale"])
    game.resolve()
    assert (game.life(), game.names(Zone.GRAVEYARD)) == (31, ["Tale"])


def test_a_saga_promises_a_counter_and_returns_transformed():
    game = Position(hand=["Kumano Faces Kakkazan", BEAR, BEAR], mana=1)
    game.play("Kumano Faces Kakkazan")
    assert (game.life(THEM), game.counters("Kumano Faces Kakkazan", "lore")) == (19, 1)
    for _ in range(2):
        game.pass_until(Step.FIRST_MAIN, THEM)
        game.pass_until(Step.FIRST_MAIN, ME)
        game.resolve()
        game.play("Bear")
    assert [game.game.objects[it].traits.power for it in game.things(Zone.BATTLEFIELD)] == [3, 2, 2]
    assert game.counters("Etching of Kumano", "lore") == 0


def test_a_class_gains_its_levels_in_order():
    game = Position(battlefield=["Stormchaser's Talent"], graveyard=[STUDY], mana=10)
    game.play("Stormchaser's Talent")
    game.play("Study")
    assert game.names(Zone.BATTLEFIELD) == ["Stormchaser's Talent"]
    game.play("Stormchaser's Talent")
    assert "Stormchaser's Talent" not in game.options


def test_a_case_gains_its_ability_when_it_is_solved():
    blank = made_up("Blank", types=Type.INSTANT)
    game = Position(battlefield=["Case of the Ransacked Lab"], hand=[blank] * 5)
    for _ in range(4):
        game.play("Blank")
    game.pass_until(Step.UPKEEP, THEM)
    assert game.names(Zone.HAND) == ["Blank"]
    game.answer(None)
    game.play("Blank")
    assert game.names(Zone.HAND) == ["Filler"]


def test_a_delayed_trigger_sacrifices_only_the_tokens_of_its_own_ability():
    game = Position(hand=[TWINS], battlefield=["Voice of Victory"])
    game.play("Twins")
    game.attack("Voice of Victory")
    game.pass_until(Step.UPKEEP, THEM)
    assert (game.names(Zone.BATTLEFIELD), game.life(THEM)) == (
        ["Voice of Victory", "Twin", "Twin"],
        17,
    )


def test_a_delayed_trigger_lasts_for_the_turn():
    game = Position(hand=["Full Throttle"], mana=6, battlefield=[BEAR])
    game.play("Full Throttle")
    for _ in range(3):
        game.attack("Bear")
    game.pass_until(Step.END, THEM)
    assert (game.life(THEM), game.is_tapped("Bear")) == (14, True)


def test_targeting_an_opponents_permanent_is_a_crime():
    outlaw = creature("Outlaw", 1, 1, w.when(w.crime, w.gain_life(1)))
    game = Position(
        hand=[UNSUMMON] * 2, battlefield=[outlaw, BEAR], their_battlefield=["Essence Warden"]
    )
    game.play("Unsummon", "Bear")
    game.play("Unsummon", "Essence Warden")
    assert game.life() == 21


def test_a_trigger_speaks_of_the_creature_that_was_targeted():
    game = Position(battlefield=["Pawpatch Recruit", BEAR], their_hand=[UNSUMMON])
    game.answer(None)
    game.play("Unsummon", "Bear")
    assert game.size("Pawpatch Recruit") == (3, 2)
