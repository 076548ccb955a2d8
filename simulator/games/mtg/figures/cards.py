"""What the figures and the advisor read from a card's definition, before any game."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from simulator.core.codes import Role, Zone
from simulator.effects.linking import Linker
from simulator.effects.parts import Ability, Definition
from simulator.effects.resolving import Resolver
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.codes import Act, Timing, Type
from simulator.games.mtg.figures.records import CURVE_TURNS, LAND_DROP_TURNS
from simulator.games.mtg.prices import generic_in, group_of, groups_in, symbols_of, xs_in
from simulator.games.mtg.purse import BY_LIFE, COLORS
from simulator.games.mtg.state import Table


def land_faces(card: Definition) -> list[Definition]:
    """Those as which it can be played. A land that it only transforms into is not among them."""
    ways = [each.marks for each in _abilities(card) if each.marks & Timing.CASTS]
    has_back = card.other_face and any(marks & Timing.OTHER_FACE for marks in ways)
    faces = [card, card.other_face] if card.other_face and has_back else [card]
    return [face for face in faces if face.types & Type.LAND]


def kinds_made(land: Definition) -> int:
    """By its printed mana abilities. One that depends on the game might make any colour."""
    made = (
        node.arguments[0]
        for ability in _abilities(land)
        if ability.topic == Role.RULE + Act.MAKES_MANA
        for node in [ability.effect]
    )
    return reduce(or_, (kinds if isinstance(kinds, int) else COLORS for kinds in made), 0)


def is_fetch(land: Definition) -> bool:
    """It searches the library, for no mana."""
    free = (each for each in _abilities(land) if not each.price)
    return any(Zone.LIBRARY is part for each in free for part in _parts(each.effect))


def curve_mana(card: Definition) -> int | None:
    """The least that casts it, with X as 1 and Phyrexian mana as life; None if it has no cost."""
    ways = [each.marks for each in _abilities(card) if each.marks & Timing.CASTS]
    if card.types & Type.LAND or not ways or ways[0] & Timing.UNPRICED:
        return None
    groups = (group_of(card.price, place) for place in range(groups_in(card.price)))
    symbols = sum(count for kinds, count in groups if not kinds & BY_LIFE)
    mana = generic_in(card.price) + xs_in(card.price) + symbols
    return mana if mana <= CURVE_TURNS else None


def _abilities(face: Definition) -> list[Ability]:
    return [each for each in face.abilities if isinstance(each, Ability)]


def _parts(tree: object) -> Iterator[object]:
    """All the words and constants of a resolved tree, those of the abilities that it gives too."""
    yield tree
    inner = tree.arguments if isinstance(tree, Node) else tree if isinstance(tree, tuple) else ()
    if isinstance(tree, Definition):
        inner = tree.abilities
    elif isinstance(tree, Ability):
        inner = (tree.effect,)
    for part in inner:
        yield from _parts(part)


def _gives_mana(land: Definition) -> bool:
    return is_fetch(land) or any(getattr(part, "word", "") == "make_mana" for part in _parts(land))


def prepare_figures(table: Table, linker: Linker, lines: int) -> None:
    """Once the decks are seated. The first seat's has so many lines."""
    figures = table.figures
    for row, card in enumerate(linker.definitions):
        glance, lands = figures.glances[row], land_faces(card)
        glance.is_land, glance.is_source = bool(lands), any(map(_gives_mana, lands))
        kinds = (kinds_made(each) or (COLORS if is_fetch(each) else 0) for each in lands)
        glance.kinds = reduce(or_, kinds, 0)
        bits = (1 << color for color in range(COLORS.bit_length()))
        glance.asks = sum(bit for bit in bits if symbols_of(card.price, bit))
    figures.lines, figures.turns = lines, LAND_DROP_TURNS
    for line in range(lines):
        card, demand = linker.definitions[table.setup.own_lines[line]], figures.demands[line]
        if (mana := curve_mana(card)) is not None:
            demand.turn, demand.mana, demand.price = max(1, mana), mana, card.price
            figures.turns = max(figures.turns, mana)
    rules = (w.instead(w.act(Act.LOSES_GAME, ALWAYS)), Ability(topic=Role.RULE + Act.CANT_WIN))
    endless = Definition(abilities=(w.from_zone(Zone.EFFECTS, rules),))
    figures.endless = linker.definition(Resolver(linker.lexicon).definition(endless))
