"""A whole card as a definition, with the lines of it that are not played."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from base.errors import UserError
from cards.facts import Face
from cards.games.mtg import MagicCard
from simulator.effects.lexicon import import_all
from simulator.effects.parts import Definition
from simulator.effects.resolving import Resolver
from simulator.effects.tree import Node, w
from simulator.games.mtg.codes import Color, Type
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.prices import price_of
from simulator.games.mtg.text.casting.abilities import ability
from simulator.games.mtg.text.parser import trees_of
from simulator.games.mtg.text.reading import (
    KEYWORDS,
    REPLACEMENTS,
    STATICS,
    TRIGGERS,
    Line,
    Tree,
    UnreadError,
)


@dataclass(frozen=True)
class Gap:
    text: str  # of the card
    reason: str  # for those who extend the readers


@dataclass(frozen=True)
class ReadCard:
    definition: Definition  # as it is written, not resolved
    gaps: tuple[Gap, ...]


def _by(field: str, readers: Callable[..., Node]) -> Callable[[Line, Tree], Node]:
    return lambda line, tree: readers(line, tree[field], **(tree | {field: None}))


_SECTIONS: dict[str, Callable[[Line, Tree], Node]] = {
    "keywords": KEYWORDS,
    "abilities": ability,
    "triggers": _by("mode", TRIGGERS),
    "static_abilities": _by("mode", STATICS),
    "replacements": _by("event", REPLACEMENTS),
}


@cache
def _load_readers() -> None:
    import_all(__package__)


def read_card(card: MagicCard, script: str | None = None) -> ReadCard:
    """`script` is a user's own, in place of the printed text."""
    _load_readers()
    face, tree = card.front, trees_of(card)[0]
    read = list(_abilities(card, face, tree))
    definition = Definition(
        name=face.name,
        types=sum(Type.__members__.get(each.upper(), 0) for each in face.types),
        subtypes=face.subtypes,
        colors=sum(Color[each.upper()] for each in face.colors),
        cost=card.mana_value,
        price=price_of(face.mana_cost),
        power=int(face.power) if face.power.isdecimal() else 0,
        toughness=int(face.toughness) if face.toughness.isdecimal() else 0,
        abilities=(w.cast_for(w.mana(face.mana_cost)), *(e for e in read if isinstance(e, Node))),
    )
    return ReadCard(definition, tuple(each for each in read if isinstance(each, Gap)))


def _abilities(card: MagicCard, face: Face, tree: Tree) -> Iterator[Node | Gap]:
    for section, read in _SECTIONS.items():
        for part in tree[section]:
            text = (isinstance(part, dict) and part.get("description")) or face.text
            try:
                node = read(Line(card, face, text), part)
                Resolver(LEXICON).abilities(node)
            except (UnreadError, UserError) as error:
                yield Gap(text, str(error))
            else:
                yield node
