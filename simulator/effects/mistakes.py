"""What is said of a script or a tree that cannot be played."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, get_args

from lark import UnexpectedInput, UnexpectedToken
from rapidfuzz import fuzz, process

from base.errors import UserError
from base.words import _, later
from simulator.core.vocabulary import Sort
from simulator.effects.lexicon import Word
from simulator.effects.tree import Node

_SORTS: dict[object, str] = {
    Sort.EFFECT: later("an effect"),
    Sort.AMOUNT: later("an amount"),
    Sort.TEST: later("a test"),
    Sort.ONE: later("one object"),
    Sort.GROUP: later("a group"),
    Sort.CHANGE: later("a change"),
    "Ability": later("an ability"),
    "Alteration": later("a change"),
    "Cost": later("a cost"),
    "Definition": later("a token"),
    "Watch": later("an event"),
    "int": later("a plain number"),
    "bool": later("“always” or “never”"),
}
_TEXT = later("text in quotation marks")


class TreeError(UserError):
    """`line` is that of the script, or 0 where the tree came from none."""

    def __init__(self, message: str, at: object) -> None:
        super().__init__(message)
        self.line = at.line if isinstance(at, Node) else 0

    def with_line(self) -> UserError:
        return UserError(_("Line {line}: {mistake}").format(line=self.line, mistake=self.args[0]))


def bad_syntax(text: str, error: UnexpectedInput) -> TreeError:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        if text.rstrip().endswith((";", ":")):
            message = _("An effect must follow “{sign}”.").format(sign=text.rstrip()[-1])
        else:
            message = _("The script ends too soon; is a bracket left open?")
        return TreeError(message, Node("", line=error.line))
    found = text[error.pos_in_stream or 0 :].split()[0]
    if isinstance(error, UnexpectedToken) or found[0] not in '"“„«':
        return unquoted(found, error.line)
    message = _("A quotation mark is left open. Each line of card text needs a matching pair.")
    return TreeError(message, Node("", line=error.line))


def unquoted(found: str, line: int) -> TreeError:
    message = _("“{word}” cannot stand here. Card text in English goes in quotation marks.")
    return TreeError(message.format(word=found), Node("", line=line))


def unjoined(node: Node) -> TreeError:
    message = _(
        "Put “;” before “{word}” if it is part of the ability before it. "
        "If not, start it on a new line, with no indent."
    )
    return TreeError(message.format(word=node.word), node)


def unknown_word(node: Node, known: Iterable[str]) -> TreeError:
    likely = process.extract(node.word, list(known), scorer=fuzz.ratio, limit=1)[0][0]
    message = _("There is no word “{word}”. Did you mean “{likely}”?")
    return TreeError(message.format(word=node.word, likely=likely), node)


def unfilled(name: str, node: Node, filled: Iterable[str]) -> TreeError:
    if likely := process.extractOne(name, sorted(filled), scorer=fuzz.ratio, score_cutoff=50):
        message = _("Nothing fills the variable “{name}”. Did you mean “{likely}”?")
        return TreeError(message.format(name=name, likely=likely[0]), node)
    message = _("Nothing fills the variable “{name}”. Use “choose”, “remember” or “let” first.")
    return TreeError(message.format(name=name), node)


def unknown_member(given: object, wanted: type[Enum]) -> TreeError:
    known = ", ".join(name.lower() for name in wanted.__members__)
    message = _("“{word}” cannot stand here, where one of these is needed: {known}.")
    return TreeError(message.format(word=_shown(given), known=known), given)


def wrong_arguments(word: Word, node: Node) -> TreeError:
    message = _("“{word}” is written as {usage}.")
    return TreeError(message.format(word=word.name, usage=usage(word)), node)


def wrong_sort(given: object, wanted: Any) -> TreeError:
    message = _("“{word}” cannot stand here, where {sort} is needed.")
    return TreeError(message.format(word=_shown(given), sort=sort_name(wanted)), given)


def too_deep(line: int) -> TreeError:
    message = _("Too much is nested or joined here. Make several abilities of it.")
    return TreeError(message, Node("", line=line))


def too_large(line: int) -> TreeError:
    return TreeError(_("The script has grown too large to be played."), Node("", line=line))


def usage(word: Word) -> str:
    """A `?` marks what may be left out, and `…` what may be repeated."""
    marked = [
        name + ("…" if each.kind is each.VAR_POSITIONAL else "?" * (each.default is not each.empty))
        for name, each in word.signature.parameters.items()
    ]
    return f"{word.name}({', '.join(marked)})" if marked else word.name


def sort_name(sort: Any) -> str:
    key = sort if isinstance(sort, Sort) else (get_args(sort) or [sort])[0].__name__
    return _(_SORTS.get(key, _TEXT))


def _shown(given: object) -> str:
    return given.word if isinstance(given, Node) else str(given)
