"""What is said of a tree that cannot be resolved."""

from collections.abc import Iterable
from enum import Enum
from typing import Any

from rapidfuzz import process

from base.errors import UserError
from base.words import _
from simulator.effects.lexicon import Word
from simulator.effects.tree import Node


class TreeError(UserError):
    """`line` is that of the script, or 0."""

    def __init__(self, message: str, at: object) -> None:
        super().__init__(message)
        self.line = at.line if isinstance(at, Node) else 0


def unknown_word(node: Node, known: Iterable[str]) -> TreeError:
    likely = process.extract(node.word, list(known), limit=1)[0][0]
    message = _("There is no word “{word}”. Did you mean “{likely}”?")
    return TreeError(message.format(word=node.word, likely=likely), node)


def unknown_member(given: object, wanted: type[Enum]) -> TreeError:
    known = ", ".join(name.lower() for name in wanted.__members__)
    message = _("“{word}” cannot stand here, where one of these is needed: {known}.")
    return TreeError(message.format(word=_shown(given), known=known), given)


def wrong_arguments(word: Word, node: Node) -> TreeError:
    message = _("“{word}” is written as {word}({parameters}).")
    return TreeError(message.format(word=word.name, parameters=", ".join(word.takes)), node)


def wrong_sort(given: object, wanted: Any) -> TreeError:
    message = _("“{word}” cannot stand here, where this is needed: {sort}.")
    return TreeError(message.format(word=_shown(given), sort=wanted), given)


def _shown(given: object) -> str:
    return given.word if isinstance(given, Node) else str(given)
