"""Writes an effect tree in the script language, which reads it back as the same effect."""

from dataclasses import fields, is_dataclass
from enum import Enum, IntFlag

from simulator.effects.scripts import quoted
from simulator.effects.tree import Node

# Each operator's sign, and how tightly it binds.
_OPERATORS = {
    "do": ("; ", 0),
    "any_of": (" or ", 1),
    "all_of": (" and ", 2),
    "at_least": (" >= ", 4),
    "equal": (" == ", 4),
    "plus": (" + ", 5),
    "minus": (" - ", 5),
    "times": (" * ", 6),
}
_NOT = 3


def script_of(tree: object, within: int = 0) -> str:
    """`within` is how tightly the operator around it binds."""
    if isinstance(tree, Node):
        text, tightness = _node(tree)
        return f"({text})" if tightness < within else text
    if isinstance(tree, IntFlag):
        return " or ".join(str(member.name).lower() for member in tree) or "[]"
    if isinstance(tree, Enum) and tree.name:
        return tree.name.lower()
    if isinstance(tree, bool):
        return "always" if tree else "never"
    if isinstance(tree, str):
        return quoted(tree)
    if isinstance(tree, tuple):
        return f"[{', '.join(map(script_of, tree))}]"
    if is_dataclass(tree):  # a part that a reader has made itself: it is shown, but is no word
        given = {each.name: (getattr(tree, each.name), each.default) for each in fields(tree)}
        named = tuple((name, own) for name, (own, usual) in given.items() if own != usual)
        return script_of(Node(type(tree).__name__, (), named))
    return str(tree)


def _node(node: Node) -> tuple[str, int]:
    word, given = node.word, node.arguments
    if word in ("do", "all_of", "any_of", "fixed") and len(given) == 1:
        return _node(given[0]) if isinstance(given[0], Node) else (script_of(given[0]), 9)
    if word == "not" and len(given) == 1:
        return f"not {script_of(given[0], _NOT)}", _NOT
    if word in _OPERATORS and len(given) > 1 and not node.named:
        sign, tightness = _OPERATORS[word]
        return sign.join(
            script_of(each, tightness + (tightness > _NOT)) for each in given
        ), tightness
    named = (f"{name}={script_of(each)}" for name, each in node.named)
    arguments = ", ".join([*map(script_of, given), *named])
    return f"{word}({arguments})" if arguments else word, 9
