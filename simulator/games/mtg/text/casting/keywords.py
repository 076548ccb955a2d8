"""The keywords that are ways to cast a card, its costs, or abilities that work from a hand."""

from functools import partial

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.casting.costs import with_its_x
from simulator.games.mtg.text.nouns.terms import type_named
from simulator.games.mtg.text.reading import COSTS, KEYWORDS, Line, Tree, UnreadError

KEYWORDS.reads_as(
    {
        "Aftermath": w.aftermath,
        "Bargain": w.bargain,
        "Cascade": w.cascade,
        "Conspire": w.conspire,
        "Flash": w.flash,
        "Fuse": w.fuse,
        "JumpStart": w.jump_start,
        "Rebound": w.rebound,
        "Retrace": w.retrace,
        "SplitSecond": w.split_second,
        "Storm": w.storm,
        "Undaunted": w.cheaper(w.count(w.each_opponent)),
    }
)
_WITH_A_COST = {
    "Bestow": w.bestow,
    "Blitz": w.blitz,
    "Buyback": w.buyback,
    "Cycling": w.cycling,
    "Dash": w.dash,
    "Disguise": w.disguise,
    "Disturb": w.disturb,
    "Encore": w.encore,
    "Escape": w.escape,
    "Evoke": w.evoke,
    "Flashback": w.flashback,
    "Foretell": w.foretell,
    "Harmonize": w.harmonize,
    "Madness": w.madness,
    "Mayhem": w.mayhem,
    "Megamorph": w.megamorph,
    "Miracle": w.miracle,
    "Morph": w.morph,
    "Ninjutsu": w.ninjutsu,
    "Plot": w.plot,
    "Replicate": w.replicate,
    "Sneak": w.sneak,
    "Spectacle": w.spectacle,
    "Surge": w.surge,
    "Warp": w.warp,
    "WebSlinging": w.web_slinging,
}


def _costed(word: Node, line: Line, data: Tree) -> Node:
    cost = with_its_x(line, COSTS(line, data))
    if word.word in ("morph", "megamorph", "disguise") and "{X}" in repr(cost):
        raise UnreadError("an X to turn it face up")
    return word(cost)


for _kind, _word in _WITH_A_COST.items():
    KEYWORDS.reads(_kind)(partial(_costed, _word))


@KEYWORDS.reads("Typecycling")
def _typecycling(line: Line, cost: Tree, subtype: str) -> Node:
    *others, kind = subtype.title().split()
    tests = [w.of_type(type_named(each)) for each in others]
    what = w.all_of(*tests, w.land if kind == "Land" else w.subtype(kind))
    return w.cycling(COSTS(line, cost), w.search(what))


@KEYWORDS.reads("Awaken")
def _awaken(line: Line, cost: Tree, count: int) -> Node:
    return w.awaken(count, COSTS(line, cost))


@KEYWORDS.reads("Casualty")
def _casualty(line: Line, data: int) -> Node:
    return w.casualty(data)


@KEYWORDS.reads("Impending")
def _impending(line: Line, cost: Tree, counters: int) -> Node:
    return w.impending(counters, COSTS(line, cost))


@KEYWORDS.reads("Suspend")
def _suspend(line: Line, cost: Tree, count: int) -> Node:
    if count == 0:
        raise UnreadError("suspend X, or suspend that is given")
    return w.suspend(count, COSTS(line, cost))


@KEYWORDS.reads("Offspring")
def _offspring(line: Line, data: Tree) -> Node:
    """phase writes out the trigger."""
    return w.kicker(COSTS(line, data), "offspring")


@KEYWORDS.reads("Gift")
def _gift(line: Line, data: Tree) -> Node:
    """phase writes out the giving."""
    return w.promises_gift
