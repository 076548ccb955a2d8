"""Attaching and unattaching."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.effects.objects import acted_on
from simulator.games.mtg.text.nouns.references import known
from simulator.games.mtg.text.reading import EFFECTS, Line, Tree, UnreadError
from simulator.games.mtg.text.trees import SELF, says


@EFFECTS.reads("Attach")
def _attach(line: Line, target: Tree, attachment: Tree = SELF, selection: Tree = None) -> Node:
    """`selection` is there also where the bearer is a target, as for equip."""
    if attachment == target or selection not in (None, {"at_resolution": {}}):
        raise UnreadError("what is attached to what")
    if attachment["type"] == "Typed" and not says(line, "attach [^.]*target"):
        raise UnreadError("an attachment that is chosen")
    if target["type"] == "Typed" or attachment["type"] == "Typed":
        what = w.self if attachment == SELF else acted_on(line, attachment)
        return w.attach(what, acted_on(line, target))
    if attachment == SELF and says(line, r"(~|this card) [^.]*battlefield, then attach it to"):
        return w.attach(w.self, bearer_of_self(line, target))
    earlier = line.that
    bearer, line.that = acted_on(line, target), earlier
    return w.attach(w.self if attachment == SELF else acted_on(line, attachment), bearer)


@EFFECTS.reads("UnattachAll")
def _unattach(line: Line, attachment: Tree, target: Tree) -> Node:
    if (attachment, target["type"]) != (SELF, "Any"):
        raise UnreadError("unattaching others")
    return w.unattach(w.self)


def bearer_of_self(line: Line, target: Tree) -> Node:
    """Once this card has come back, "that creature" is still not this card."""
    if target["type"] != "ParentTarget":
        return acted_on(line, target)
    return line.targets[-1] if line.targets else known(line.event_object, "that creature")
