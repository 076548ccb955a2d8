"""What `deep` finds in whole games."""

import re

from msgspec.structs import replace

from simulator.engine import duels
from simulator.engine.plan import Want
from simulator.games.mtg.replays.thoughts import THOUGHTS
from tests.simulator.games.mtg.decks import todays_plans
from tests.simulator.games.mtg.deep.test_fairness import never_convinced
from tests.simulator.games.mtg.printed import MAGIC


def deck(name, player="deep", **changes):
    plan = next(plan for title, plan in todays_plans().items() if name in title)
    return replace(plan, player=player, **changes)


def lines_of(plan, game):
    return [line for turn in MAGIC.replay(plan, game).turns for line in turn.lines]


def test_it_beats_quick_in_a_mirror():
    plan = deck("pawpatch", against=(deck("pawpatch", "quick"),))
    assert duels.outcomes(MAGIC.runner_for(plan).play(0, 40))["win_rate"] > 0.55


def test_it_finds_a_loop_from_the_rules_alone():
    tally = MAGIC.runner_for(deck("broodscale")).play(0, 20)
    assert sum(tally.at("results", turn) for turn in range(1, 7)) > 14


def test_a_replay_shows_what_it_weighed_and_what_it_decided_on():
    text = "\n".join(line for game in range(3) for line in lines_of(deck("broodscale"), game))
    assert re.search(r"Weighs holding .+ back \(score [-+]\d+\.\d, trials: \d+\)\.", text)
    assert re.search(r"Decides on .+ \(score \+\d+\.\d, trials: \d+\)\.", text)


def test_it_keeps_by_the_users_rule():
    plan = deck("broodscale", keep=(Want("any hand", frozenset()),))
    lines = [line for game in range(5) for line in lines_of(plan, game)]
    assert not [line for line in lines if "mulligan" in line.lower()]


def test_it_weighs_each_hand_after_a_mulligan_too():
    openings = [MAGIC.replay(deck("unmask"), game).turns[0].lines for game in range(10)]
    later_hands = [
        lines[lines.index("Mulligans.") :] for lines in openings if "Mulligans." in lines
    ]
    assert later_hands
    assert all(any("trials" in line for line in lines) for lines in later_hands)


def test_on_the_grid_a_search_leaves_every_piece_where_it_was():
    field = deck("pawpatch", format="mtg-battle-the-field", against=(deck("pawpatch", "quick"),))
    searched, plain = [], []
    never_convinced(field).watch(0, searched.append)
    MAGIC.runner_for(replace(field, player="quick")).watch(0, plain.append)
    assert len(searched) > len(plain)
    assert [each for each in searched if each.what not in THOUGHTS] == plain
