"""A deck's faces in the order that the kernels number them, and the sets that phrases pick out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from cards.facts import CardFacts
from cards.games.dm import DmCard
from decks.lists import Zone
from simulator.engine.plan import PlanCard
from simulator.games.dm.opinions import Judgement, judge
from simulator.games.dm.text.compiler import compile_card
from simulator.games.dm.text.meaning import CompiledCard, CompiledFace
from simulator.games.dm.text.nouns import Noun


@dataclass(frozen=True)
class Row:
    line: PlanCard
    card: CompiledCard
    face: CompiledFace
    front: int  # the row of the card's first face; its others follow
    judgement: Judgement

    @property
    def halves(self) -> tuple[CompiledFace, ...]:
        """What the card is outside the battle zone: both halves of a twinpact, else its front."""
        return self.card.faces if self.card.twinpact else self.card.faces[:1]


@dataclass(frozen=True)
class Roster:
    """Cards run from the least worth to the most."""

    rows: tuple[Row, ...]
    lines: tuple[PlanCard, ...]  # in the deck's own order

    def where(self, test: Callable[[Row], object]) -> int:
        return sum(1 << number for number, row in enumerate(self.rows) if test(row))

    def faces(self, noun: Noun) -> int:
        return self.where(lambda row: noun.fits(row.face))

    def cards(self, noun: Noun) -> int:
        return self.where(lambda row: any(map(noun.fits, row.halves)))

    def copies(self, zone: Zone) -> list[tuple[int, int]]:
        """(front row, count) for the cards that start in a zone."""
        fronts = {id(row.line): row.front for row in self.rows}
        return [(fronts[id(line)], line.count) for line in self.lines if line.zone == zone]


def starts_in_play(card: CardFacts) -> bool:
    """A Forbidden Impulse counts among the 40, but is never in the deck."""
    return "Impulse" in card.front.types


def is_dealt(line: PlanCard) -> bool:
    return line.zone in (Zone.MAIN, Zone.HYPERSPATIAL) and not starts_in_play(line.card)


def compiled(line: PlanCard) -> CompiledCard:
    return compile_card(cast(DmCard, line.card), line.as_text)


@lru_cache(maxsize=32)
def roster_of(cards: tuple[PlanCard, ...]) -> Roster:
    lines = tuple(filter(is_dealt, cards))
    deck = [face for line in lines for face in compiled(line).faces]
    judged = [(line, [judge(face, deck) for face in compiled(line).faces]) for line in lines]
    rows: list[Row] = []
    for line, judgements in sorted(judged, key=lambda pair: _rank(*pair)):
        card, front = compiled(line), len(rows)
        faces = zip(card.faces, judgements, strict=True)
        rows += [Row(line, card, face, front, judgement) for face, judgement in faces]
    return Roster(tuple(rows), lines)


def _rank(line: PlanCard, judgements: Iterable[Judgement]) -> tuple[int, int, str]:
    """Of two cards worth the same, the cheaper is the better."""
    card = compiled(line)
    playable = list(judgements)[: 2 if card.twinpact else 1]
    return max(each.worth for each in playable), -card.faces[0].cost, line.card.key
