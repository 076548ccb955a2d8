"""Each of our scripts makes its card do what it says."""

import pytest

from simulator.effects.tree import w
from simulator.games.mtg.text.cards import read_card
from simulator.games.mtg.text.scripts import our_scripts
from tests.simulator.games.mtg.cards import real_card
from tests.simulator.games.mtg.scripts.permanents import PERMANENTS
from tests.simulator.games.mtg.scripts.spells import SPELLS

SCENES = [*PERMANENTS, *SPELLS]
UNPLAYED = {name for name, each in our_scripts().items() if w.unplayed in each.script.abilities}


@pytest.mark.parametrize("name", our_scripts())
def test_a_script_resolves_and_was_written_for_todays_text(name):
    reasons = [gap.reason for gap in read_card(real_card(name)).left_out]
    assert reasons == (["the parser misreads it"] if name in UNPLAYED else [])


def test_each_script_has_a_scene():
    assert {each.card for each in SCENES} == our_scripts().keys() - UNPLAYED


@pytest.mark.parametrize("row", SCENES, ids=lambda row: row.card)
def test_a_scripted_card_does_what_it_says(row):
    assert row.seen() == row.expected
