"""Ways to cast a card as another face, as a half, or face down (CR 708-720)."""

from dataclasses import replace

from simulator.core.codes import Zone
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities, Definition, Watch, Watches, Written
from simulator.effects.tree import NOTHING, Effect, Group, Node, Test, w
from simulator.games.mtg.codes import Act, Timing, Type
from simulator.games.mtg.words.casting.costs import Cost, Costs
from simulator.games.mtg.words.casting.ways import cast_for, then_exiled


@macro
def no_mana_cost() -> Costs:
    """The cost of a card that has none, which cannot be paid."""
    return (Cost("term", marks=Timing.UNPRICED),)


@macro
def cast_other_face(costs: Costs, then: Effect = NOTHING) -> Abilities:
    """A way to cast or play the back face of a modal card."""
    return cast_for((*costs, Cost("term", marks=Timing.OTHER_FACE)), Zone.HAND, then)


@macro
def adventure(costs: Costs) -> Abilities:
    exiling = w.noting("adventurer", w.exile(w.self))
    allowing = w.allow(w.those("adventurer"), what=~w.subtype("Adventure"))
    return cast_other_face(costs, w.do(exiling, allowing))


@macro
def omen(costs: Costs) -> Abilities:
    return cast_other_face(costs, w.do(w.put(w.self, Zone.LIBRARY), w.shuffle(w.owner(w.self))))


def _cast_as(face: Definition, costs: Costs, zone: Zone, then: Node = NOTHING) -> Abilities:
    (way,) = cast_for((*costs, Cost("term", marks=Timing.OWN_FACE)), zone, then)
    return (replace(way, amount=w.face_number(face)),)


@macro
def aftermath() -> Abilities:
    """`half` looks for it."""
    return ()


@macro
def half(face: Definition, costs: Costs) -> Written:
    """Of a split card."""
    if w.aftermath not in face.abilities:
        return _cast_as(face, costs, Zone.HAND)
    return _cast_as(face, (*costs, *then_exiled()), Zone.GRAVEYARD)


@macro
def fuse() -> Abilities:
    """The layout looks for it, and adds `fused`."""
    return ()


@macro
def fused(both: Definition, costs: Costs) -> Abilities:
    """A way to cast both halves of a split card at once."""
    terms = Cost("term", when=w.in_zone(Zone.HAND))
    return _cast_as(both, (*costs, terms), Zone.HAND)


@macro
def room(left: Definition, left_cost: Costs, right: Definition, right_cost: Costs) -> Written:
    """Each state of its doors is a definition (CR 709.5)."""
    both = replace(
        left,
        name=f"{left.name} // {right.name}",
        colors=left.colors | right.colors,
        cost=left.cost + right.cost,
        abilities=(*left.abilities, *right.abilities),
    )
    only_left = replace(left, abilities=(*left.abilities, _unlocking(1, right_cost, both)))
    only_right = replace(right, abilities=(*right.abilities, _unlocking(0, left_cost, both)))
    doors = (_unlocking(0, left_cost, only_left), _unlocking(1, right_cost, only_right))
    locked = Definition(name=both.name, types=left.types, subtypes=left.subtypes, abilities=doors)
    return [
        *_cast_as(only_left, left_cost, Zone.HAND, w.unlocked(w.self, 0)),
        *_cast_as(only_right, right_cost, Zone.HAND, w.unlocked(w.self, 1)),
        w.as_enters(w.show_as(w.self, locked)),
    ]


def _unlocking(door: int, costs: Costs, after: Definition) -> Node:
    opening = w.do(w.show_as(w.self, after), w.unlocked(w.self, door))
    return w.special_action(w.costs(costs, w.as_sorcery), opening)


@macro
def unlocks(door: int) -> Watches:
    """Of this Room: 0 for the left door, 1 for the right."""
    return (Watch(Act.UNLOCKS, w.self & w.equal(w.detail, door)),)


@macro
def prepares() -> Written:
    """While this is prepared, its controller may cast the copy of its spell that waits in exile."""
    copy = w.linked("prepared")
    return [w.may_cast(copy), w.at_once(w.when(w.leaves, w.end_effect(copy)))]


@macro
def prepared() -> Test:
    return w.exists(w.where(w.linked("prepared"), w.still_there))


@macro
def prepare() -> Effect:
    """This becomes prepared."""
    copying = w.do(w.noting("copy", w.copy_card(w.self, True)), w.link(w.those("copy"), "prepared"))
    return w.if_(w.is_(w.self, w.still_there) & ~w.prepared, copying)


def _face_down(costs: Costs, then: Node = NOTHING, *abilities: Node) -> Abilities:
    turning = w.special_action(costs, w.do(w.turn_face_up(w.self), then))
    face = Definition(types=Type.CREATURE, power=2, toughness=2, abilities=(turning, *abilities))
    return _cast_as(face, (Cost("mana", "{3}", marks=Timing.ALTERNATIVE),), Zone.HAND)


@macro
def morph(costs: Costs) -> Abilities:
    return _face_down(costs)


@macro
def megamorph(costs: Costs) -> Abilities:
    return _face_down(costs, w.put_counters(w.self, "+1/+1"))


@macro
def disguise(costs: Costs) -> Abilities:
    return _face_down(costs, NOTHING, w.ward(w.mana("{2}")))


@macro
def turn_face_down(permanents: Group, cloaked: bool = False) -> Effect:
    """Within `entering`, for manifest and cloak: a creature card turns up for its mana cost."""
    own_cost = Cost("mana", marks=Timing.CARDS_PRICE, when=w.hides_creature)
    turning = w.special_action(own_cost, w.turn_face_up(w.self))
    abilities = (turning, w.ward(w.mana("{2}"))) if cloaked else (turning,)
    face = Definition(types=Type.CREATURE, power=2, toughness=2, abilities=abilities)
    return w.show_as(permanents, face)


@macro
def turns_face_up(what: Test = w.self) -> Watches:
    return (Watch(Act.TURNS_FACE_UP, what),)
