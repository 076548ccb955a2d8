"""Effects that create tokens (CR 111)."""

from simulator.effects.tree import NOTHING, Node, w
from simulator.games.mtg.codes import Color, Type
from simulator.games.mtg.subtypes import is_subtype
from simulator.games.mtg.text.effects.counts import count_of
from simulator.games.mtg.text.effects.objects import acted_on, have_do
from simulator.games.mtg.text.effects.outcomes import in_turn, tracked
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    EFFECTS,
    GROUPS,
    KEYWORDS,
    MODIFICATIONS,
    STATICS,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import expect, given, kind_of

_PREDEFINED = (
    "Treasure",
    "Gold",
    "Food",
    "Clue",
    "Blood",
    "Map",
    "Lander",
    "Mutagen",
    "Powerstone",
)
_ROLES = [
    f"{name} Role" for name in ("Cursed", "Monster", "Royal", "Sorcerer", "Wicked", "Young Hero")
]
_GRANTS = (
    "GrantAbility",
    "GrantTrigger",
    "GrantStaticAbility",
    "GrantReplacement",
    "AddKeyword",
    "AddStaticMode",
)
_NEW = w.those("entering")


@EFFECTS.reads("Token")
def _token(
    line: Line,
    count: Tree,
    owner: Tree,
    name: str,
    power: Tree,
    toughness: Tree,
    types: list[str],
    colors: Tree = (),
    supertypes: Tree = (),
    keywords: Tree = (),
    static_abilities: Tree = (),
    tapped: bool = False,
    enters_attacking: bool = False,
    attach_to: Tree = None,
) -> Node:
    have_do(line, owner, "create")
    if attach_to:
        expect("an attached token", (name, count_of(line, count)), *((each, 1) for each in _ROLES))
        return w.create_role(Node(name.lower().replace(" ", "_")), acted_on(line, attach_to))
    own = Line(line.card, line.face, line.text)
    abilities = [KEYWORDS(own, each) for each in keywords]
    abilities += [ability for each in static_abilities for ability in _quoted(own, each)]
    sizing, size = NOTHING, (0, 0)
    if kind_of(power) == kind_of(toughness) == "Fixed":
        size = power["value"], toughness["value"]
    else:
        sizing = w.affect(
            _NEW, w.as_printed(w.base_size(AMOUNTS(line, power), AMOUNTS(line, toughness)))
        )
    token = _described(name, [*supertypes, *colors, *types], size, abilities)
    return _creating(line, w.create, token, count, tapped, enters_attacking, sizing)


def _quoted(line: Line, static: Tree) -> list[Node]:
    """phase has a token give itself the abilities that its text has in quotes."""
    changes = static.get("modifications") or ()
    is_own = given(static).keys() - {"description"} == {"mode", "affected", "modifications"}
    if (
        is_own
        and kind_of(static["affected"]) == "SelfRef"
        and all(kind_of(each) in _GRANTS for each in changes)
    ):
        grants = [MODIFICATIONS(line, each) for each in changes]
        if all(each.word == "gains" for each in grants):
            return [each for grant in grants for each in grant.arguments if isinstance(each, Node)]
    return [STATICS(line, static["mode"], **(static | {"mode": None}))]


def _described(name: str, words: list[str], size: tuple[int, int], abilities: list[Node]) -> Node:
    """phase takes the colours of "red, green, and white" for subtypes and a part of the name."""
    words = [each.rstrip(",") for each in words if each != "And"]
    colors = Color(sum(Color.__members__.get(each.upper(), 0) for each in words))
    types = Type(sum(Type.__members__.get(each.upper(), 0) for each in words))
    subtypes = [each for each in words if each.upper() not in Color.__members__ | Type.__members__]
    if odd := [each for each in subtypes if not is_subtype(each)]:
        raise UnreadError(f"a token that is {odd[0]}")
    name = " ".join(subtypes) if " And " in name else name
    if types & Type.CREATURE:
        if set(subtypes) & set(_PREDEFINED) and not abilities:
            raise UnreadError(f"the token {name}")
        more = {"types": types} if types != Type.CREATURE else {}
        named = {"name": name} if name != " ".join(subtypes) else {}
        return w.creature_token(" ".join(subtypes), *size, colors, abilities, **more, **named)
    if name in _PREDEFINED and types == Type.ARTIFACT and not colors and not abilities:
        return Node(name.lower())
    if not abilities or "Vehicle" in subtypes:
        raise UnreadError(f"the token {name}")
    return w.other_token(name, types, " ".join(subtypes), abilities, colors)


@EFFECTS.reads("CopyTokenOf")
def _copy(
    line: Line,
    target: Tree,
    owner: Tree,
    count: Tree,
    source_filter: Tree = None,
    additional_modifications: Tree = (),
    extra_keywords: Tree = (),
    tapped: bool = False,
    enters_attacking: bool = False,
) -> Node:
    have_do(line, owner, "create")
    originals = GROUPS(line, source_filter) if source_filter else acted_on(line, target)
    changes = [MODIFICATIONS(line, each) for each in additional_modifications]
    changes += [w.gains(KEYWORDS(line, each)) for each in extra_keywords]
    exceptions = w.affect(_NEW, w.as_printed(changes)) if changes else NOTHING
    return _creating(line, w.create_copy, originals, count, tapped, enters_attacking, exceptions)


def _creating(
    line: Line, verb: Node, what: Node, count: Tree, tapped: bool, attacking: bool, more: Node
) -> Node:
    amount = count_of(line, count)
    effect = verb(what, *([] if amount == 1 else [amount]), **({"tapped": True} if tapped else {}))
    setting_up = in_turn(more, w.join_attack(_NEW) if attacking else NOTHING)
    tracked(line, effect, in_passing=True)
    line.created = w.those(line.result)
    line.several.add(line.created)
    if not line.targets:
        line.that = line.created
    return effect if setting_up == NOTHING else w.enter_with(effect, setting_up)
