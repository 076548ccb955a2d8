"""Puts a card's faces together as its layout says, with the ways to cast them (CR 709-720)."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from base.errors import UserError
from cards.facts import Face
from cards.games.mtg import MagicCard
from simulator.effects.parts import Definition
from simulator.effects.tree import Node, w
from simulator.games.mtg.codes import Type
from simulator.games.mtg.prices import price_of
from simulator.games.mtg.text.casting.faces import Gap
from simulator.games.mtg.text.nouns.terms import colors_named

_ONE_FACED = (
    *("normal", "class", "saga", "case", "leveler", "mutate", "prototype", "meld", "host", "token"),
)


def put_together(
    card: MagicCard, abilities: Sequence[tuple[Node, ...]]
) -> tuple[Definition, list[Gap]]:
    """`abilities` are those of each face."""
    gaps, faces = [], []
    for face, own in zip(card.faces, abilities, strict=True):
        try:
            faces.append(_face(face, price_of(face.mana_cost), own))
        except UserError as error:
            faces.append(_face(face, 0, (*own, w.uncastable)))
            gaps.append(Gap(face.mana_cost, str(error)))
    if gaps:
        return _with(faces[0], w.uncastable), gaps
    if len(faces) == 2 and card.layout in _TWO_FACED:
        return _TWO_FACED[card.layout](card, *faces), []
    if len(faces) > 1 or card.layout not in _ONE_FACED:
        gaps.append(Gap(card.faces[-1].text, f"layout {card.layout}"))
    return _with(faces[0], _way(card.front)), gaps


def _face(face: Face, price: int, abilities: tuple[Node, ...]) -> Definition:
    return Definition(
        name=face.name,
        types=sum(Type.__members__.get(each.upper(), 0) for each in face.types),
        subtypes=face.subtypes,
        colors=int(colors_named(face.colors)),
        cost=_mana_value(face.mana_cost),
        price=price,
        power=_size(face.power),
        toughness=_size(face.toughness),
        abilities=abilities,
    )


def _mana_value(symbols: str) -> int:
    firsts = re.findall(r"\{(\d+|[^X])", symbols)
    return sum(int(each) if each.isdecimal() else 1 for each in firsts)


def _size(printed: str) -> int:
    """What a star stands for is left to the card's text."""
    return int(printed) if re.fullmatch(r"[+-]?\d{1,6}", printed) else 0


def _with(face: Definition, *ways: Node) -> Definition:
    return replace(face, abilities=(*ways, *face.abilities))


def _cost(face: Face) -> Node:
    return w.mana(face.mana_cost) if face.mana_cost or "Land" in face.types else w.no_mana_cost


def _way(face: Face) -> Node:
    return w.cast_for(_cost(face))


def _transforming(card: MagicCard, front: Definition, back: Definition) -> Definition:
    """The back has the mana value of the front (CR 712.8e).

    Some catalogues leave out its colour indicator, which the card's identity then stands in for.
    """
    is_colorless = back.types & (Type.LAND | Type.ARTIFACT) or "Eldrazi" in back.subtypes
    if not back.colors and not is_colorless:
        back = replace(back, colors=int(colors_named(card.identity)))
    return replace(_with(front, _way(card.front)), other_face=replace(back, cost=front.cost))


def _modal(card: MagicCard, front: Definition, back: Definition) -> Definition:
    other = w.cast_other_face(_cost(card.faces[1]))
    return replace(_with(front, _way(card.front), other), other_face=back)


def _adventurer(card: MagicCard, front: Definition, spell: Definition) -> Definition:
    other = (w.omen if "Omen" in spell.subtypes else w.adventure)(_cost(card.faces[1]))
    return replace(_with(front, _way(card.front), other), other_face=spell)


def _preparing(card: MagicCard, front: Definition, spell: Definition) -> Definition:
    ways = (_way(card.front), w.prepares)
    return replace(_with(front, *ways), other_face=_with(spell, _way(card.faces[1])))


def _split(card: MagicCard, left: Definition, right: Definition) -> Definition:
    """Off the stack it has the characteristics of both halves (CR 709.4)."""
    costs = [_cost(face) for face in card.faces]
    whole = replace(
        left,
        types=left.types | right.types,
        subtypes=tuple(dict.fromkeys(left.subtypes + right.subtypes)),
        colors=left.colors | right.colors,
        cost=left.cost + right.cost,
        name=card.name,
        abilities=(),
    )
    if "Room" in whole.subtypes:
        return _with(whole, w.room(left, costs[0], right, costs[1]))
    ways = [w.half(left, costs[0]), w.half(right, costs[1])]
    if w.fuse in left.abilities:
        both = replace(whole, abilities=(*left.abilities, *right.abilities))
        ways.append(w.fused(both, w.costs(*costs)))
    return _with(whole, *ways)


_TWO_FACED: dict[str, Callable[[MagicCard, Definition, Definition], Definition]] = {
    "transform": _transforming,
    "modal_dfc": _modal,
    "adventure": _adventurer,
    "prepare": _preparing,
    "split": _split,
}
