"""Ways to fill a partial deck from a stock of cards, for a race to choose among."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp

from cards.facts import CardFacts
from decks.lists import Zone
from simulator.engine.plan import Plan, PlanCard
from simulator.engine.simulation import Simulation

Filling = dict[str, int]  # copies to add, by the card's key

_CENTRES = (0.1, 0.25, 0.4, 0.55, 0.7)  # of a curve, as quantiles of the stock's costs
_SPREAD = 1.5  # in cost: so far from its centre, a curve wants about a third as many cards
_COLOURS_FROM_NOTHING = 2


@dataclass(frozen=True)
class Filler:
    simulation: Simulation
    plan: Plan
    stock: Sequence[PlanCard]  # each counted as often as it may be added
    wanted: int  # copies
    allows: Callable[[Filling], bool]  # whether these copies break no rule

    def fillings(self) -> list[Filling]:
        """One for each of several curves. They fall short only if the stock does."""
        costs = sorted(line.card.cost or 0 for line in self.stock if line.card.on_curve) or [0]
        centres = dict.fromkeys(costs[int(quantile * len(costs))] for quantile in _CENTRES)
        ranked = sorted(self.stock, key=self._promise)
        return [self._filled(ranked, centre) for centre in centres]

    def _filled(self, ranked: Sequence[PlanCard], centre: int) -> Filling:
        added: Counter[str] = Counter()
        deck = [line.card for line in self.plan.within(Zone.MAIN) for _ in range(line.count)]
        size, colors = len(deck) + self.wanted, self._colors()
        fitting = [
            line for line in ranked if colors.issuperset(self.simulation.colors_of(line.card))
        ]
        for choices in (fitting, list(ranked)):
            while choices and len(deck) < size:
                line = min(choices, key=self._urgency(deck, size, centre))
                key = line.card.key
                if added[key] < line.count and self.allows(added + Counter([key])):
                    added[key] += 1
                    deck.append(line.card)
                else:
                    choices = [each for each in choices if each is not line]
        return dict(added)

    def _urgency(
        self, deck: Sequence[CardFacts], size: int, centre: int
    ) -> Callable[[PlanCard], tuple[bool, float]]:
        """Spells go to the cost that the curve most lacks, then lands to the neediest colour."""
        spells, lands = ([card for card in deck if card.on_curve is kind] for kind in (True, False))
        land_next = len(spells) >= round(size * (1 - self.simulation.land_share))
        costs = Counter(card.cost or 0 for card in spells)
        needed, made = (
            Counter(color for card in cards for color in self.simulation.colors_of(card))
            for cards in (spells, lands)
        )

        def urgency(line: PlanCard) -> tuple[bool, float]:
            if line.card.on_curve:
                cost = line.card.cost or 0
                return land_next, (costs[cost] + 1) * exp(min(abs(cost - centre), 30) / _SPREAD)
            colors = self.simulation.colors_of(line.card)
            return not land_next, -max(
                (needed[each] / (made[each] + 1) for each in colors), default=0
            )

        return urgency

    def _colors(self) -> set[str]:
        """The deck's own, or else the stock's commonest."""
        colors_of = self.simulation.colors_of
        if own := {color for line in self.plan.cards for color in colors_of(line.card)}:
            return own
        stocked = Counter(color for line in self.stock for color in colors_of(line.card))
        return {color for color, _ in stocked.most_common(_COLOURS_FROM_NOTHING)}

    def _promise(self, line: PlanCard) -> tuple[bool, int, int, str]:
        ignored = bool(self.simulation.unplayed(line).ignored)
        return ignored, -(line.card.power or 0), -line.count, line.card.key
