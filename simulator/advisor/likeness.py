"""What cards have in common: with a deck, and with the candidates that did well."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import log, sqrt

import numpy as np

from simulator.engine.plan import PlanCard

_REMINDER = re.compile(r"\([^)]*\)")
_WORD = re.compile(r"[\w+]+")
_NUMBER = re.compile(r"\d{1,9}")
_CAUTION = 2  # a ridge: a trait seen on so many cards is believed by half
_WORD_WEIGHT = 0.5  # beside a cost or a type

Traits = dict[str, float]


class Likeness:
    """A card's traits are its cost, type, colours, figures and words. No text is compiled."""

    def __init__(self, lines: Sequence[PlanCard]) -> None:
        self._words = {line.card.key: _words_of(line) for line in lines}
        cards_with = Counter(word for words in self._words.values() for word in words)
        self._rarity = {word: log(len(self._words) / count) for word, count in cards_with.items()}
        self._figures = {line.card.key: _figures_of(line) for line in lines}
        totals: Counter[str] = Counter()
        for figures in self._figures.values():
            totals.update(figures)
        self._usual = {name: total / len(self._figures) or 1 for name, total in totals.items()}

    def kinship(self, deck: Iterable[PlanCard], lines: Iterable[PlanCard]) -> dict[str, float]:
        """By the card's key: how much it speaks of the rare things that the deck's spells do."""
        copies: Counter[str] = Counter()
        for line in deck:
            copies.update(dict.fromkeys(_words_of(line), line.count * line.card.on_curve))
        weights = {word: sqrt(n) * self._rarity.get(word, 0) for word, n in copies.items()}
        words = {line.card.key: self._words[line.card.key] for line in lines}
        return {
            key: sum(weights.get(word, 0) for word in own) / sqrt(len(own) + 1)
            for key, own in words.items()
        }

    def forecast(
        self, tried: Sequence[tuple[PlanCard, float]], lines: Iterable[PlanCard]
    ) -> dict[str, float]:
        """By the card's key: its gain over the average, by ridge regression on the tried cards'."""
        known = [self._traits(line) for line, _gain in tried]
        names = list(dict.fromkeys(name for traits in known for name in traits))
        table = np.array([[traits.get(name, 0) for name in names] for traits in known])
        table -= table.mean(axis=0)
        gains = np.array([gain for _line, gain in tried])
        gains = np.maximum(gains, np.median(gains))  # how bad the bad ones are says little
        ridge = table @ table.T + _CAUTION * np.eye(len(known))
        fitted = table.T @ np.linalg.solve(ridge, gains - gains.mean())
        # Rounded, because the last digits depend on the machine's linear algebra.
        weights = dict(zip(names, fitted.round(7).tolist(), strict=True))
        return {line.card.key: _dot(self._traits(line), weights) for line in lines}

    def _traits(self, line: PlanCard) -> Traits:
        card = line.card
        labels = f"cost {card.cost}", f"a {card.kind}", f"a {card.kind} of {card.cost}"
        figures = self._figures[card.key]
        return {
            **dict.fromkeys(self._words[card.key], _WORD_WEIGHT),
            **dict.fromkeys([*labels, *(f"is {color}" for color in card.colors)], 1),
            **{name: sqrt(value / self._usual[name]) for name, value in figures.items()},
        }


def _words_of(line: PlanCard) -> tuple[str, ...]:
    """Types are words too, so that a Goblin is like a card that speaks of Goblins."""
    text = _REMINDER.sub("", line.text.replace(line.card.name, ""))
    return tuple(dict.fromkeys(_WORD.findall(" ".join([*line.card.type_words, text]).lower())))


def _figures_of(line: PlanCard) -> dict[str, int]:
    """Power, toughness and the like."""
    numbers = enumerate(map(int, _NUMBER.findall(line.card.stats)))
    return {f"figure {place}": number for place, number in numbers}


def _dot(traits: Traits, weights: Mapping[str, float]) -> float:
    return sum(value * weights.get(name, 0) for name, value in traits.items())
