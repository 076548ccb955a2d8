"""Plans made of real cards: players' decks, and random heaps of the whole catalogue."""

import random
from dataclasses import replace
from functools import cache

from msgspec import structs

from decks.decklist import Zone
from decks.files import read_deck
from decks.formats import FORMATS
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
def heaps():
    """One-colour decks of cards that have abilities, so that those meet each other often."""
    chance, cards = (
        random.Random(1),
        [card for _, card in sorted(real_catalogue("dm").cards.items())],
    )
    beside = [card for card in cards if {"Psychic", "Dragheart"} & set(card.front.types)]
    forbidden = [card for card in cards if "Forbidden" in card.front.types]
    lines = [PlanCard(card, 4) for card in chance.sample(cards, 2500)]
    busy = [
        line for line in lines if any(f.meaning.abilities for f in compiled(line, duel=True).faces)
    ]
    plans = []
    for seed in range(60):
        civ = (chance.choice(["light", "water", "darkness", "fire", "nature"]),)
        main = [line for line in busy if line.card.colors == civ]
        extra = [PlanCard(card, 1, Zone.HYPERSPATIAL) for card in chance.sample(beside, 8)]
        held = (*chance.sample(main, 10), PlanCard(forbidden[seed % len(forbidden)], 1), *extra)
        plans.append(Plan(deck=f"Heap {seed}", format="dm-casual", cards=held, seed=seed))
    return plans


@cache
def pairings():
    """Duels of players' decks, then of heaps; in every third, the opponent plays at random."""
    decks = [*players_plans()[:50], *heaps()]
    return [
        structs.replace(
            mine,
            against=(structs.replace(theirs, player="random" if number % 3 == 0 else "quick"),),
        )
        for number, (mine, theirs) in enumerate(zip(decks[::2], decks[1::2], strict=True))
    ]
