"""What must hold in every game, over real decks and heaps of random real cards."""

import os
import random
import shutil
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from simulator.engine.plan import Want
from simulator.engine.records import clone
from simulator.engine.running import run
from simulator.engine.sources import cache_folder
from simulator.engine.state import NO_CARD
from simulator.engine.tally import Tally
from simulator.games.old_mtg import state
from simulator.games.old_mtg.policy.lands import land_to_play
from simulator.games.old_mtg.policy.planning import choose_play
from tests.simulator.games.old_mtg.real import heaps, published_plans
from tests.simulator.games.old_mtg.table import (
    BEAR,
    FOREST,
    MAGIC,
    card,
    creature,
    instant,
    plan_of,
    sorcery,
)

PLAYER = """
import sys, msgspec
from simulator.engine.plan import Plan
from simulator.games.old_mtg import Magic
plans = msgspec.json.decode(sys.stdin.buffer.read(), type=list[Plan])
tallies = [Magic().play(plan, 0, int(sys.argv[1])) for plan in plans]
sys.stdout.buffer.write(msgspec.json.encode(tallies))
"""


def deck(name):
    return next(plan for title, plan in published_plans().items() if name in title)


def versus(plan, *others, **changes):
    return replace(plan, against=others, **changes)


def samples():
    """A goldfish, a duel, a Commander duel, a duel of heaps with a random player, and a Horde."""
    first, second, third, *_ = heaps(30)
    return [
        deck("Goblin"),
        versus(deck("Mono-Red Burn"), deck("Azorius Spirits")),
        versus(deck("Open Hostility"), deck("Power Hungry")),
        versus(first, replace(second, at_random=True)),
        versus(third, deck("United Assault"), deck("Stompy"), format="mtg-horde"),
    ]


def extremes():
    """Decks that fill the battlefield, the hand, the pool and the stack."""
    swarm = sorcery("Swarm", "{0}", "Create 999 9/9 creature tokens. Draw 200 cards.")
    echo = creature(
        "Echo", "{0}", "0/1", "Whenever you gain life, you gain 1 life.\n{0}: You gain 1 life."
    )
    ritual = instant("Ritual", "{0}", "Add {G}{G}{G}{G}{G}. Draw three cards.")
    veto = instant("Veto", "{0}", "Counter target spell. Draw 60 cards.")
    walker = card("Walker", "Planeswalker", "{0}", "+1: Draw nine cards.", "/3")
    plans = [
        plan_of((swarm, 50), (creature("Free", "{0}", "0/1"), 200), keep=()),
        plan_of((echo, 10), (FOREST, 5), keep=()),
        plan_of((ritual, 240), (creature("Hydra", "{X}", "1/1"), 10), keep=()),
        plan_of((veto, 200), (ritual, 50), keep=()),
        plan_of((walker, 250), keep=()),
        plan_of((BEAR, 7), seed=2**53 - 1),
    ]
    hordes = [versus(plans[0], *plans[:4], format="mtg-horde", keep=None)]
    return [*plans, *(versus(plan, plan) for plan in plans), *hordes]


def played_elsewhere(plans, games, **settings):
    done = subprocess.run(
        [sys.executable, "-W", "error::RuntimeWarning", "-c", PLAYER, str(games)],
        input=msgspec.json.encode(plans),
        env=os.environ | settings,
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    return msgspec.json.decode(done.stdout, type=list[Tally])


def held(pile):
    return list(pile.cards[: pile.count])


def everywhere(table, me):
    cards = [
        row for zone in (me.deck, me.hand, me.graveyard, me.exile, me.aside) for row in held(zone)
    ]
    cards += [it.card for it in me.board[: me.slots] if NO_CARD not in (it.face, it.card)]
    stacked = table.stack[: table.waiting]
    return Counter(
        cards + [p.card for p in stacked if p.seat == me.number and p.zone != state.ON_BOARD]
    )


@pytest.mark.parametrize("sample", range(5))
def test_no_card_is_made_or_lost(sample):
    plan = samples()[sample]
    runner, checks = MAGIC.runner_for(plan), []

    def count_cards(event):
        if event.what in (state.ENDS_TURN, state.LOSES_GAME):
            for me in runner.table.seats[: len(plan.seats)]:
                owned = Counter(held(me.deck.listed) + held(me.commanders))
                assert everywhere(runner.table, me) == owned
                checks.append(event)

    runner.watch(1, count_cards)
    assert len(checks) > 3


def test_any_chunking_gives_the_same_counts():
    for plan in [*samples(), *heaps(30)[::6]]:
        chunks = [MAGIC.play(plan, a, b - a) for a, b in pairwise((0, 1, 2, 2, 77, 199, 200))]
        assert sum(reversed(chunks), Tally()) == MAGIC.play(plan, 0, 200)


def test_any_number_of_threads_gives_the_same_report():
    plan = replace(samples()[1], games=501)
    one, three = (run(MAGIC, plan, workers) | {"seconds": 0} for workers in (1, 3))
    assert one == three


def test_the_jit_changes_no_count():
    plain = played_elsewhere(samples(), 2, NUMBA_DISABLE_JIT="1")
    assert plain == [MAGIC.play(plan, 0, 2) for plan in samples()]


def test_no_kernel_reads_or_writes_out_of_bounds():
    real = list(published_plans().values())
    duels = [
        versus(*pair)
        for pair in [*pairwise(heaps(30)), *zip(real[:-2], real[2:], strict=True)]
        if pair[0].format == pair[1].format
    ]
    plans = [*samples(), *duels, *extremes()]
    checked = played_elsewhere(plans, 10, NUMBA_BOUNDSCHECK="1")
    assert checked == [MAGIC.play(plan, 0, 10) for plan in plans]


@pytest.mark.parametrize("name", ["Hazoret", "Spirits", "Speed Control", "Mind Seize"])
def test_a_deck_against_itself_wins_half(name):
    duel = run(MAGIC, versus(deck(name), deck(name), games=1000))["duel"]
    assert duel["wins"] + duel["losses"] + duel["draws"] == 1000
    assert abs(duel["wins"] - duel["losses"]) < 3.3 * 1000**0.5


def test_the_policy_beats_a_random_legal_player():
    plans = list(published_plans().values())[::2]
    duels = [run(MAGIC, versus(p, replace(p, at_random=True), games=100))["duel"] for p in plans]
    assert sum(duel["wins"] for duel in duels) >= 85 * len(plans)


def test_a_game_that_nobody_can_win_ends_and_is_counted_as_a_draw():
    lands = plan_of((FOREST, 100))
    assert run(MAGIC, versus(lands, lands, games=10))["duel"]["draws"] == 10


def test_the_first_turn_alternates_and_its_player_skips_the_draw():
    plan = versus(deck("Stompy"), deck("Stompy"))
    for game in range(2):
        first, second = (turn for turn in MAGIC.replay(plan, game).turns if turn.number == 1)
        assert first.seat == game
        assert [turn.lines[0].startswith("Draws") for turn in (first, second)] == [False, True]


def swap_hidden_cards(table, chooser, chance):
    """Shuffle both libraries, and deal the other player another hand out of theirs."""
    for me in table.seats[:2]:
        hand = held(me.hand) if me.number != chooser else []
        cards = hand + held(me.deck)
        chance.shuffle(cards)
        me.hand.cards[: len(hand)], me.deck.cards[: me.deck.count] = (
            cards[: len(hand)],
            cards[len(hand) :],
        )


def choice_of(table, seat):
    me = table.seats[seat]
    land = land_to_play(table, me) if me.is_active and not table.waiting else None
    return land, choose_play(table, me) and me.thoughts.choice.tolist()


def test_no_choice_depends_on_a_hidden_card(monkeypatch):
    """Attacks and blocks are chosen from a record that holds no hidden card at all."""
    chance, choices = random.Random(1), []
    runner = MAGIC.runner_for(versus(deck("Mono-Red Burn"), deck("Aggro Control")))

    def choose_twice(table, me):
        swapped = clone(runner.table)
        swap_hidden_cards(swapped, me.number, chance)
        choices.append(choice_of(runner.table, me.number))
        assert choice_of(swapped, me.number) == choices[-1]
        return choose_play(table, me)

    monkeypatch.setattr("simulator.games.old_mtg.rules.turn.choose_play", choose_twice)
    runner.replay(0)
    assert sum(bool(play) for _, play in choices) > 10


def test_a_replay_has_a_board_for_each_line():
    replay = MAGIC.replay(samples()[1], 0, boards=True)
    assert len(replay.boards) == sum(len(turn.lines) for turn in replay.turns)
    lives = [dict(side.figures)["Life"] for side in replay.boards[-1].sides]
    assert (lives[1] <= 0) == (replay.result == "won")


def test_marks_follow_the_games_for_the_advisor():
    plan = plan_of((FOREST, 24), (BEAR, 36))
    goal = [Want("Bears", frozenset({"Bear"}), at_least=6)]
    marks = MAGIC.runner_for(plan).marks(0, 200, goal)
    assert Counter(marks["result"].tolist()) == +Counter(
        dict(enumerate(MAGIC.play(plan, 0, 200).row("results")))
    )
    lines = [line for turn in MAGIC.replay(plan, 0).turns[:6] for line in turn.lines]
    assert marks["development"][0] == 2 * lines.count("Casts Bear.")
    assert 0 < marks["assembled"].sum() < 200


def test_magic_is_ready_once_warmed_up_without_the_grid(tmp_path, monkeypatch):
    MAGIC.warm_up()
    compiled = cache_folder(Path(state.__file__).parent)
    monkeypatch.setenv("DECKWRIGHT_KERNEL_CACHE", str(tmp_path))
    (tmp_path / compiled.name).mkdir()
    ready = []
    for entry in ("curve.deal_games", "game.play_games"):
        shutil.copy(next(compiled.glob(f"{entry}-*.o")), tmp_path / compiled.name)
        ready.append(MAGIC.is_compiled())
    assert ready == [False, True]


def test_only_playing_imports_numba():
    script = "import sys, simulator.games.old_mtg; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
