from typing import Annotated

import msgspec
import pytest

from simulator.engine import reports
from simulator.engine.estimates import mean_of, share_of
from simulator.engine.recording import count_game
from simulator.engine.records import Grid, new
from simulator.engine.sections import show
from simulator.engine.state import UNFINISHED, Counts, Log
from simulator.engine.tally import Tally


class GridCounts(Counts):
    hits: Annotated[Grid[int], 3, 4]


def tally_of(first, *win_turns):
    counts = new(GridCounts)
    for game, turn in enumerate(win_turns, first):
        count_game(counts, new(Log), game, turn)
        counts.hits[2, 1] += 1
    return Tally.of(counts)


def test_tallies_add_in_any_order_and_survive_json():
    whole = tally_of(0, 5, 4, 5, 7, UNFINISHED)
    assert tally_of(2, 5, 7, UNFINISHED) + Tally() + tally_of(0, 5, 4) == whole
    assert whole.row("hits.2") == (0, 5)
    assert msgspec.json.decode(msgspec.json.encode(whole), type=Tally) == whole


def test_the_mean_win_turn_leaves_out_unfinished_games():
    wins = reports.win_turn(tally_of(0, 4, 6, UNFINISHED))
    assert (wins["mean"], wins["counts"], wins["unfinished"]) == (5, {"4": 1, "6": 1}, 1)


def test_examples_are_the_first_of_their_kind():
    assert reports.examples(tally_of(10, 5, 4, 5, 7, 4, 5)) == {
        "fastest": {"game": 11, "turn": 4},
        "typical": {"game": 10, "turn": 5},
        "slowest": {"game": 13, "turn": 7},
    }


def test_a_mean_is_good_to_1_96_standard_errors():
    assert mean_of({4: 50, 6: 50})["interval"] == pytest.approx([4.80302, 5.19698], abs=1e-5)


def test_a_share_has_wilsons_interval():
    assert share_of(0, 100)["interval"] == pytest.approx([0, 0.03699], abs=1e-5)
    assert share_of(50, 100)["interval"] == pytest.approx([0.40383, 0.59617], abs=1e-5)


def test_the_mulligan_rate_counts_games_with_any():
    assert reports.mulligans(Tally({"mulligans": (80, 15, 5)}))["rate"]["share"] == 0.2


def test_rounding_shows_neither_certainty_nor_impossibility():
    shown = [show(share, "share") for share in (0, 0.0001, 0.9999, 1)]
    assert shown == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
