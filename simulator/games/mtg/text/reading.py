"""How a function comes to read one kind of node of phase's trees, and all that there are to read.

    @EFFECTS.reads("GainLife")
    def _gain_life(line: Line, amount: Tree, player: Tree = None) -> Node: ...

The node's fields arrive as keyword arguments, unless they are null, empty, or false and not asked
for. A field that the function does not name, or one that it needs and is absent, makes the line
unread; so does a value that it does not know, for which it raises `UnreadError` itself.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from cards.facts import Face
from cards.games.mtg import MagicCard
from simulator.effects.tree import ALWAYS, NOTHING, Node, w

R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])

Tree: TypeAlias = Any  # JSON

_COMMENTS = {"description", "target_prompt"}


class UnreadError(Exception):
    """Its argument says what was not known, for those who extend the readers."""


@dataclass
class Instruction:
    """The link of a chain whose effect is being read."""

    terms: dict[str, Tree] = field(default_factory=dict)  # of its ability, that nobody has taken
    following: list[Tree] | None = None  # the later links, of which it may take some; or no chain
    before: list[Node] = field(default_factory=list)  # to be done first, by the text's own "you"
    actor: Node | None = None  # who makes its choices and does it, if not you
    choices: list[Node] = field(default_factory=list)  # to be made just before the effect
    chosen: str | None = None  # the variable that has all that it acts on, once those are made
    result: str | None = None  # the variable that notes what it has acted on
    costs: Node | None = None  # of one that is "you may pay"
    possible: Node = ALWAYS  # whether it can be done, and so chosen if it is optional (CR 608.2d)
    done: Node | None = None  # what "if you do" asks afterwards, if more than that it was chosen
    effect: Node = NOTHING
    whole: Node = NOTHING  # with its choices, as its actor does it


@dataclass
class Line:
    """One ability of a face while it is read, and what its pronouns mean so far."""

    card: MagicCard
    face: Face
    text: str = ""
    that: Node = w.self  # the nearest earlier target or result
    that_much: Node | None = None
    those: Node | None = None  # what the nearest earlier effect acted on "this way"
    created: Node | None = None  # the tokens just made
    result: str | None = None  # the variable of the very last effect that noted one
    did: Node | None = None  # "if you do"
    that_player: Node | None = None  # the last to be targeted or to act, unless `that` is newer
    several: set[Node] = field(default_factory=set)  # the pronouns that are plural
    is_for_each_player: bool = False
    targets: list[Node] = field(default_factory=list)  # each as a group, in the text's order
    instruction: Instruction = field(default_factory=Instruction)
    recipient: Node | None = None  # in a continuous effect: what it changes
    # In a trigger or a replacement:
    event_object: Node | None = None
    event_player: Node | None = None
    variables: list[str] = field(default_factory=list)

    def take(self, term: str) -> Tree:
        """A field of the ability around the effect, or None. One that nobody takes is unread."""
        return self.instruction.terms.pop(term, None)

    def variable(self, meaning: str) -> str:
        """A name that this ability has not used yet."""
        earlier = self.variables.count(meaning)
        self.variables.append(meaning)
        return _numbered(meaning, earlier)

    def names_since(self, count: int) -> list[str]:
        """Those that it has used after its first so many."""
        later = list(enumerate(self.variables))[count:]
        return [_numbered(each, self.variables[:place].count(each)) for place, each in later]


def _numbered(meaning: str, earlier: int) -> str:
    return f"{meaning} {earlier + 1}" if earlier else meaning


def kind_and_fields(tree: Tree) -> tuple[str, dict[str, Any]]:
    """Of `"Kind"`, `{"type": "Kind", …}` or `{"Kind": …}`; a lone value is the field `data`."""
    if isinstance(tree, str):
        return tree, {}
    if isinstance(tree, dict) and isinstance(tree.get("type"), str):
        return tree["type"], {name: each for name, each in tree.items() if name != "type"}
    if isinstance(tree, dict) and len(tree) == 1:
        ((kind, inner),) = tree.items()
        return kind, inner if isinstance(inner, dict) and "type" not in inner else {"data": inner}
    raise UnreadError(f"no kind: {tree}")


def with_fields(read: Callable[..., R], line: Line, fields: Mapping[str, Any]) -> R:
    """Call a function with a node's fields, failing closed."""
    wanted = dict(list(inspect.signature(read).parameters.items())[1:])
    given = {
        argument: each
        for name, each in fields.items()
        for argument in [name if name in wanted or f"{name}_" not in wanted else f"{name}_"]
        if each is not None and each != []
        if argument in wanted or (each is not False and name not in _COMMENTS)
    }
    takes_rest = any(each.kind is each.VAR_KEYWORD for each in wanted.values())
    needed = {
        name
        for name, each in wanted.items()
        if each.default is each.empty and each.kind is not each.VAR_KEYWORD
    }
    if odd := (set() if takes_rest else given.keys() - wanted.keys()) | (needed - given.keys()):
        name = getattr(read, "func", read).__name__  # it may be a `partial`
        raise UnreadError(f"{name}: {', '.join(sorted(odd))}")
    return read(line, **given)


def _constant(kind: str, meaning: R) -> Callable[[Line], R]:
    def read(line: Line) -> R:
        return meaning

    read.__name__ = kind
    return read


class Readers(Generic[R]):
    """The functions that read the kinds of one family of nodes."""

    def __init__(self, family: str) -> None:
        self._family = family
        self._readers: dict[str, Callable[..., R]] = {}

    def reads(self, *kinds: str) -> Callable[[F], F]:
        def register(read: F) -> F:
            if twice := self._readers.keys() & kinds:
                raise TypeError(f"The {self._family} {twice} has two readers.")
            self._readers |= dict.fromkeys(kinds, read)
            return read

        return register

    def reads_as(self, meanings: Mapping[str, R]) -> None:
        """For kinds that have no fields."""
        for kind, meaning in meanings.items():
            self.reads(kind)(_constant(kind, meaning))

    def __call__(self, line: Line, tree: Tree, **more: Tree) -> R:
        """`more` are fields that the node's parent holds for it."""
        kind, fields = kind_and_fields(tree)
        if kind not in self._readers:
            raise UnreadError(f"{self._family} {kind}")
        held = {name: each for name, each in more.items() if each is not None}
        return with_fields(self._readers[kind], line, fields | held)


# Each gives a node of the sort that it is named for.
EFFECTS = Readers[Node]("effect")
FILTERS = Readers[Node]("filter")  # a test of `it`, in whatever zone
PROPERTIES = Readers[Node]("property")  # the parts of a `Typed` filter
GROUPS = Readers[Node]("group")  # the same nodes, as all that they describe or refer to
AMOUNTS = Readers[Node]("amount")
CONDITIONS = Readers[Node]("condition")
COSTS = Readers[Node]("cost")
DURATIONS = Readers[Node]("duration")  # the events that end it
MODIFICATIONS = Readers[Node]("modification")  # alterations
# These give abilities. They are called with the `mode` or `event`, and the other fields as `more`.
KEYWORDS = Readers[Node]("keyword")
TRIGGERS = Readers[Node]("trigger")
STATICS = Readers[Node]("static")
REPLACEMENTS = Readers[Node]("replacement")
