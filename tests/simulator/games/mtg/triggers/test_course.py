import pytest

from simulator.core.codes import Status, Zone
from simulator.core.frames import start
from simulator.core.interpreter import run
from simulator.effects.tree import w
from simulator.games.mtg.codes import Procedure, Step, Type
from simulator.games.mtg.running.game import set_up
from tests.simulator.games.mtg.cards import creature, made_up
from tests.simulator.games.mtg.positions import ME, THEM, Position

BEAR = creature("Bear", 2, 2)
HERO = made_up("Hero", types=Type.CREATURE | Type.LEGENDARY, power=11, toughness=11)


def doing(effect):
    return made_up("Deed", w.spell(effect), types=Type.INSTANT)


def new_game(card=BEAR, *, idle=False, **settings):
    """From the start, with twenty of one card in each library."""
    position = Position(hand=[card])
    game = position.game
    row = game.objects[position.things(Zone.HAND)[0]].card
    for player in (ME,) if idle else (ME, THEM):
        game.setup.decks[player].count = 20
        for place in range(20):
            game.setup.decks[player].cards[place] = row
    game.setup.idle[THEM] = idle
    for name, value in settings.items():
        setattr(game.setup, name, value)
    start(game, set_up(game, 0, ME), game.program.procedures[Procedure.GAME])
    run(game)
    return position


@pytest.mark.parametrize(("free", "kept"), [(0, 5), (1, 6)])
def test_each_mulligan_that_is_not_free_costs_a_card(free, kept):
    game = new_game(free_mulligans=free)
    game.answer(0, 0, 1, 1)
    assert (len(game.names(Zone.HAND)), len(game.names(Zone.LIBRARY))) == (kept, 20 - kept)
    assert (game.game.magic.players[ME].mulligans, len(game.names(Zone.HAND, THEM))) == (2, 7)


def test_there_is_no_mulligan_from_no_cards():
    game = new_game()
    game.answer(*[0] * 7)
    assert (game.names(Zone.HAND), game.game.now.asked) == ([], THEM)


@pytest.mark.parametrize(("first_draws", "cards"), [(False, 7), (True, 8)])
def test_the_starting_player_skips_the_first_draw(first_draws, cards):
    game = new_game(first_draws=first_draws)
    game.answer(1, 1)
    game.pass_until(Step.FIRST_MAIN)
    assert len(game.names(Zone.HAND)) == cards


def test_a_card_begins_the_game_from_the_opening_hand():
    leyline = made_up(
        "Leyline", w.in_opening_hand(w.may(w.put_onto_battlefield(w.self))), types=Type.ENCHANTMENT
    )
    game = new_game(leyline, idle=True)
    game.answer(1, 1, 1, *[0] * 5)
    assert (game.names(Zone.BATTLEFIELD), game.game.now.turn) == (["Leyline"] * 2, 1)


def test_an_idle_seat_has_its_upkeep_but_never_draws_or_is_asked():
    game = new_game(
        creature("Clock", 1, 1, w.when(w.beginning_of(Step.UPKEEP), w.gain_life(1))), idle=True
    )
    game.answer(1)
    game.pass_until(Step.FIRST_MAIN)
    game.play("Clock")
    while game.game.now.turn < 3:
        assert game.game.now.asked == ME
        game.answer(None)
    assert (game.life(), game.game.now.over) == (21, False)


def test_the_latest_extra_turn_comes_first_and_the_order_then_goes_on():
    game = Position(hand=[doing(w.each_does(w.players, w.take_extra_turn))])
    game.play("Deed")
    actives = {}
    while game.game.now.turn < 6:
        actives[game.game.now.turn] = game.game.now.active
        game.answer(None)
    assert list(actives.values()) == [ME, THEM, ME, THEM, ME]


def test_an_additional_combat_has_its_own_main_phase():
    game = Position(hand=["Relentless Assault"], mana=4, battlefield=[BEAR])
    game.attack("Bear")
    game.finish_combat()
    game.play("Relentless Assault")
    game.attack("Bear")
    game.finish_combat()
    assert (game.life(THEM), game.game.now.turn) == (16, 1)


def test_a_skipped_untap_step_still_ends_summoning_sickness():
    game = Position(
        hand=[doing(w.tap(w.creature)), BEAR],
        their_battlefield=[
            made_up("Still", w.instead(w.beginning_of(Step.UNTAP)), types=Type.ENCHANTMENT)
        ],
    )
    game.play("Bear")
    game.play("Deed")
    game.pass_until(Step.UPKEEP, THEM)
    game.pass_until(Step.UPKEEP, ME)
    assert game["Bear"].status & (Status.TAPPED | Status.SICK) == Status.TAPPED


def test_a_player_chooses_what_untaps_within_a_limit():
    lands = ["Sulfur Falls", "Overgrown Tomb", "Forest"]
    game = Position(
        hand=[doing(w.tap(w.land))], battlefield=["Winter Moon"] * 2, their_battlefield=lands
    )
    game.play("Deed")
    game.pass_until(Step.UPKEEP, THEM, "Overgrown Tomb")
    assert [game.is_tapped(land) for land in lands] == [True, False, False]


def test_ending_the_turn_skips_the_end_step():
    clock = creature("Clock", 1, 1, w.when(w.beginning_of(Step.END), w.gain_life(1)))
    game = Position(hand=[doing(w.end_the_turn), BEAR], battlefield=[clock])
    game.answer("Bear", "Deed")
    game.resolve()
    assert (game.names(Zone.EXILE), game.life(), game.game.now.active) == (
        ["Bear", "Deed"],
        20,
        THEM,
    )


def test_a_trigger_in_the_cleanup_step_brings_another():
    thrift = creature("Thrift", 1, 1, w.triggers_once_a_turn(w.when(w.discarded, w.draw(2))))
    game = Position(hand=["Forest"] * 8, library=["Forest"] * 2, battlefield=[thrift])
    game.pass_until(Step.UPKEEP, THEM)
    assert (len(game.names(Zone.HAND)), len(game.names(Zone.GRAVEYARD))) == (7, 3)


def test_a_permanent_phases_out_with_its_aura_until_its_controllers_untap_step():
    game = Position(hand=["Rancor", doing(w.phase_out(w.creature))], mana=1, battlefield=[BEAR])
    game.play("Rancor")
    game.play("Deed")
    game.pass_until(Step.END, THEM)
    assert game.names(Zone.BATTLEFIELD) == []
    game.pass_until(Step.UPKEEP, ME)
    assert game.size("Bear") == (4, 2)


def test_what_phases_out_of_combat_is_not_blocked_in_its_next_one():  # CR 702.26b
    rogue = creature("Rogue", 2, 2, w.when(w.becomes_blocked, w.gain_life(1)))
    game = Position(
        hand=[doing(w.phase_out(w.attacking))], battlefield=[rogue], their_battlefield=[HERO]
    )
    game.attack("Rogue")
    game.block("Hero")
    game.resolve()
    game.play("Deed")
    game.pass_until(Step.FIRST_MAIN, ME)
    game.attack("Rogue")
    game.finish_combat()
    assert (game.life(), game.life(THEM)) == (21, 18)


def test_the_legend_rule_lets_its_controller_keep_one():
    game = Position(hand=[HERO], battlefield=[HERO], their_battlefield=[HERO])
    game.play("Hero", ("Hero", 1))
    assert (game.names(Zone.GRAVEYARD), game.names(Zone.GRAVEYARD, THEM)) == (["Hero"], [])
    assert game.game.objects[game.things(Zone.BATTLEFIELD)[0]].status & Status.SICK


def test_opposite_counters_cancel():
    both = w.do(w.put_counters(w.creature, "+1/+1", 3), w.put_counters(w.creature, "-1/-1"))
    game = Position(hand=[doing(both)], battlefield=[BEAR])
    game.play("Deed")
    assert (game.counters("Bear", "+1/+1"), game.counters("Bear", "-1/-1")) == (2, 0)


def test_a_player_who_cannot_lose_plays_on():
    angel = creature("Angel", 4, 4, w.cant_lose)
    game = Position(
        hand=[doing(w.lose_life(20)), "Lightning Bolt", "Lightning Bolt"],
        mana=2,
        battlefield=[angel],
    )
    game.play("Deed")
    game.play("Lightning Bolt", "Angel")
    assert not game.game.now.over
    game.play("Lightning Bolt", "Angel")
    assert game.game.now.seats[ME].lost


def test_a_loser_takes_their_cards_out_of_a_game_that_goes_on():
    game = Position(
        players=3,
        hand=[doing(w.as_player(w.each(w.creature), w.lose_game))],
        their_battlefield=[BEAR],
    )
    game.play("Deed")
    assert (game.game.now.over, game.game.piles[Zone.BATTLEFIELD].count) == (False, 0)
    game.pass_until(Step.UPKEEP, 3)
    assert game.game.now.turn == 2


@pytest.mark.parametrize(
    "effect", [w.destroy(w.creature), w.exile(w.creature), w.bounce(w.creature)]
)
@pytest.mark.parametrize("returns", [0, 1])
def test_a_commander_may_return_to_the_command_zone(effect, returns):
    game = Position(command=[HERO], hand=[doing(effect)])
    game.play("Hero")
    game.play("Deed", returns)
    assert game.names(Zone.COMMAND) == ["Hero"] * returns


def test_twenty_one_combat_damage_from_a_commander_loses():
    game = Position(command=[HERO], hand=[doing(w.each_does(w.players, w.gain_life(20)))])
    game.play("Hero")
    game.play("Deed")
    for _ in range(2):
        assert not game.game.now.over
        game.attack("Hero")
        game.finish_combat()
    assert (game.life(THEM), game.game.now.seats[THEM].lost) == (18, True)


def test_a_player_is_controlled_for_one_turn_and_then_takes_another():
    game = Position(hand=["Emrakul, the Promised End"], mana=13)
    game.play("Emrakul, the Promised End")
    turns = {}
    while game.game.now.turn < 5:
        turns[game.game.now.turn] = game.game.now.active, game.game.magic.master
        game.answer(None)
    assert list(turns.values()) == [(ME, 0), (THEM, ME), (THEM, 0), (ME, 0)]


def test_drawing_from_an_empty_library_loses_at_the_next_check():
    game = Position(hand=[doing(w.do(w.draw(11), w.gain_life(1)))])
    game.play("Deed")
    assert (game.life(), game.game.now.seats[ME].lost) == (21, True)
    assert game.game.magic.players[ME].decked


def test_only_the_newest_world_stays():
    old, new = (made_up(name, types=Type.ENCHANTMENT | Type.WORLD) for name in ("Old", "New"))
    game = Position(hand=[new], their_battlefield=[old])
    game.play("New")
    assert (game.names(Zone.BATTLEFIELD), game.names(Zone.GRAVEYARD, THEM)) == (["New"], ["Old"])
