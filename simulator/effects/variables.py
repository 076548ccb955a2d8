"""Finds a variable that a script reads and nothing fills, which is most likely misspelt."""

from collections.abc import Iterator
from dataclasses import fields

from simulator.core.vocabulary import Sort
from simulator.effects.lexicon import Lexicon
from simulator.effects.parts import Ability, Definition
from simulator.effects.tree import Node, nodes_in

# Labels and links are not among these, since another card may set them.
_READERS = ("those", "number", "share")


def reads_in(written: object) -> Iterator[tuple[str, Node]]:
    """Each name, with the word that reads it. The tree must be one that resolves."""
    for node in nodes_in(written):
        if node.word in _READERS:
            yield str((*node.arguments, *dict(node.named).values())[0]), node


def filled_by(resolved: object, lexicon: Lexicon) -> Iterator[str]:
    """The variables that its effects are given, those of its tokens and granted abilities too."""
    parts = resolved
    if isinstance(resolved, Ability | Definition):
        parts = tuple(getattr(resolved, each.name) for each in fields(resolved))
    elif isinstance(resolved, Node):
        parts, word = resolved.arguments, lexicon.words.get(resolved.word)
        if word and word.sort is Sort.EFFECT:
            given = zip(resolved.arguments, word.takes.values(), strict=True)
            yield from (str(name) for name, sort in given if sort is Sort.VARIABLE)
    for part in parts if isinstance(parts, tuple) else ():
        yield from filled_by(part, lexicon)
