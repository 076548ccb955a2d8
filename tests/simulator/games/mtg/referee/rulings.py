"""Today's cards, and those with which phase's engine is wrong by the rule book."""

import tomllib
from functools import cache
from pathlib import Path

from tests.simulator.games.mtg.decks import todays_plans


@cache
def todays_cards():
    """Of main decks and command zones, by the name of their front."""
    cards = (line.card for plan in todays_plans().values() for line in plan.cards)
    return dict(sorted({card.front.name: card for card in cards}.items()))


@cache
def rulings():
    """`phase_is_wrong` and `not_comparable`, each with a reason for each of its cards."""
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
