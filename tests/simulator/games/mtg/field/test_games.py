"""Whole games on the grid."""

from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace

from base.errors import UserError
from simulator.core.codes import Kind
from simulator.core.objects import is_there
from simulator.engine.duels import outcomes
from simulator.engine.estimates import share_of
from simulator.engine.overlays import overlay
from simulator.games.mtg.codes import Act, Step
from simulator.games.mtg.field.rules.grid import distance
from simulator.games.mtg.field.state import Told
from tests.simulator.games.mtg.decks import todays_plans
from tests.simulator.games.mtg.field.battles import Battle, on_field
from tests.simulator.games.mtg.printed import (
    BEAR,
    BOLT,
    FOREST,
    MAGIC,
    MOUNTAIN,
    creature,
    plan_of,
)

BEASTS = plan_of(
    (FOREST, 14),
    (MOUNTAIN, 10),
    (BEAR, 14),
    (BOLT, 6),
    (creature("Giant", "{2}{G}{G}", "4/4"), 8),
    (creature("Drake", "{2}{R}", "2/2", "Flying"), 8),
)
WILD = {"terrain": 1, "scenery": 5, "piece_range": 3}


def decks():
    return [plan for plan in todays_plans().values() if plan.format == "mtg-casual"][::25]


def duel(plan, games):
    return outcomes(MAGIC.play(plan, 0, games))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_deck_against_itself_wins_its_share_of_the_decided_games(players):
    result = duel(on_field(*[BEASTS] * players, **WILD), 300)
    low, high = share_of(result["wins"], result["wins"] + result["losses"])["interval"]
    assert low - 0.02 < 1 / players < high + 0.02  # a 95% interval alone would fail 1 edit in 20


def test_the_policy_beats_a_random_legal_player():
    rates = [
        duel(on_field(deck, replace(deck, player="random")), 20)["win_rate"] for deck in decks()
    ]
    assert sum(rates) / len(rates) >= 0.85


def test_every_game_ends_and_is_counted():
    for first, second in pairwise(decks()):
        result = duel(on_field(first, replace(second, player="random"), second, **WILD), 3)
        assert result["wins"] + result["losses"] + result["draws"] == 3


def test_players_who_cannot_hurt_each_other_draw():
    idle = plan_of((FOREST, 100))
    assert duel(on_field(idle, idle), 2)["draws"] == 2


def test_results_do_not_depend_on_how_games_are_shared_out():
    plan = on_field(*decks()[:3], **WILD)
    assert MAGIC.play(plan, 0, 7) + MAGIC.play(plan, 7, 13) == MAGIC.play(plan, 0, 20)


def test_a_fifth_player_is_refused():
    with pytest.raises(UserError, match="3 at most"):
        MAGIC.check(on_field(*[BEASTS] * 5))


def test_a_replay_is_the_compiled_game_with_a_grid_for_each_line():
    plan = on_field(BEASTS, BEASTS, **WILD)
    replay = MAGIC.replay(plan, 1, boards=True)
    assert MAGIC.runner_for(plan).watch(1, lambda event: None) in MAGIC.play(plan, 1, 1).examples
    lines = [line for turn in replay.turns for line in turn.lines]
    assert {"Player's piece starts on F1.", "Opponent's piece starts on E10."} < set(
        lines
    )  # line 19
    assert len(msgspec.json.decode(msgspec.json.encode(replay.boards))) == len(lines)


def test_the_report_tells_of_the_field():
    plan = on_field(BEASTS, BEASTS)
    report = MAGIC.report(plan, MAGIC.play(plan, 0, 50), 0.0)
    assert report["field"]["piece_died"]["share"] >= report["duel"]["losses"] / 50 > 0
    assert "10 by 10" in {each.key: each for each in MAGIC.sections(report)}["field"].note


def test_no_card_is_made_or_lost_and_no_creature_moves_out_of_turn():
    runner = MAGIC.runner_for(on_field(replace(BEASTS, player="random"), BEASTS, **WILD))
    game, strides = overlay(runner.table), []

    def check(event):
        if event.what == Act.TURN_ENDS:
            things = game.objects[1 : game.now.made]
            assert sum(it.kind == Kind.CARD and is_there(it) for it in things) == 120
        elif event.what == Told.MOVES:
            mover = game.objects[event.card]
            assert (game.now.phase, mover.controller) == (
                Step.FIRST_MAIN,
                game.now.active,
            )  # line 37
            if mover.kind == Kind.PLAYER:
                strides.append(distance(game, event.amount, event.more[1]))

    runner.watch(0, check)
    assert max(strides) == WILD["piece_range"]


def test_no_choice_on_the_grid_changes_with_the_opponents_hand():
    def after_a_turn(held):
        battle = Battle([BEAR, BEAR], [BEAR, MOUNTAIN], their_hand=held, **WILD).turn()
        return battle.picture()

    assert after_a_turn([BOLT]) == after_a_turn([FOREST])
