"""Descriptions as groups: all that fit them, in the zones that they speak of."""

from collections import defaultdict
from functools import partial, reduce

from simulator.core.codes import Zone
from simulator.core.state import OWN_ZONES
from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.nouns.filters import all_of, any_of, typed
from simulator.games.mtg.text.nouns.properties import bears_on_one
from simulator.games.mtg.text.nouns.references import one_object
from simulator.games.mtg.text.nouns.terms import zone_named
from simulator.games.mtg.text.reading import (
    FILTERS,
    GROUPS,
    Line,
    Tree,
    kind_and_fields,
    with_fields,
)

_PLAYERS = (
    *("Player", "All", "AllPlayers", "Opponent", "PlayerMatching", "ControlsCount"),
    *("PlayerAttribute", "OpponentLostLife", "OpponentGainedLife", "OpponentOfTriggeringPlayer"),
)
# Where to look for what a kind describes; None is wherever the sentence looks.
_ZONES: dict[str, Zone | None] = {
    **dict.fromkeys(_PLAYERS, Zone.PLAYERS),
    **dict.fromkeys(("StackSpell", "StackAbility"), Zone.STACK),
    **dict.fromkeys(("Any", "Not", "HasChosenName")),
}

# A zone or the group that a pronoun means, and which of its members are described.
_Part = tuple[Zone | Node | None, Node]


def group_in(line: Line, tree: Tree, zone: Zone = Zone.BATTLEFIELD) -> Node:
    """`zone` is where to look if the description does not say."""
    tests: dict[Zone | Node, list[Node]] = defaultdict(list)
    for place, test in _parts(line, tree, zone == Zone.BATTLEFIELD):
        tests[zone if place is None else place].append(test)
    return reduce(w.together, (_group(place, any_of(*each)) for place, each in tests.items()))


def _group(place: Zone | Node, test: Node) -> Node:
    if isinstance(place, Node):
        return place if test == ALWAYS else w.where(place, test)
    if place == Zone.PLAYERS:
        return w.players(ALWAYS if test == w.player else test)
    if place == Zone.BATTLEFIELD:
        return w.each(test)
    parts = test.arguments if test.word == "all_of" else (test,)
    if place <= OWN_ZONES and w.yours in parts:
        rest = [
            each for each in parts if isinstance(each, Node) and each not in (w.yours, ~w.token)
        ]
        return w.cards(w.you, place, all_of(*rest))
    return w.each(test, place)


def _parts(line: Line, tree: Tree, may_be_players: bool) -> list[_Part]:
    kind, fields = kind_and_fields(tree)
    if kind == "Typed":
        return _typed_parts(line, fields, may_be_players)
    if kind == "Or":
        return [part for each in fields["filters"] for part in _parts(line, each, may_be_players)]
    if kind == "And":
        return reduce(_both, (_parts(line, each, False) for each in fields["filters"]))
    if kind in _ZONES:
        return [(_ZONES[kind], FILTERS(line, tree))]
    return [(GROUPS(line, tree), ALWAYS)]


def _typed_parts(line: Line, fields: Tree, may_be_players: bool) -> list[_Part]:
    places: list[Zone | Node] = []
    rest = []
    for each in fields.get("properties") or ():
        if places or not (places := _places(line, each)):
            rest.append(each)
    test = with_fields(typed, line, fields | {"properties": rest})
    if may_be_players and not (places or rest or fields.get("type_filters")):
        return [(Zone.PLAYERS, test)]
    parts: list[_Part] = [
        (e, all_of(w.is_spell, test) if e == Zone.STACK else test) for e in places
    ]
    return parts or [(None, test)]


def _places(line: Line, tree: Tree) -> list[Zone | Node]:
    """Where a property says to look, if it does."""
    match tree["type"]:
        case "InZone" | "InAnyZone":
            return [zone_named(name) for name in tree.get("zones") or [tree["zone"]]]
        case "EnchantedBy" | "EquippedBy" if bears_on_one(line):
            return [w.bearer]
        case "AttachedToRecipient":
            return [w.attachments(one_object(line, "Recipient"))]
    return []


def _both(left: list[_Part], right: list[_Part]) -> list[_Part]:
    """A pronoun says better where to look than a zone does."""
    parts = []
    for one in left:
        for other in right:
            (place, test), (lesser, more) = sorted((one, other), key=_vagueness)
            within = w.in_zone(lesser) if isinstance(lesser, Zone) else lesser
            implied = within is None or lesser == place
            parts.append((place, all_of(test, more, ALWAYS if implied else w.all_of(within))))
    return parts


def _vagueness(part: _Part) -> int:
    return 0 if isinstance(part[0], Node) else 2 if part[0] is None else 1


def _described(kind: str, line: Line, /, **fields: Tree) -> Node:
    return group_in(line, {"type": kind, **fields})


for _kind in ("Typed", "Or", "And", *_ZONES):
    GROUPS.reads(_kind)(partial(_described, _kind))
