"""The script language: effect trees as text, for users and for cards that a reader gets wrong.

    flying
    when(enters): draw(2); discard
    "{T}: Add {G}."

Each statement is an ability. What follows a colon is the word's last argument, and `;` joins
effects. A quoted statement is card text, for the game's own reader. Line breaks are only spacing,
but a user's script is refused where its layout would mislead.
"""

import hashlib
import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from simulator.effects import limits, mistakes
from simulator.effects.tree import Node, w

_GRAMMAR = r"""
script: (_statement ","?)*
cards: card*
card: "card" TEXT DIGEST covered script
covered: ("lines" NUMBER+)?
_statement: wording | call | with_body | steps
steps: call (";" either)+ -> sequence
wording: TEXT
with_body: call ":" sequence

?sequence: either (";" either)*
?either: both ("or" both)*
?both: negation ("and" negation)*
?negation: "not" negation -> negated | comparison
?comparison: sum (COMPARED sum)?
?sum: product | sum "+" product -> plus | sum "-" product -> minus
?product: atom | product "*" atom -> times
?atom: call | NUMBER -> number | "-" atom -> negative | "+" NUMBER -> number
     | TEXT -> text | "(" sequence ")"
     | "[" (sequence ("," sequence)* ","?)? "]" -> several
call: WORD ("(" (_argument ("," _argument)* ","?)? ")")?
_argument: sequence | named
named: WORD "=" sequence

COMPARED: ">=" | "<=" | "==" | "!=" | ">" | "<"
WORD: /[a-z][a-z0-9_]*/i
NUMBER: /[0-9]{1,9}(?![0-9])/
DIGEST: /[0-9a-f]{8}/
TEXT: /"(?:[^"\\\n]|\\.)*"/ | /[“„«][^”“»\n]*[”“»]/
%ignore /\s+/
%ignore /#[^\n]*/
"""
_COMPARISONS = {
    ">=": Node.__ge__,
    "<=": Node.__le__,
    ">": Node.__gt__,
    "<": Node.__lt__,
    "==": w.equal,
    "!=": lambda left, right: ~w.equal(left, right),
}


@dataclass(frozen=True)
class Script:
    abilities: tuple[Node, ...]
    wording: tuple[str, ...]  # its quoted statements


@dataclass(frozen=True)
class CardScript:
    """It stands for some lines of one face's text, and lapses when that text changes."""

    name: str
    digest: str
    lines: tuple[int, ...]  # from 1; none for all
    script: Script


def digest_of(text: str) -> str:
    """Reminder text is left out, since printings differ in it."""
    words = re.sub(r"\([^)]*\)", "", text).split()
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:8]


def read_script(text: str) -> Script:
    """Raises `mistakes.TreeError`. Its words are checked only when they are resolved."""
    script: Script = _parse(text, "script")
    lines = text.split("\n")
    for before, node in pairwise(script.abilities):
        _check_apart(before, node, lines[before.line - 1], lines[node.line - 1])
    return script


def read_card_scripts(text: str) -> list[CardScript]:
    """A file of scripts, each headed `card "Name" DIGEST`, and perhaps `lines 1 3`."""
    return list(_parse(text, "cards"))


def quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def _check_apart(before: Node, node: Node, above: str, line: str) -> None:
    """Refuse two statements that were meant as one: an English phrase, or one ability's effects."""
    is_beside = before.line == node.line
    phrase = re.search(rf"\b{before.word}\s+{node.word}\b", line, re.IGNORECASE)
    if is_beside and phrase:
        raise mistakes.unquoted(phrase[0], node.line)
    has_body = re.match(r'[^"“„«#]*(?:"[^"]*"[^"#]*)*:', above)
    if has_body and (is_beside or _indent(line) > _indent(above)):
        raise mistakes.unjoined(node)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _parse(text: str, start: str) -> Any:
    try:
        return _parser().parse(text, start)
    except UnexpectedInput as error:
        raise mistakes.bad_syntax(text, error) from None


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", start=["script", "cards"], transformer=_Nodes())


@v_args(inline=True)
class _Nodes(Transformer[Token, Any]):
    def script(self, *statements: Node | str) -> Script:
        abilities = tuple(each for each in statements if isinstance(each, Node))
        for each in abilities:
            limits.check_nesting(each)
        return Script(abilities, tuple(each for each in statements if isinstance(each, str)))

    def card(self, name: Token, digest: Token, lines: Any, script: Script) -> CardScript:
        return CardScript(self.text(name), str(digest), lines, script)

    def covered(self, *numbers: Token) -> tuple[int, ...]:
        return tuple(map(int, numbers))

    def several(self, *items: object) -> tuple[object, ...]:
        return items

    def text(self, token: Token) -> str:
        return re.sub(r"\\(.)", r"\1", token[1:-1])

    cards, wording = several, text

    def number(self, token: Token) -> int:
        return int(token)

    def negative(self, amount: object) -> object:
        return -amount if isinstance(amount, int) else _at(w.minus(0, amount), (amount,))

    def call(self, word: Token, *arguments: object) -> Node:
        named = [each for each in arguments if isinstance(each, dict)]
        plain = tuple(each for each in arguments if not isinstance(each, dict))
        pairs = tuple(pair for each in named for pair in each.items())
        return Node(word.lower(), plain, pairs, word.line or 0)

    def named(self, word: Token, given: object) -> dict[str, object]:
        return {word.lower(): given}

    def with_body(self, head: Node, body: object) -> Node:
        return replace(head, arguments=(*head.arguments, body))

    def sequence(self, *effects: object) -> Node:
        return _at(w.do(*effects), effects)

    def either(self, *tests: object) -> Node:
        return _at(w.any_of(*tests), tests)

    def both(self, *tests: object) -> Node:
        return _at(w.all_of(*tests), tests)

    def negated(self, test: object) -> Node:
        return _at(w.not_(test), (test,))

    def comparison(self, left: Any, sign: Token, right: object) -> Node:
        compare: Any = _COMPARISONS[sign]
        return _at(compare(left, right), (left, right))

    def plus(self, *amounts: object) -> Node:
        return _at(w.plus(*amounts), amounts)

    def minus(self, *amounts: object) -> Node:
        return _at(w.minus(*amounts), amounts)

    def times(self, *amounts: object) -> Node:
        return _at(w.times(*amounts), amounts)


def _at(node: Node, parts: tuple[object, ...]) -> Node:
    return replace(node, line=next((each.line for each in parts if isinstance(each, Node)), 0))
