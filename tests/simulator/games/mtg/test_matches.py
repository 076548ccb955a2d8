"""Matches of three games: who starts, which cards are played, and what is counted."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from base.errors import UserError
from decks.decklist import Zone
from simulator.engine.matches.playing import later_games, result_of
from simulator.engine.matches.sideboarding import sided, swaps_of
from simulator.engine.plan import PlanCard
from simulator.engine.running import run
from simulator.engine.tally import Tally
from tests.simulator.games.mtg.printed import BEAR, BLANK, FOREST, MAGIC, creature, plan_of

DRAGON = creature("Dragon", "{G}", "10/10", "Flying")
DUD = creature("Dud", "{98}", "1/1")


def deck(*sideboard, **changes):
    lines = tuple(PlanCard(card, count, Zone.SIDE) for card, count in sideboard)
    return plan_of((FOREST, 24), (BEAR, 28), (BLANK, 8), sideboard=lines, **changes)


def match(one, other, **changes):
    return replace(one, against=(other,), best_of=3, **changes)


@pytest.mark.parametrize(
    ("number", "results", "starters", "result"),
    [
        (0, ["won", "won"], [1], "won"),
        (1, ["lost", "lost"], [0], "lost"),
        (0, ["lost", "won", "lost"], [0, 1], "lost"),
        (1, ["drawn", "lost", "won"], [1, 0], "drawn"),
        (0, ["won", "drawn", "drawn"], [1, 1], "won"),
    ],
)
def test_the_loser_starts_the_next_game_until_one_has_two_wins(number, results, starters, result):
    played = []

    def play(game):
        played.append(game)
        return results[len(played)]

    assert later_games(number, results[0], play) == results[1:]
    assert [game % 2 for game in played] == starters
    assert result_of(results) == result


def test_no_two_games_of_any_matches_share_a_shuffle():
    played = list(range(50))
    for number in range(50):
        later_games(number, "drawn", lambda game: played.append(game) or "drawn")
    assert len(set(played)) == 150


def test_the_cards_that_go_out_join_the_sideboard():
    after = sided(deck((DRAGON, 3)), {"Dragon": 2, "Blank": -2})
    main, side = (
        {each.card.name: each.count for each in part} for part in (after.cards, after.sideboard)
    )
    assert main == {"Forest": 24, "Bear": 28, "Blank": 6, "Dragon": 2}
    assert side == {"Dragon": 1, "Blank": 2}


def test_a_plan_is_followed_from_the_second_game_on():
    plan = match(deck((DRAGON, 8), swaps={"Dragon": 8, "Blank": -8}), deck(), games=100)
    report = run(MAGIC, plan)
    assert report["duel"]["wins"] + report["duel"]["losses"] + report["duel"]["draws"] == 100
    single = run(MAGIC, replace(plan, best_of=1, swaps=None))
    assert (report["match"]["first_games"], report["kept"]) == (single["duel"], single["kept"])
    assert report["match"]["later_games"]["win_rate"] > 0.8 > single["duel"]["win_rate"]
    assert report["match"]["sideboarding"][0] == {
        "deck": "Test",
        "found": False,
        "in": [{"name": "Dragon", "count": 8, "modelled": True}],
        "out": [{"name": "Blank", "count": 8, "modelled": True}],
    }
    for result, example in report["examples"].items():
        replay = MAGIC.replay(plan, example["game"], boards=True)
        assert replay.result == result
        assert len(replay.boards) == sum(len(turn.lines) for turn in replay.turns)
        assert not any("Dragon" in str(t.lines) for t in replay.turns if "Game 1" in t.heading)


def test_in_a_replay_the_loser_is_seen_to_start():
    hopeless = plan_of((FOREST, 24), (BLANK, 36))
    for number in range(2):
        turns = MAGIC.replay(match(hopeless, deck()), number).turns
        starts = [
            after.seat for before, after in pairwise(turns) if after.number > before.number == 0
        ]
        assert starts == [number, 0]


def test_a_plan_that_is_found_trades_the_worst_cards_for_the_best():
    plan = match(deck(), deck((DRAGON, 4), (DUD, 4)))
    own, theirs = swaps_of(MAGIC, plan)
    assert own == {}
    assert (theirs["Dragon"], sum(theirs.values())) == (4, 0)
    assert theirs["Blank"] <= -4
    assert theirs.keys() <= {"Dragon", "Dud", "Blank"}


def test_any_number_of_workers_counts_the_same_matches():
    plan = match(deck((DRAGON, 1), swaps={"Dragon": 1, "Bear": -1}), deck(), games=31)
    one, three = (run(MAGIC, plan, workers) | {"seconds": 0} for workers in (1, 3))
    assert one == three
    assert MAGIC.play(plan, 0, 0) == Tally()


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (deck(best_of=3), "against one other deck"),
        (replace(match(deck(), deck()), best_of=5), "not of 5"),
        (replace(match(deck(), deck()), format="mtg-horde"), "of the same kind"),
        (deck(swaps={}), "best of 3 only"),
    ],
)
def test_what_is_no_match_is_refused(plan, cause):
    with pytest.raises(UserError, match=cause):
        MAGIC.check(plan)
