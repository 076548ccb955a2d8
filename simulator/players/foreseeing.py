"""Turns resolved effects into prospects. It knows the core's control flow; a game reads the verbs.

Cards that a player cannot see yet are never looked at: a verb that acts on them is read as acting
on an `Unseen`, a test of them is a toss-up, and an amount of them is a guess.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from simulator.effects.lexicon import Lexicon
from simulator.effects.tree import NOTHING, Node
from simulator.players.prospects import WHOLE, Form
from simulator.players.variables import Known, Unseen, Variables

YOU = Node("just", (Node("you"),))
_LOOPS = 3  # how often `while` is taken to go round


@dataclass(frozen=True)
class Foreseen:
    """A `Prospect`, before it is written."""

    form: Form
    terms: tuple[Any, ...] = ()
    inner: tuple["Foreseen", ...] = ()
    otherwise: tuple["Foreseen", ...] = ()
    group: Node = NOTHING
    name: str = ""
    actor: Node = NOTHING
    judge: Callable[..., int] | None = None
    share: int = WHOLE


Outlook = tuple[Foreseen, ...]


class Line(NamedTuple):
    effect: Node
    actor: Node = NOTHING


def deed(judge: Callable[..., int], *terms: object, on: Node = YOU, share: int = WHOLE) -> Outlook:
    return (Foreseen(Form.DEED, terms, group=on, judge=judge, share=share),)


def scaled(outlook: Outlook, share: int) -> Outlook:
    return tuple(replace(each, share=each.share * share // WHOLE) for each in outlook if share)


def deeds_in(outlook: Outlook) -> Iterator[Foreseen]:
    for each in outlook:
        if each.form == Form.DEED:
            yield each
        yield from deeds_in(each.inner + each.otherwise)


class Seer(ABC):
    """`stakes` has what hangs on each question that it has passed, by the `id` of its node."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.words, self.variables = lexicon.words, Variables(lexicon)
        self.stakes: dict[int, Foreseen] = {}

    @abstractmethod
    def read_verb(self, verb: Node, actor: Node, known: Known) -> Outlook:
        """What a verb that is no control flow does."""

    def foresee(self, effects: Sequence[Node], known: Known, actor: Node = NOTHING) -> Outlook:
        """Of effects that run one after another, with the same variables."""
        return self._lines([Line(effect, actor) for effect in effects], known)

    def _lines(self, given: Sequence[Line], known: Known) -> Outlook:
        lines = [line for each in given for line in self._flatten(each, known)]
        outlook: Outlook = ()
        while lines:
            bound = self.variables.hanging_on_first([line.effect for line in lines])
            after = [line for place, line in enumerate(lines) if place in bound]
            outlook += self._line(lines[0], after, known)
            lines = [line for place, line in enumerate(lines) if place and place not in bound]
        return outlook

    def _flatten(self, line: Line, known: Known) -> Iterator[Line]:
        word, given = line.effect.word, _given(line.effect)
        if word == "then":
            for part in given:
                yield from self._flatten(Line(part, line.actor), known)
        elif word == "as_player" and not self.variables.is_unseen(given[0], known):
            actor = line.actor if given[0].word == "you" else given[0]
            yield from self._flatten(Line(given[1], actor), known)
        elif line.effect != NOTHING:
            yield line

    def _line(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        """`after` are the later lines that hang on the variables which this one sets."""
        node, actor = line
        match node.word:
            case "if":
                return self._fork(line, after, known)
            case "while" | "repeat" | "as_player":
                inner = self._lines([Line(_given(node)[1], actor), *after], known)
                times = {"while": _LOOPS, "as_player": 1}.get(node.word, _given(node)[0])
                terms = (self.variables.fold(times, known),)
                return _unless_empty(Foreseen(Form.TIMES, terms, inner, actor=actor))
            case "let" | "roll":
                return self._number(line, after, known)
            case "remember" | "for_each" | "choose_at_random":
                return self._group(line, after, known)
            case "noting":
                return self._noting(line, after, known)
            case "may" | "choose_branches":
                return self._branches(line, after, known)
            case "choose" | "aim" | "choose_number":
                return self._choice(line, after, known)
        unknown = dict.fromkeys(self.variables.set_by(node), Unseen())
        own = self.read_verb(node, actor, known)
        acted = tuple(replace(each, actor=actor) if each.actor == NOTHING else each for each in own)
        return acted + self._lines(after, {**known, **unknown})

    def _fork(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        test, *effects = _given(line.effect)
        unset, folded = self._unset(line.effect, known), self.variables.fold(test, known)
        is_unseen = self.variables.is_unseen(test, known)
        if isinstance(folded, int) and not is_unseen:
            return self._lines([Line(effects[not folded], line.actor), *after], unset)
        yes, no = (self._lines([Line(each, line.actor), *after], unset) for each in effects)
        if is_unseen:
            return scaled(yes + no, WHOLE // 2)
        return _unless_empty(Foreseen(Form.IF, (folded,), yes, no, actor=line.actor))

    def _number(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        name, given = _given(line.effect)
        number = (1 + given) // 2 if line.effect.word == "roll" else given
        number = self.variables.fold(number, known)
        if isinstance(number, int):
            return self._lines(after, {**known, name: number})
        inner = self._lines(after, _less(known, name))
        return _unless_empty(Foreseen(Form.LET, (number,), inner, name=name, actor=line.actor))

    def _group(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        (node, actor), (name, group, *rest) = line, _given(line.effect)
        unseen, is_loop = self.variables.unseen(group, known), node.word == "for_each"
        if node.word == "choose_at_random":
            unseen = Unseen.among(group, self.variables.fold(rest[0], known), unseen)
        lines = [Line(rest[0], actor), *after] if is_loop else after
        if unseen:
            return self._lines(lines, {**known, name: unseen})
        inner, group = self._lines(lines, _less(known, name)), self.variables.fold(group, known)
        form = Form.EACH if is_loop else Form.BIND
        return _unless_empty(Foreseen(form, (), inner, group=group, name=name, actor=actor))

    def _unset(self, node: Node, known: Known) -> Known:
        """Where an effect forks, the flags that only its other forks set are 0."""
        return {**dict.fromkeys(self.variables.flags_of(node), 0), **known}

    def _choice(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        (node, actor), name = line, _given(line.effect)[0]
        among, least, most = (NOTHING, *_given(node)[1:])[-3:]
        terms = (self.variables.fold(least, known), self.variables.fold(most, known))
        form = Form.NUMBER if node.word == "choose_number" else Form.PICK
        made = Foreseen(
            form, terms, group=self.variables.fold(among, known), name=name, actor=actor
        )
        unseen = self.variables.unseen(among, known)
        if unseen:
            picked = replace(Unseen.among(among, terms[1], unseen), is_chosen=True)
            outlook = self._lines(after, {**known, name: picked})
        else:
            made = replace(made, inner=self._lines(after, _less(known, name)))
            outlook = _unless_empty(made)
        if id(node) not in self.stakes:
            if unseen or _seen(known) != known:
                made = replace(made, inner=self._lines(after, _less(_seen(known), name)))
            self.stakes[id(node)] = made
        return outlook

    def _branches(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        (node, actor), given = line, _given(line.effect)
        forks = [(node, 1, each) for each in given] if node.word == "may" else _forks(given[0])

        def weighed(knowing: Known) -> Outlook:
            unset = self._unset(node, knowing)
            return tuple(
                Foreseen(
                    Form.IF,
                    (self.variables.fold(test, unset),),
                    self._lines([Line(effect, actor), *after], unset),
                    actor=actor,
                )
                for _node, test, effect in forks
            )

        branches = weighed(known)
        if forks and id(forks[0][0]) not in self.stakes:
            stakes = branches if _seen(known) == known else weighed(_seen(known))
            if node.word == "may":
                self.stakes[id(node)] = replace(stakes[0], otherwise=stakes[1].inner)
            else:
                self.stakes |= {id(fork[0]): each for fork, each in zip(forks, stakes, strict=True)}
        counts = (1, 1) if node.word == "may" else given[1:]
        terms = tuple(self.variables.fold(count, known) for count in counts)
        made = Foreseen(Form.BEST, terms, branches, actor=actor)
        return (made,) if any(each.inner for each in branches) else ()

    def _noting(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        """What an effect acts on "this way" is taken to be the group of its last verb."""
        name, effect = _given(line.effect)
        parts = list(self._flatten(Line(effect, line.actor), known))
        acted = [(each, self.variables.acted_on(each.effect)) for each in parts]
        for part, group in reversed(acted):
            if group != NOTHING:
                kept = Line(Node("remember", (name, group)), part.actor)
                return self._lines([*parts, kept, *after], known)
        return self._lines(parts, known) + self._lines(after, {**known, name: Unseen()})


def _given(node: Node) -> tuple[Any, ...]:
    return node.arguments


def _unless_empty(made: Foreseen) -> Outlook:
    return (made,) if made.inner or made.otherwise else ()


def _forks(branch: Node) -> list[tuple[Node, Any, Node]]:
    if branch == NOTHING:
        return []
    test, effect, _stands_for, others = _given(branch)
    return [(branch, test, effect), *_forks(others)]


def _less(known: Known, name: str) -> Known:
    return {each: what for each, what in known.items() if each != name}


def _seen(known: Mapping[str, int | Unseen]) -> Known:
    """When a question is asked, what was unseen before it lies in the variables."""
    return {name: what for name, what in known.items() if not isinstance(what, Unseen)}
