"""Works out the outlooks of a face and of each way to play it."""

from collections.abc import Iterator, Sequence
from typing import Any

from simulator.core.codes import Event, Role, Zone
from simulator.effects.parts import Ability, Definition
from simulator.effects.tree import NOTHING, Node
from simulator.games.mtg.codes import Act, Timing
from simulator.games.mtg.policy.study.filters import mentions
from simulator.games.mtg.policy.study.lasting import CHANGES, read_abilities
from simulator.games.mtg.policy.study.verbs import MagicSeer
from simulator.players.foreseeing import Outlook
from simulator.players.variables import parts_of, says

PLAYABLE, MANA_ABILITY = Role.RULE + Act.PLAYABLE, Role.RULE + Act.MAKES_MANA
_TEXT, _COST = Role.RULE + Act.SPELL_TEXT, Role.RULE + Act.SPELL_COST
_SELF = Node("self")
_HOST = Node("host", (_SELF,))


def abilities_of(face: Definition, *topics: int) -> list[Ability]:
    own = (each for each in face.abilities if isinstance(each, Ability))
    return [each for each in own if not topics or each.topic in topics]


def ways_of(card: Definition) -> Iterator[tuple[Ability, Definition]]:
    """Each way to play it, with the face that it then has."""
    for way in abilities_of(card, PLAYABLE):
        amount: Any = way.amount
        if way.marks & Timing.OWN_FACE:
            yield way, amount.arguments[0]
        elif way.marks & Timing.CASTS:
            yield (
                way,
                card.other_face if card.other_face and way.marks & Timing.OTHER_FACE else card,
            )


def is_about_itself(ability: Ability) -> bool:
    """Whether it waits for something to happen to its own object, and to no other."""
    return says([ability.test], Node("same", (_SELF,)))


def _parts(abilities: Sequence[Ability]) -> list[Node]:
    """Of triggers and replacements, each if it applies to its own object."""
    whole = (Node("then", (each.announce, each.effect)) for each in abilities)
    tests = (Node("is", (_SELF, each.test)) for each in abilities)
    return [Node("if", (test, effect, NOTHING)) for test, effect in zip(tests, whole, strict=True)]


def _on_entering(face: Definition) -> list[Node]:
    as_enters = abilities_of(face, Role.REPLACE + Event.ENTERS)
    triggers = [each for each in abilities_of(face, Event.ENTERS) if mentions(each.test, "self")]
    return _parts([each for each in as_enters + triggers if Zone.BATTLEFIELD in each.zones])


def _on_target(tree: Any) -> Any:
    """For an Aura that is only imagined, "enchanted" is its target."""
    if tree == _HOST:
        return Node("first", (Node("those", ("bearer",)),))
    if not isinstance(tree, Node) or not any(part == _HOST for part in parts_of(tree)):
        return tree
    if tree.word == "if" and mentions(tree, "can_bear"):  # that is how it comes to be attached
        return Node("attach", (Node("just", (_SELF,)), _on_target(_HOST)))
    return Node(tree.word, tuple(map(_on_target, tree.arguments)))


def entering(seer: MagicSeer, face: Definition) -> Outlook:
    return seer.foresee(_on_entering(face), is_own=False)


def leaving(seer: MagicSeer, face: Definition) -> Outlook:
    own = [
        each for each in abilities_of(face, Event.MOVES, Act.SACRIFICES) if is_about_itself(each)
    ]
    return seer.foresee(
        [part for each in own for part in (each.announce, each.effect)], is_own=False
    )


def bearing(seer: MagicSeer, face: Definition) -> Outlook:
    """What it does to the permanent that it is attached to."""
    statics = [each for each in abilities_of(face) if each.topic >= Role.RULE]
    own = [
        each
        for each in statics
        if mentions(each.group if each.topic == CHANGES else each.test, "host")
    ]
    return read_abilities(seer, own, NOTHING, {})


def casting(seer: MagicSeer, way: Ability, face: Definition) -> Outlook:
    text = abilities_of(face, _TEXT)
    parts = [
        *(each for each in abilities_of(face, _COST) if Zone.NOWHERE in each.zones),
        way,
        *text,
    ]
    on_cast = [each for each in abilities_of(face, Act.CASTS) if Zone.STACK in each.zones]
    effects = [getattr(each, part) for part in ("announce", "cost", "effect") for each in parts]
    arrival = _on_entering(face)
    effects += map(_on_target, arrival) if abilities_of(face, Role.RULE + Act.ENCHANTS) else arrival
    outlook = seer.foresee(effects)
    if on_cast:
        seer.text = seer.foresee(
            [getattr(n, part) for part in ("announce", "effect") for n in text]
        )
        outlook += seer.foresee([part for each in on_cast for part in (each.announce, each.effect)])
        seer.text = ()
    return outlook


def record_of_payment(face: Definition) -> str:
    """The variable in which its text looks for the mana that was spent, or ""."""
    return next((str(each.arguments[0]) for each in parts_of(face) if each.word == "spent_on"), "")


def resolving(seer: MagicSeer, face: Definition) -> Outlook:
    return seer.foresee([each.effect for each in abilities_of(face, _TEXT)], is_own=False)


def outlook_of(seer: MagicSeer, ability: Ability) -> Outlook:
    """Of one that casts nothing. What a trigger will do, any player may weigh."""
    is_played = ability.topic in (PLAYABLE, Role.RULE + Act.PERMITS)
    return seer.foresee([ability.announce, ability.cost, ability.effect], is_own=is_played)
