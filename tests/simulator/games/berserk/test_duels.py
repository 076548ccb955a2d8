import json
from functools import reduce
from operator import add
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from simulator.engine.plan import Plan
from simulator.engine.state import MOST_CARDS
from simulator.engine.tally import Tally
from simulator.games.berserk import Berserk, state
from simulator.games.berserk.codes import event
from tests.decks.squads.cards import BERSERK, card, listed, real_cards, real_decks
from tests.realdata import practice_catalogue, real_catalogue

SIMULATION = Berserk()


def duel(mine, theirs, **settings):
    return replace(Plan.of(mine, BERSERK), against=(replace(Plan.of(theirs, BERSERK), **settings),))


def outcome(plan, games):
    return SIMULATION.report(plan, SIMULATION.play(plan, 0, games), 0.0)["duel"]


def practice_deck():
    return listed(*practice_catalogue("berserk").cards.values())


def named(*names):
    return [real_catalogue("berserk").find(name) for name in names]


def responding_deck():
    """Real cards, with every kind of response and of arrival among them."""
    names = (
        "Ост", "Бешеный маг", "Ледовый страж", "Лунная баньши", "Ловец удачи", "Отшельница",
        "Стратег", "Разведчик эльфов", "Оруженосец", "Бегущий по лезвию", "Волхв", "Цепной пёс",
        "Костедробитель", "Говорящая с птицами", "Цветочный дракон", "Корпит",
    )  # fmt: skip
    return listed(*named(*names) * 2)


def decks():
    sample = listed(*Random(1).sample(real_cards(), 30))
    return [*real_decks(), practice_deck(), sample, responding_deck()]


@pytest.mark.parametrize("deck", range(5))
def test_a_deck_against_itself_wins_as_often_as_it_loses(deck):
    result = outcome(duel(decks()[deck], decks()[deck]), 3000)
    assert abs(result["wins"] - result["losses"]) < 3 * 3000**0.5
    assert result["draws"] < 90  # Mostly a last card that heals as fast as it is wounded.


@pytest.mark.parametrize("deck", range(5))
def test_the_policy_beats_a_random_player_at_least_85_times_in_100(deck):
    assert outcome(duel(decks()[deck], decks()[deck], player="random"), 500)["interval"][0] > 0.85


def test_a_cheap_card_that_heals_itself_helps_its_deck_but_does_not_decide_games():
    """Taken for a great healer, Леший would draw every attack, and its deck would win 70%."""
    (leshy,) = named("Леший")
    others = [it.card for it in real_decks()[0].entries for _ in range(it.count)]
    deck = listed(*[leshy] * 3, *others[:27])
    without = Plan.of(deck, BERSERK, texts={leshy.key: ""})
    assert 0.5 < outcome(replace(duel(deck, deck), against=(without,)), 3000)["win_rate"] < 0.6


def test_squads_that_cannot_hurt_each_other_draw_and_that_is_counted():
    harmless = listed(*[card(hit=(0, 0, 0))] * 15)
    assert outcome(duel(harmless, harmless), 4)["draws"] == 4


def test_a_player_with_no_creature_loses_and_if_neither_has_one_it_is_a_draw():
    """Lines 204 and 211 of the rules text."""
    walls, people = listed(*[card(kind="Artifact")] * 15), listed(*[card()] * 15)
    assert outcome(duel(walls, people), 2)["losses"] == 2
    assert outcome(duel(walls, walls), 2)["draws"] == 2


def test_the_first_turn_alternates_and_the_crystals_go_with_it():
    deck = listed(*[card(1)] * 13, card(17), card(18))
    plan = duel(deck, deck)
    result = SIMULATION.report(plan, SIMULATION.play(plan, 0, 10), 0.0)
    assert result["squad"]["crystals"]["counts"] == {"46": 5, "48": 5}
    assert SIMULATION.sections(json.loads(json.dumps(result))) == SIMULATION.sections(result)


def test_a_duels_report_says_what_the_catalogue_does_not_know_of_either_deck():
    plan = duel(listed(*[card()] * 15), real_decks()[0])
    sections = SIMULATION.sections(SIMULATION.report(plan, SIMULATION.play(plan, 0, 2), 0.0))
    assert any("armour and experience are unknown" in section.note for section in sections)


def test_counts_do_not_depend_on_chunking():
    plan = duel(practice_deck(), decks()[3], player="random")
    chunks = [SIMULATION.play(plan, *chunk) for chunk in [(151, 49), (1, 150), (0, 1)]]
    assert reduce(add, chunks, Tally()) == SIMULATION.play(plan, 0, 200)


class EnoughSeenError(Exception):
    pass


def first_turn(plan, game, disturb):
    """Seat 0's events, up to the first look at a hidden card or the other's turn."""
    runner, events = SIMULATION.runner_for(plan), []

    def watch(told):
        if told.what == event.IS_SHOWN or (told.turn, told.seat) == (1, 1):
            raise EnoughSeenError
        events.append((told, runner.table.units[told.card].cell))
        if told.what == event.HIDES:
            disturb(runner.table, runner.table.units[told.card])

    with pytest.raises(EnoughSeenError):
        runner.watch(game, watch)
    return events


@pytest.mark.parametrize("deck", [0, 4])
def test_no_choice_changes_when_the_hidden_cards_are_swapped(deck):
    def swap(table, hidden):
        hidden.true_card = MOST_CARDS + (hidden.true_card + 1) % 2
        for seat in range(2):
            deck = table.seats[seat].deck
            deck.cards[: deck.count] = np.roll(deck.cards[: deck.count], 1)

    theirs = listed(*[card(4, life=1)] * 15, *[card(4, life=30, text="Shot 9.")] * 15)
    plan = duel(decks()[deck], theirs)
    for game in (0, 2):
        events = first_turn(plan, game, lambda *_: None)
        assert any(told.what == event.HIDES for told, _ in events)
        assert any(told.turn == 1 for told, _ in events)
        assert first_turn(plan, game, swap) == events


def test_the_second_player_deploys_blind():
    """Lines 518 and 519."""

    def deployed(theirs):
        events = first_turn(duel(real_decks()[0], theirs), 1, lambda *_: None)
        return [(told, cell) for told, cell in events if (told.turn, told.seat) == (0, 0)]

    flyers = listed(*[card(5, kind="Flyer")] * 15)
    assert deployed(flyers) == deployed(listed(*[card(5)] * 15)) != []


@pytest.mark.parametrize(("deck", "game"), [(2, 0), (3, 1), (4, 0)])
def test_the_replay_is_the_counted_game_and_no_card_is_made_or_lost_on_its_boards(deck, game):
    plan = duel(decks()[deck], practice_deck())
    replay = SIMULATION.replay(plan, game, boards=True)
    (result,) = SIMULATION.play(plan, game, 1).examples
    assert replay.win_turn == result or (replay.result, result) == ("lost", 61)
    start = sum(len(turn.lines) for turn in replay.turns if turn.number == 0)
    for board in replay.boards[start:]:
        standing = [piece.seat for cell in board.field.cells for piece in cell.pieces]
        for seat, side in enumerate(board.sides):
            elsewhere = sum(len(place.pieces) + place.unseen for place in side.places)
            assert standing.count(seat) + elsewhere == sum(x.count for x in plan.seats[seat].cards)
    assert replay.boards[-1].field.width == state.WIDTH


def test_a_replay_tells_of_each_kind_of_response():
    plan = duel(responding_deck(), responding_deck())
    turns = (turn for game in range(3) for turn in SIMULATION.replay(plan, game).turns)
    told = " ".join(line for turn in turns for line in turn.lines)
    for words in (
        "closes for an instant action", "is redirected to", "is blocked", "without dice",
        "rolls again", "becomes", "is a strong one", "the wounds go to", "Wounds are moved from",
        "goes into a frenzy", "acts from Valhalla",
    ):  # fmt: skip
        assert words in told
