"""The keywords that are triggered abilities or replacements, outside combat."""

import re

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.nouns.filters import type_test
from simulator.games.mtg.text.reading import (
    COSTS,
    KEYWORDS,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
)
from simulator.games.mtg.text.trees import expect, is_spell, kind_of, says
from simulator.games.mtg.text.triggers.shared import RESTATED, trigger_kind

# With the number of each one's rule, by which phase cites it.
_PLAIN = {
    "Prowess": 108,
    "Persist": 79,
    "Undying": 93,
    "Evolve": 100,
    "Extort": 101,
    "Riot": 136,
    "Unleash": 98,
    "Exploit": 110,
    "Ravenous": 156,
    "Daybound": 145,
    "Nightbound": 145,
}
_COUNTED = {
    "Modular": 43,
    "Graft": 58,
    "Fading": 32,
    "Vanishing": 63,
    "Dredge": 52,
    "Afterlife": 135,
    "Soulshift": 46,
    "Fabricate": 123,
    "Hideaway": 75,
}
_OTHERS = {"Echo": 30, "CumulativeUpkeep": 24, "Devour": 82, "Bloodthirst": 54}

RESTATED.update(f"702.{rule}" for rule in (_PLAIN | _COUNTED | _OTHERS).values())
KEYWORDS.reads_as({kind: Node(kind.lower()) for kind in _PLAIN})
KEYWORDS.reads_as({"StartYourEngines": w.start_your_engines, "TotemArmor": w.umbra_armor})


@trigger_kind("PayEcho", "PayCumulativeUpkeep", "Evolve")
def _only_restated(line: Line, **fields: Tree) -> Node:
    raise UnreadError("a keyword's trigger without its keyword")


def _read_counted(kind: str) -> None:
    @KEYWORDS.reads(kind)
    def _counted(line: Line, data: Tree) -> Node:
        if not isinstance(data, int) or f"{kind} {data}".lower() not in line.face.text.lower():
            raise UnreadError(f"{kind} {data}")
        return Node(kind.lower())(data)


for _kind in _COUNTED:
    _read_counted(_kind)


@KEYWORDS.reads("Ascend")
def _ascend(line: Line) -> Node:
    return w.spell(w.ascend_now) if is_spell(line.face) else w.ascend


@KEYWORDS.reads("Devour")
def _devour(line: Line, n: int, quality: Tree) -> Node:
    return w.devour(n, type_test(quality))


@KEYWORDS.reads("Bloodthirst")
def _bloodthirst(line: Line, data: Tree) -> Node:
    expect("bloodthirst", kind_of(data), "Fixed")
    return w.bloodthirst(data["data"])


@KEYWORDS.reads("Partner")
def _partner(line: Line, data: Tree) -> Node:
    """Which cards may be commanders together is for the deck's format to check."""
    return w.partner_with(data["data"]) if kind_of(data) == "With" else w.abilities()


@KEYWORDS.reads("LivingWeapon", "JobSelect", "Training")
def _spelled_out(line: Line) -> Node:
    """phase gives the trigger too, but only where the keyword is printed."""
    if not re.search("^(Living weapon|Job select|Training)", line.face.text, re.MULTILINE):
        raise UnreadError("a keyword that is granted")
    return w.abilities()


def _toll(line: Line, cost: Tree) -> Node:
    if kind_and_fields(cost) == ("DiscardCard", {}) and says(line, r"discard a card\."):
        return w.discarding(1)
    if kind_of(cost) == "Sacrifice" and (terms := cost.get("data")):
        return COSTS(line, "Sacrifice", target=terms["filter"], count=terms["count"])
    return COSTS(line, cost)


@KEYWORDS.reads("Ward")
def _ward(line: Line, data: Tree) -> Node:
    toll = _toll(line, data)
    expect("a ward that costs nothing", toll == w.mana("{0}"), False)
    return w.ward(toll)


@KEYWORDS.reads("Echo")
def _echo(line: Line, data: Tree) -> Node:
    return w.echo(_toll(line, data))


@KEYWORDS.reads("CumulativeUpkeep")
def _cumulative_upkeep(line: Line, data: Tree) -> Node:
    return w.cumulative_upkeep(_toll(line, data))
