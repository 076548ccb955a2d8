"""Plans made of real cards: players' decks, and random heaps of the whole catalogue."""

import random
from dataclasses import replace
from functools import cache

from decks.files import read_deck
from decks.formats import FORMATS
from decks.lists import Zone
from simulator.engine.plan import Plan, PlanCard
from simulator.games.dm.roster import compiled
from tests.realdata import real_catalogue
from tests.shared import shared


@cache
def players_plans():
    """Without their misspelt cards."""
    casual, plans = FORMATS["dm-casual"], []
    for path in sorted(shared("data/duel-masters/decks").iterdir()):
        deck = read_deck(path.read_bytes(), casual, real_catalogue("dm")).deck
        known = tuple(entry for entry in deck.entries if entry.card)
        plans.append(Plan.of(replace(deck, name=path.stem, entries=known), casual))
    return plans


@cache
def heaps(number):
    """One-colour decks of cards that have abilities, so that those meet each other often."""
    lines = [PlanCard(card, 4) for _, card in sorted(real_catalogue("dm").cards.items())]
    busy = [line for line in lines if any(f.meaning.abilities for f in compiled(line).faces)]
    beside = [line for line in lines if {"Psychic", "Dragheart"} & set(line.card.front.types)]
    chance, plans = random.Random(1), []
    for seed in range(number):
        civ = (chance.choice(["light", "water", "darkness", "fire", "nature"]),)
        main = [line for line in busy if line.card.colors == civ]
        extra = [PlanCard(line.card, 1, Zone.HYPERSPATIAL) for line in chance.sample(beside, 8)]
        cards = (*chance.sample(main, 10), *extra)
        plans.append(Plan(deck=f"Heap {seed}", format="dm-casual", cards=cards, seed=seed))
    return plans
