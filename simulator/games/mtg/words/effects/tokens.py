"""Tokens, for `create`: any that a card describes, and the predefined ones (CR 111.10)."""

from dataclasses import replace

from simulator.core.codes import Layer, Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Alterations, Definition
from simulator.effects.tree import Amount, Effect, Group, Node, w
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
    """One that is no creature."""
    return creature_token(subtypes, 0, 0, colors, abilities, types, name)


@macro
def as_printed(changes: Alterations) -> Alterations:
    """For what a token is created with, which all other effects then apply to."""
    return tuple(replace(each, layer=Layer.COPY) for each in changes)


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
def powerstone() -> Definition:
    adding = w.add_mana("{C}", only_for=~w.casting(~w.artifact))
    return _artifact("Powerstone", w.mana_ability(w.tap_self, adding))


@macro
def investigate() -> Effect:
    return w.create(w.clue)


@macro
def incubate(count: Amount) -> Effect:
    """CR 701.53a."""
    types = int(Type.ARTIFACT | Type.CREATURE)
    phyrexian = Definition(name="Phyrexian", types=types, subtypes=("Phyrexian",))
    front = _artifact("Incubator", w.activated(w.mana("{2}"), w.transform(w.self)))
    creating = w.create(replace(front, other_face=phyrexian))
    return w.enter_with(creating, w.put_counters(w.those("entering"), "+1/+1", count))


def _role(name: str, changes: list[Node], *more: Node) -> Definition:
    abilities = (w.can_enchant(w.creature), w.continuous(w.bearer, changes), *more)
    types = int(Type.ENCHANTMENT)
    return Definition(name=name, types=types, subtypes=("Aura", "Role"), abilities=abilities)


@macro
def cursed_role() -> Definition:
    return _role("Cursed", [w.base_size(1, 1)])


@macro
def monster_role() -> Definition:
    return _role("Monster", [w.gets(1, 1), w.gains(w.trample)])


@macro
def royal_role() -> Definition:
    return _role("Royal", [w.gets(1, 1), w.gains(w.ward(w.mana("{1}")))])


@macro
def sorcerer_role() -> Definition:
    return _role("Sorcerer", [w.gets(1, 1), w.gains(w.when(w.attacks, w.scry(1)))])


@macro
def wicked_role() -> Definition:
    draining = w.when(w.dies, w.each_does(w.each_opponent, w.lose_life(1)))
    return _role("Wicked", [w.gets(1, 1)], draining)


@macro
def young_hero_role() -> Definition:
    growing = w.when(w.attacks, w.put_counters(w.self, "+1/+1"), w.of(w.self, w.toughness) <= 3)
    return _role("Young Hero", [w.gains(growing)])


@macro
def create_role(role: Definition, creatures: Group) -> Effect:
    """Attached to each. It takes the place of your other Roles there (CR 303.7a)."""
    wearer, new = w.those("wearer"), w.those("entering")
    older = w.subtype("Role") & w.yours & w.attached_to(wearer) & ~w.among(new)
    creating = w.enter_with(w.create(role), w.attach(new, wearer))
    wearers = w.where(w.now(creatures), w.creature & w.in_zone(Zone.BATTLEFIELD))
    return w.for_each("wearer", wearers, w.do(creating, w.put(older, Zone.GRAVEYARD)))
