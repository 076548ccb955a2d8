import json
from pathlib import Path

import msgspec
import pytest

import decks
from decks.files import read_deck
from decks.formats import FORMATS
from simulator.engine.plan import Plan
from simulator.games.heroes import Heroes, state
from tests.realdata import practice_catalogue
from tests.simulator.games.heroes.cards import creature, mirror, plan_of, spell
from tests.simulator.games.heroes.test_games import practice_plan

SIMULATION = Heroes()
SAMPLES = sorted((Path(decks.__file__).parent / "samples" / "heroes").glob("*.txt"))


def sample(path):
    deck = read_deck(path.read_bytes(), FORMATS["heroes"], practice_catalogue("heroes")).deck
    return Plan.of(deck, FORMATS["heroes"])


def report(plan, games):
    return SIMULATION.report(plan, SIMULATION.play(plan, 0, games), 0.0)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_deck_against_itself_wins_as_often_as_it_loses(path):
    result = report(mirror(sample(path)), 2000)
    assert abs(result["duel"]["wins"] - result["duel"]["losses"]) < 3 * 2000**0.5
    assert SIMULATION.sections(json.loads(json.dumps(result))) == SIMULATION.sections(result)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_the_policy_beats_a_random_player_at_least_85_times_in_100(path):
    assert report(mirror(sample(path), player="random"), 1000)["duel"]["interval"][0] > 0.85


def test_a_game_that_nobody_wins_in_60_turns_is_a_draw():
    assert report(mirror(plan_of(*[creature(99, 1)] * 99)), 4)["duel"]["draws"] == 4


def test_when_both_heroes_fall_at_once_it_is_a_draw():
    event = creature(0, 0, "В конце вашего хода ранить каждого героя на 25.")
    plan = mirror(plan_of(*[event] * 40, keep=()), player="random")
    assert report(plan, 20)["duel"]["draws"] == 20


def test_the_second_player_draws_first_and_so_runs_out_first():
    """Lines 158 and 188 of the rules text."""
    duel = report(mirror(plan_of(*[spell(99, "")] * 10)), 10)["duel"]
    assert (duel["first"]["wins"], duel["second"]["losses"]) == (5, 5)


@pytest.mark.parametrize("game", range(2))
def test_no_card_is_made_or_lost_at_any_moment(game):
    runner = SIMULATION.runner_for(
        mirror(practice_plan(), player="random" if game == 1 else "quick")
    )
    checks = []

    def count(event):
        for me in (runner.table.seats[0], runner.table.seats[1]):
            cards = [me.board[place].card for place in range(1, me.in_play)]
            cards += [
                row for it in (me.deck, me.hand, me.graveyard) for row in it.cards[: it.count]
            ]
            checks.append(sorted(cards) == sorted(me.deck.listed.cards[: me.deck.listed.count]))

    runner.watch(game, count)
    assert all(checks)
    assert len(checks) > 100


class EnoughSeenError(Exception):
    pass


def seat_0s_turn(turn, swaps):
    """Its events up to any that shows a hidden card, with those swapped as the turn begins."""
    runner, events = SIMULATION.runner_for(mirror(sample(SAMPLES[1]))), []

    def watch(event):
        if (event.turn, event.seat) != (turn, 0):
            if events:
                raise EnoughSeenError
            return
        if len(events) > 1 and event.what == state.DRAWS:
            raise EnoughSeenError
        events.append(event)
        if swaps and event.what == state.DRAWS:
            me, foe = runner.table.seats[0], runner.table.seats[1]
            hand, deck = foe.hand.cards[: foe.hand.count], foe.deck.cards[: foe.hand.count]
            hand[:], deck[:] = deck.copy(), hand.copy()
            me.deck.cards[: me.deck.count] = me.deck.cards[: me.deck.count][::-1].copy()

    with pytest.raises(EnoughSeenError):
        runner.watch(1, watch)
    return events


@pytest.mark.parametrize("turn", [3, 5])
def test_no_choice_changes_when_the_hidden_cards_are_swapped(turn):
    events = seat_0s_turn(turn, swaps=False)
    assert len(events) > 2
    assert seat_0s_turn(turn, swaps=True) == events


def test_a_replays_last_board_shows_the_fallen_hero():
    for plan in (sample(SAMPLES[1]), mirror(sample(SAMPLES[1]), player="random")):
        replay = SIMULATION.replay(plan, 0, boards=True)
        assert len(replay.boards) == sum(len(turn.lines) for turn in replay.turns)
        assert (replay.result, replay.boards[-1].sides[1].figures[0]) == ("won", ("Life", 0))
        assert msgspec.json.encode(replay)
