"""A sample of today's cards does in our engine what it does in phase's.

`benchmarks.referee` compares them all.
"""

import random
import re

import pytest
from msgspec.structs import replace

from simulator.games.mtg.text.cards import read_card
from tests.shared import shared
from tests.simulator.games.mtg.cards import real_card
from tests.simulator.games.mtg.referee.comparing import compare, lead
from tests.simulator.games.mtg.referee.rulings import rulings, todays_cards
from tests.simulator.games.mtg.referee.trials import trials_of

SAMPLE = 12


@pytest.mark.parametrize("number", range(SAMPLE))
def test_a_card_agrees_unless_phase_is_known_to_be_wrong(number):
    names = random.Random(1).sample(list(todays_cards()), len(todays_cards()))
    name = next(n for n in names[number::SAMPLE] if not read_card(todays_cards()[n]).gaps)
    verdict = compare(todays_cards()[name])
    assert verdict.agrees != any(name in each for each in rulings().values()), (name, verdict)


def test_each_ruling_is_of_one_of_todays_cards_and_cites_a_rule():
    assert {name for each in rulings().values() for name in each} <= set(todays_cards())
    book = shared("rules/texts/magic-comprehensive-2026-02.txt").read_text(encoding="utf-8")
    for ruling in rulings()["phase_is_wrong"].values():
        rule = re.match(r"CR (\S+): ", ruling)[1]
        assert f"\n{rule} " in book or f"\n{rule}. " in book, ruling


@pytest.mark.parametrize(
    ("name", "printed", "misread", "sign"),
    [
        ("Lightning Bolt", "3 damage", "2 damage", "with 2 damage"),
        ("Lightning Bolt", "any target", "target creature", "-their player may be targeted"),
        ("Outlaw Medic", "draw a card", "you gain 1 life", "in hand"),
        ("Llanowar Elves", "{G}", "{R}", "only phase can play Probe {G}"),
    ],
)
def test_a_card_that_we_misread_disagrees(name, printed, misread, sign):
    card = real_card(name)
    ours = replace(
        card, faces=(replace(card.front, text=card.front.text.replace(printed, misread)),)
    )
    as_printed = {trial.name: trial for trial in trials_of(card)}
    verdict = compare(ours, lambda _, trial: lead(card, as_printed[trial.name]))
    assert sign in str(verdict.disagreements)
