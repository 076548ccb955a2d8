"""Tokens, for `create`: any that a card describes, and the predefined ones (CR 111.10)."""

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Definition
from simulator.effects.tree import Amount, Effect, Node, w
from simulator.games.mtg.codes import Color, Type

_NO_COLOR = Color(0)


@macro
def creature_token(
    subtypes: str,
    power: int,
    toughness: int,
    colors: Color = _NO_COLOR,
    abilities: Abilities = (),
    types: Type = Type.CREATURE,
    name: str = "",
) -> Definition:
    """It is named for its subtypes, which are written with spaces between them."""
    return Definition(
        name=name or subtypes,
        types=int(types),
        subtypes=tuple(subtypes.split()),
        colors=int(colors),
        power=power,
        toughness=toughness,
        abilities=abilities,
    )


@macro
def other_token(
    name: str, types: Type, subtypes: str = "", abilities: Abilities = (), colors: Color = _NO_COLOR
) -> Definition:
    return creature_token(subtypes, 0, 0, colors, abilities, types, name)


def _artifact(name: str, *abilities: Node) -> Definition:
    return Definition(name=name, types=int(Type.ARTIFACT), subtypes=(name,), abilities=abilities)


@macro
def treasure() -> Definition:
    return _artifact("Treasure", w.mana_ability([w.tap_self, w.sacrifice_self], w.add_any_color))


@macro
def gold() -> Definition:
    return _artifact("Gold", w.mana_ability(w.sacrifice_self, w.add_any_color))


@macro
def food() -> Definition:
    costs = [w.mana("{2}"), w.tap_self, w.sacrifice_self]
    return _artifact("Food", w.activated(costs, w.gain_life(3)))


@macro
def clue() -> Definition:
    return _artifact("Clue", w.activated([w.mana("{2}"), w.sacrifice_self], w.draw))


@macro
def blood() -> Definition:
    costs = [w.mana("{1}"), w.tap_self, w.discarding, w.sacrifice_self]
    return _artifact("Blood", w.activated(costs, w.draw))


@macro
def map_() -> Definition:
    costs = [w.mana("{1}"), w.tap_self, w.sacrifice_self]
    exploring = w.explore(w.target(w.creature & w.yours, "target"))
    return _artifact("Map", w.activated(costs, exploring, as_sorcery=True))


@macro
def lander() -> Definition:
    costs = [w.mana("{2}"), w.tap_self, w.sacrifice_self]
    searching = w.search(w.basic & w.land, Zone.BATTLEFIELD, tapped=True)
    return _artifact("Lander", w.activated(costs, searching))


@macro
def mutagen() -> Definition:
    costs = [w.mana("{1}"), w.tap_self, w.sacrifice_self]
    growing = w.put_counters(w.target(w.creature, "target"), "+1/+1")
    return _artifact("Mutagen", w.activated(costs, growing, as_sorcery=True))


@macro
def investigate(count: Amount = 1) -> Effect:
    return w.repeat(count, w.create(w.clue)) if count != 1 else w.create(w.clue)
