"""How much of a deck's text the simulator plays out."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from simulator.engine.plan import PlanCard


class Unplayed(Struct, frozen=True):
    """The lines of one card's text that a compiler left out."""

    ignored: tuple[str, ...] = ()  # could change the result: the card is not modelled
    irrelevant: tuple[str, ...] = ()  # understood, but of a use that such a game cannot show
    is_played: bool = False  # whether the irrelevant lines are played all the same


class CardText(Struct, frozen=True):
    name: str
    count: int
    text: str
    key: str


class Coverage(Struct, frozen=True):
    """Counted in copies."""

    modelled: int
    total: int
    unmodelled: tuple[CardText, ...]  # with the text that was ignored
    irrelevant: tuple[CardText, ...]  # modelled, with the text whose use is not shown
    rewritten: tuple[CardText, ...]  # played by the user's effects, with those

    @classmethod
    def of(cls, cards: Iterable[tuple[PlanCard, Unplayed]]) -> Self:
        total = 0
        unmodelled, irrelevant, rewritten = [], [], []
        for line, unplayed in cards:
            total += line.count
            if unplayed.ignored:
                unmodelled.append(_listed(line, unplayed.ignored))
            elif unplayed.irrelevant:
                irrelevant.append(_listed(line, unplayed.irrelevant))
            if line.as_text is not None:
                rewritten.append(_listed(line, [line.as_text]))
        modelled = total - sum(card.count for card in unmodelled)
        return cls(modelled, total, tuple(unmodelled), tuple(irrelevant), tuple(rewritten))


def _listed(line: PlanCard, text: Iterable[str]) -> CardText:
    return CardText(line.card.name, line.count, "\n".join(text), line.card.key)
