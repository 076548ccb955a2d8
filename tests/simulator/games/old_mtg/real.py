"""Plans made of real cards: published decks, and random heaps of the whole catalogue."""

import random
from dataclasses import replace
from functools import cache

from decks.files import read_deck
from decks.formats import FORMATS
from simulator.engine.plan import Plan, PlanCard
from simulator.games.old_mtg.compiler import compile_card
from tests.realdata import real_catalogue
from tests.shared import shared


@cache
def published_plans():
    """By the name of the deck's file."""
    plans = {}
    for path in sorted(shared("data/magic/decks").glob("*/*.txt")):
        own = FORMATS["mtg-commander" if path.parent.name == "commander" else "mtg-casual"]
        deck = read_deck(path.read_bytes(), own, real_catalogue("mtg")).deck
        plans[path.stem] = Plan.of(replace(deck, name=path.stem), own)
    return plans


@cache
def playable_cards():
    return [card for _, card in sorted(real_catalogue("mtg").cards.items()) if card.playable]


@cache
def heaps(number):
    """One-colour decks of cards that have abilities, so that those meet each other often."""
    chance, plans = random.Random(1), []
    named = {card.name: card for card in playable_cards()}
    basics = {"white": "Plains", "blue": "Island", "black": "Swamp", "red": "Mountain"}
    for seed in range(number):
        color = chance.choice([*basics, "green"])
        lines = [PlanCard(named[basics.get(color, "Forest")], 24)]
        for card in chance.sample(playable_cards(), 600):
            if set(card.colors) <= {color} and len(lines) <= 18 and _is_busy(card):
                lines.append(PlanCard(card, 2))
        plans.append(Plan(deck=f"Heap {seed}", format="mtg-casual", cards=tuple(lines), seed=seed))
    return plans


def _is_busy(card):
    return any(ability.effects for ability in compile_card(card).faces[0].abilities)
