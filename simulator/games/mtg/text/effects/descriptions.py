"""What can be told from the look of an effect's `target` field."""

from simulator.games.mtg.text.reading import Tree, UnreadError
from simulator.games.mtg.text.trees import given, kind_of, mentions, parts

NAMED_PLAYERS = ("TargetPlayer", "TargetOpponent")
_DESCRIPTIONS = ("Typed", "Or", "And", "Any", "Player", "StackSpell", "StackAbility", "Named")


def is_description(target: Tree) -> bool:
    if kind_of(target) == "Or":
        return all(map(is_description, target["filters"]))
    return kind_of(target) in (*_DESCRIPTIONS, "PlayerMatching")


def describes_players(target: Tree) -> bool:
    if kind_of(target) == "Typed":
        return given(target).keys() <= {"type", "controller"}
    if kind_of(target) in ("And", "Or"):
        return all(map(describes_players, target["filters"]))
    return kind_of(target) in ("Player", "PlayerMatching")


def is_in_hand(target: Tree) -> bool:
    """What is hidden is never a target."""
    zones = [each for each in parts(target) if kind_of(each) in ("InZone", "InAnyZone")]
    return mentions(zones, "Hand")


def own_properties(target: Tree) -> list[str]:
    return [kind_of(each) for each in target.get("properties") or ()]


def player_named_in(target: Tree) -> str | None:
    """Whose objects a filter speaks of."""
    branches = target["filters"] if kind_of(target) in ("Or", "And") else [target]
    named = {
        kind_of(each["controller"]) or str(each["controller"])
        for branch in branches
        for each in (branch, *(branch.get("properties") or ()))
        if each.get("controller")
    }
    if len(named) > 1:
        raise UnreadError("objects of several players")
    return named.pop() if named else None


def is_player_target(tree: Tree) -> bool:
    if kind_of(tree) == "Typed":
        return describes_players(tree) and tree.get("controller") == "Opponent"
    return describes_players(tree)
