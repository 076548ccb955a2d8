"""`deep` sees only what a player could, and its search leaves no trace."""

import random

import pytest
from msgspec.structs import replace

from simulator.core.codes import Event, Zone
from simulator.core.interpreter import run
from simulator.core.objects import define, pile_of
from simulator.engine.overlays import overlay
from simulator.engine.records import clone
from simulator.games.mtg.replays.thoughts import THOUGHTS
from tests.simulator.games.mtg.decks import todays_plans
from tests.simulator.games.mtg.printed import MAGIC

ME, THEM = 1, 2


def duel(mine, theirs, **changes):
    plans = todays_plans()
    return replace(plans[mine], player="deep", against=(plans[theirs],), **changes)


RED = duel("pauper/kessig-flamebreather+lava-dart", "pauper/skred+mulldrifter")
BLUE = duel("legacy/nethergoyf+fatal-push", "legacy/stifle+quantum-riddler")


def questions(runner):
    """Copies of a game's table, wherever the first seat is about to choose."""
    game, seen = overlay(runner.table), set()
    game.journal.on = True
    while game.counts.games == 0:
        game.journal.count = 0
        runner.entry(game, 0, 1)
        table = clone(runner.table)
        copy = overlay(table)
        copy.journal.on, copy.journal.count = False, 0
        run(copy)
        if not copy.now.over and copy.now.asked == ME and copy.now.moment not in seen:
            seen.add(copy.now.moment)
            yield table


def thinking(runner, table):
    """What the seat weighs and answers, if it searches."""
    game = overlay(table)
    game.journal.on = True
    game.search.intents[ME].turn = 0
    moment = game.now.moment
    runner.entry(game, 0, 1)
    entries = game.journal.entries[: game.journal.count]
    if game.now.moment != moment:
        return None
    assert all(each.what in THOUGHTS for each in entries)
    return [bytes(each) for each in entries], bytes(game.now.answer)


def swap_cards(game, zones, lots):
    """Among those that the first seat has not seen or been offered, for each owner."""
    offered = {each.thing for each in game.options[: game.now.option_count]}
    for owner, own_zones in zones.items():
        piles = [pile_of(game, zone, owner) for zone in own_zones]
        things = [
            game.objects[it] for p in piles for it in p.things[: p.count] if it not in offered
        ]
        unseen = [thing for thing in things if not thing.seen_by >> ME & 1]
        cards = [thing.card for thing in unseen]
        lots.shuffle(cards)
        for thing, card in zip(unseen, cards, strict=True):
            thing.card = card
            define(game, thing, card)
        game.now.seats[owner].shuffles.key = lots.getrandbits(31)
    game.now.dice.key = lots.getrandbits(31)


def changes_of_mind(plan, zones):
    runner, lots, changed = MAGIC.runner_for(plan), random.Random(1), []
    for table in questions(runner):
        other = clone(table)
        swap_cards(overlay(other), zones, lots)
        if thought := thinking(runner, table):
            changed.append(thinking(runner, other) != thought)
    return changed


@pytest.mark.parametrize("plan", [RED, BLUE], ids=lambda plan: plan.deck)
def test_its_choice_never_changes_when_hidden_cards_are_swapped(plan):
    changed = changes_of_mind(plan, {ME: [Zone.LIBRARY], THEM: [Zone.HAND, Zone.LIBRARY]})
    assert len(changed) >= 10
    assert not any(changed)


def test_it_does_think_otherwise_when_its_own_hand_is_swapped():
    assert any(changes_of_mind(RED, {ME: [Zone.HAND, Zone.LIBRARY]}))


def never_convinced(plan):
    runner = MAGIC.runner_for(plan)
    for temper in overlay(runner.table).search.tempers:
        temper.least_gain = 10**6
    return runner


@pytest.mark.parametrize("plan", [BLUE, replace(RED, against=())], ids=["duel", "goldfish"])
def test_a_search_that_changes_no_move_leaves_the_tallies_and_marks_of_quick(plan):
    quick = replace(plan, player="quick")
    assert never_convinced(plan).play(0, 4) == MAGIC.runner_for(quick).play(0, 4)
    assert (never_convinced(plan).marks(0, 4) == MAGIC.runner_for(quick).marks(0, 4)).all()


def test_the_journal_has_nothing_of_a_search_but_its_thoughts():
    searched, plain = [], []
    never_convinced(BLUE).watch(0, searched.append)
    MAGIC.runner_for(replace(BLUE, player="quick")).watch(0, plain.append)
    assert Event.WEIGHS in {each.what for each in searched}
    assert [each for each in searched if each.what not in THOUGHTS] == plain


def test_a_game_is_the_same_in_any_chunk_and_in_its_replay():
    whole = MAGIC.runner_for(RED).marks(0, 4)["result"].tolist()
    assert [MAGIC.runner_for(RED).marks(game, 1)["result"][0] for game in range(4)] == whole
    assert [MAGIC.runner_for(RED).watch(game, lambda event: None) for game in range(4)] == whole
