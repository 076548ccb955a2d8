"""A card as recruiting sees it, with the score that chooses between equally dear squads."""

from dataclasses import dataclass
from typing import Self

from cards.games.berserk import BerserkCard
from cards.names import name_key
from decks.squads.perks import Perks, Refusal, read_perks
from decks.squads.wording import wording

MOST_WORTH = 999

_RANGED_ATTACK = wording(r"{tap} ?: ?(?:выстрел|метание|разряд|shot|throw|discharge)")


@dataclass(frozen=True, kw_only=True)
class Recruit:
    card: BerserkCard
    name_key: str
    cost: int
    elements: frozenset[str]
    flyer: bool
    terrain: bool
    symbiote: bool
    creature: bool  # flyers and symbiotes too
    perks: Perks
    worth: int

    @classmethod
    def of(cls, card: BerserkCard, text: str | None = None) -> Self:
        """`text` stands in for the printed text."""
        text = card.text if text is None else text
        types = set(card.front.types)
        return cls(
            card=card,
            name_key=name_key(card.name),
            cost=max(card.cost or 0, 0),
            elements=frozenset(card.colors),
            flyer="Flyer" in types,
            terrain="Terrain" in types,
            symbiote=bool(types & {"Companion", "Parasite"}),
            creature=not types & {"Terrain", "Artifact", "Equipment"},
            perks=read_perks(text),
            worth=min(max(_worth(card, text), 1), MOST_WORTH),
        )

    @property
    def needs_gold(self) -> bool:
        return self.card.elite and not self.perks.silver_allowed

    def clashes_with(self, other: "Recruit") -> bool:
        """Whether the two share a name that is unique."""
        return self.name_key == other.name_key and bool(self.card.unique or other.card.unique)

    def falls_under(self, refusal: Refusal) -> bool:
        element = refusal.creatures_of
        return (
            self.cost >= refusal.least_cost
            and (self.card.elite or not refusal.elite)
            and not (refusal.neutral and self.elements)
            and (element is None or (self.creature and element in self.elements))
        )


def _worth(card: BerserkCard, text: str) -> int:
    """Six times the mean strike, twice the life and the moves, and 6 each for wings and range."""
    weak, medium, strong = card.hit or (0, 0, 0)
    reach = ("Flyer" in card.front.types) + bool(_RANGED_ATTACK.search(text))
    return 3 * weak + 2 * medium + strong + 2 * (card.life or 0) + 2 * (card.move or 0) + 6 * reach
