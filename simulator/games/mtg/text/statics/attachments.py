"""Attaching and unattaching."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.text.effects.objects import acted_on
from simulator.games.mtg.text.nouns.terms import says
from simulator.games.mtg.text.reading import EFFECTS, Line, Tree, UnreadError

_SELF = {"type": "SelfRef"}


@EFFECTS.reads("Attach")
def _attach(line: Line, target: Tree, attachment: Tree = _SELF, selection: Tree = None) -> Node:
    """`selection` is there also where the bearer is a target, as for equip."""
    if attachment == target or selection not in (None, {"at_resolution": {}}):
        raise UnreadError("what is attached to what")
    if attachment["type"] == "Typed" and not says(line, "attach [^.]*target"):
        raise UnreadError("an attachment that is chosen")
    if target["type"] == "Typed" or attachment["type"] == "Typed":
        what = w.self if attachment == _SELF else acted_on(line, attachment)
        return w.attach(what, acted_on(line, target))
    earlier = line.that
    bearer, line.that = acted_on(line, target), earlier
    return w.attach(w.self if attachment == _SELF else acted_on(line, attachment), bearer)


@EFFECTS.reads("UnattachAll")
def _unattach(line: Line, attachment: Tree, target: Tree) -> Node:
    if (attachment, target["type"]) != (_SELF, "Any"):
        raise UnreadError("unattaching others")
    return w.unattach(w.self)
