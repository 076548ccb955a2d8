"""Effects that create tokens (CR 111)."""

import re

from simulator.effects.tree import NOTHING, Node, w
from simulator.games.mtg.codes import Color, Type
from simulator.games.mtg.subtypes import is_subtype
from simulator.games.mtg.text.effects.objects import acted_on, count_of, have_do, is_description
from simulator.games.mtg.text.effects.outcomes import in_turn, tracked
from simulator.games.mtg.text.effects.trees import expect, given, kind_of, mentions, says
from simulator.games.mtg.text.nouns.terms import color_named, type_named
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    EFFECTS,
    GROUPS,
    KEYWORDS,
    MODIFICATIONS,
    Line,
    Tree,
    UnreadError,
)

_PREDEFINED = ("Treasure", "Gold", "Food", "Clue", "Blood", "Map", "Lander", "Mutagen")
_NEW = w.those("entering")


@EFFECTS.reads("Token")
def _token(
    line: Line,
    name: str,
    power: Tree,
    toughness: Tree,
    types: list[str],
    count: Tree,
    owner: Tree,
    colors: Tree = (),
    supertypes: Tree = (),
    keywords: Tree = (),
    static_abilities: Tree = (),
    tapped: bool = False,
    enters_attacking: bool = False,
) -> Node:
    have_do(line, owner)
    abilities = [KEYWORDS(line, each) for each in keywords]
    token = _definition(line, name, [*supertypes, *types, *colors], power, toughness, abilities)
    return _creating(line, w.create, token, count, tapped, enters_attacking, NOTHING)


def _definition(
    line: Line, name: str, words: list[str], power: Tree, toughness: Tree, abilities: list[Node]
) -> Node:
    return NOTHING


def _creating(
    line: Line, verb: Node, what: Node, count: Tree, tapped: bool, attacking: bool, more: Node
) -> Node:
    amount = count_of(line, count)
    effect = verb(what, *([] if amount == 1 else [amount]), **({"tapped": True} if tapped else {}))
    setting_up = in_turn(more, w.join_attack(_NEW) if attacking else NOTHING)
    tracked(line, effect, in_passing=True)
    line.created = w.those(line.result)
    if not line.targets:
        line.that = line.created
    return effect if setting_up == NOTHING else w.enter_with(effect, setting_up)
