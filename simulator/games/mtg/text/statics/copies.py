"""Becoming a copy, and entering as one (CR 707)."""

from simulator.core.codes import Status
from simulator.effects.tree import Node, w
from simulator.games.mtg.text.effects.objects import acted_on
from simulator.games.mtg.text.parser import trees_of
from simulator.games.mtg.text.reading import DURATIONS, EFFECTS, GROUPS, Line, Tree, UnreadError
from simulator.games.mtg.text.statics.modifications import changes
from simulator.games.mtg.text.trees import rewritten, says

# "Except it has this ability": where the face's tree has it, and how it is granted.
_RETAINED = {
    "RetainPrintedAbilityFromSource": ("abilities", "GrantAbility", "definition"),
    "RetainPrintedTriggerFromSource": ("triggers", "GrantTrigger", "trigger"),
}


@EFFECTS.reads("BecomeCopy")
def _become_copy(
    line: Line,
    target: Tree,
    duration: Tree = "Permanent",
    additional_modifications: Tree = (),
    mana_value_limit: str = "",
    recipient: Tree = None,
) -> Node:
    but = changes(line, [_granted(line, each) for each in additional_modifications])
    until = DURATIONS(line, line.take("duration") or duration)
    if says(line, "with crew") and "Crew" not in str(additional_modifications):
        raise UnreadError("a copy that has lost its crew")
    keeps = any(e["type"] in (*_RETAINED, "KeepOwnAbility") for e in additional_modifications)
    if says(line, "this ability") and not keeps:
        raise UnreadError("a copy that has lost this ability")
    if recipient:
        if not says(line, "each other creature becomes a copy of target"):
            raise UnreadError("others that become copies")
        original = acted_on(line, target)
        return w.become_copy(original, but, until, w.creature & ~line.that)
    if says(line, r"copy of (another |up to one )?target") or target["type"] not in ("Typed", "Or"):
        if mana_value_limit:
            raise UnreadError(mana_value_limit)
        return w.become_copy(acted_on(line, target), but, until)
    originals = w.where(GROUPS(line, target), w.not_(w.with_status(Status.ARRIVING)))
    if mana_value_limit == "AmountSpentToCastSource":
        originals = w.where(originals, w.mana_value <= w.of(w.self, w.mana_spent))
    elif mana_value_limit:
        raise UnreadError(mana_value_limit)
    line.that = w.those("original")
    line.instruction.possible = w.exists(originals)
    return w.do(w.choose("original", originals), w.become_copy(line.that, but, until))


def _granted(line: Line, modification: Tree) -> Tree:
    """A tree cannot hold itself, so the copy gains a twin of the ability, which keeps itself."""
    if modification["type"] not in _RETAINED:
        return modification
    section, kind, field = _RETAINED[modification["type"]]
    (index,) = (each for name, each in modification.items() if name != "type")
    own = trees_of(line.card)[line.card.faces.index(line.face)][section][index]
    return {"type": kind, field: rewritten(own, modification, {"type": "KeepOwnAbility"})}
