"""Turns resolved effects into prospects. It knows the core's control flow; a game reads the verbs.

Cards that a player cannot see yet are never looked at: a verb that acts on them is read as acting
on an `Unseen`, a test of them is a toss-up, and an amount of them is a guess.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from simulator.effects.lexicon import Lexicon
from simulator.effects.tree import NOTHING, Node
from simulator.players.prospects import WHOLE, Form
from simulator.players.variables import HAND, Known, Unseen, Variables

YOU = Node("just", (Node("you"),))
_EVERYONE = Node("players", (1,))
_THE_OTHERS = Node("players", (Node("not", (Node("same", (Node("you"),)),)),))
_MOST_NESTED = 2  # picks that are weighed one within another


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


def deed(judge: Callable[..., int], *terms: object, on: Node = YOU) -> Outlook:
    return (Foreseen(Form.DEED, terms, group=on, judge=judge),)


def scaled(outlook: Outlook, share: int) -> Outlook:
    return tuple(replace(each, share=each.share * share // WHOLE) for each in outlook if share)


def deeds_in(outlook: Outlook) -> Iterator[Foreseen]:
    for each in outlook:
        if each.form == Form.DEED:
            yield each
        yield from deeds_in(each.inner + each.otherwise)


class Seer(ABC):
    """`stakes` has what hangs on each question that it has passed, by the `id` of its node."""

    def __init__(self, lexicon: Lexicon, peeking: Container[str] = ()) -> None:
        self.words, self.variables = lexicon.words, Variables(lexicon, peeking)
        self.stakes: dict[int, Foreseen] = {}
        self._thinker: Node | None = NOTHING  # the actor whose hand may be looked at
        self._nested = 0

    @abstractmethod
    def read_verb(self, verb: Node, actor: Node, known: Known) -> Outlook:
        """What a verb that is no control flow does."""

    def plainly(self, tree: Any) -> Any:
        """A game may put an effect, or a test that leads to one, in simpler words."""
        return tree

    def read_target(self, name: str, known: Known) -> Outlook:
        """What comes of making the variable's members targets."""
        return ()

    def read_branch(self, verbs: Sequence[Node], known: Known) -> Known:
        """What is known once a branch that has these verbs is taken."""
        return known

    def limits_of(self, choice: Node) -> tuple[Any, ...]:
        """The least and the most, as they will be by the time that it is asked."""
        return choice.arguments[-2:]

    def done(
        self, judge: Callable[..., int], known: Known, *terms: object, on: Node = YOU
    ) -> Outlook:
        """A deed, with what is known put in; or none, if it would have to look at unseen cards."""
        folded = [self.variables.fold(each, known) for each in terms]
        if any(self.variables.is_unseen(each, known) for each in (on, *folded)):
            return ()
        return deed(judge, *folded, on=self.variables.fold(on, known))

    def foresee(
        self, effects: Sequence[Node], is_own: bool = True, known: Known | None = None
    ) -> Outlook:
        """Of effects that run one after another. Unless `is_own`, anyone may weigh it."""
        self._thinker = NOTHING if is_own else None
        return self.follow([Line(effect) for effect in effects], known or {})

    def follow(self, given: Sequence[Line], known: Known) -> Outlook:
        lines = [line for each in given for line in self._flatten(each, known)]
        outlook: Outlook = ()
        while lines:
            tied = self.variables.hanging_on_first([line.effect for line in lines])
            after = [line for place, line in enumerate(lines) if place in tied]
            hand = {} if lines[0].actor == self._thinker else {HAND: Unseen()}
            outlook += self._line(lines[0], after, {**_less(known, HAND), **hand})
            lines = [line for place, line in enumerate(lines) if place and place not in tied]
        return outlook

    def _flatten(self, line: Line, known: Known) -> Iterator[Line]:
        effect = self.plainly(line.effect)
        word, given = effect.word, _given(effect)
        if word in ("then", "entering"):
            for part in given:
                yield from self._flatten(Line(part, line.actor), known)
        elif word == "as_player" and given[0].word == "you":
            yield from self._flatten(Line(given[1], line.actor), known)
        elif effect != NOTHING:
            yield Line(effect, line.actor)

    def _line(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        """`after` are the later lines that hang on the variables which this one sets."""
        (node, actor), given = line, _given(line.effect)
        match node.word:
            case "if":
                return self._fork(line, after, known)
            case "while":  # it is taken to go round once
                return self.follow([Line(given[1], actor), *after], known)
            case "repeat":
                inner = self.follow([Line(given[1], actor), *after], known)
                terms = (self.variables.fold(given[0], known),)
                return _unless_empty(Foreseen(Form.TIMES, terms, inner, actor=actor))
            case "as_player":
                if not self.variables.is_unseen(given[0], known):
                    player = self.variables.fold(given[0], known)
                    actor = actor if player.word == "you" else player
                return self.follow([Line(given[1], actor), *after], known)
            case "let" | "roll" | "remember" | "remember_too" | "choose_at_random":
                return self.follow(after, {**known, given[0]: self._held(node, known)})
            case "for_each":
                return self._loop(line, after, known)
            case "noting":
                return self._noting(line, after, known)
            case "may" | "choose_branches":
                return self._branches(line, after, known)
            case "choose" | "aim" | "choose_number" | "divide":
                return self._choice(line, after, known)
        unknown = dict.fromkeys(self.variables.set_by(node), Unseen())
        own = self.read_verb(node, actor, known)
        acted = tuple(replace(each, actor=actor) if each.actor == NOTHING else each for each in own)
        return acted + self.follow(after, {**known, **unknown})

    def _held(self, setter: Node, known: Known) -> int | Node | Unseen:
        """Nothing changes while a prospect is weighed, so a variable can stand for its tree."""
        name, what, *rest = _given(setter)
        if setter.word == "roll":
            return int(1 + what) // 2
        if setter.word == "remember_too":
            what = Node("together", (Node("those", (name,)), what))
        unseen = None if setter.word == "let" else self.variables.unseen(what, known)
        if setter.word == "choose_at_random":
            return Unseen.among(what, self.variables.fold(rest[0], known), unseen)
        held: int | Node = self.variables.fold(what, known)
        return unseen or held

    def _fork(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        test, effects = self.plainly(_given(line.effect)[0]), _given(line.effect)[1:]
        unset, folded = self._unset(line.effect, known), self.variables.fold(test, known)
        is_unseen = self.variables.is_unseen(test, known)
        if isinstance(folded, int) and not is_unseen:
            return self.follow([Line(effects[not folded], line.actor), *after], unset)
        yes, no = (self.follow([Line(each, line.actor), *after], unset) for each in effects)
        if is_unseen:
            return scaled(yes + no, WHOLE // 2)
        return _unless_empty(Foreseen(Form.IF, (folded,), yes, no, actor=line.actor))

    def _loop(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        name, group, effect = _given(line.effect)
        lines = [Line(effect, line.actor), *after]
        if unseen := self.variables.unseen(group, known):
            return self.follow(lines, {**known, name: unseen})
        own = Outlook()
        if group == _EVERYONE and line.actor == NOTHING:  # you can see your own hand
            own, group = self.follow(lines, {**known, name: YOU}), _THE_OTHERS
        inner, group = self.follow(lines, _less(known, name)), self.variables.fold(group, known)
        return own + _unless_empty(
            Foreseen(Form.EACH, (), inner, group=group, name=name, actor=line.actor)
        )

    def _unset(self, node: Node, known: Known) -> Known:
        """Where an effect forks, the numbers that only its other forks set are 0."""
        return {**dict.fromkeys(self.variables.flags_of(node), 0), **known}

    @contextmanager
    def _asking(self, actor: Node) -> Iterator[None]:
        """By the time that a question is asked, all that came before it lies in the variables."""
        before = self._thinker, self._nested
        self._thinker, self._nested = actor, 1
        yield
        self._thinker, self._nested = before

    def _choice(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        (node, actor), (name, *given) = line, _given(line.effect)

        def outcome(knowing: Known) -> Outlook:
            aiming = self.read_target(name, knowing) if node.word == "aim" else ()
            return self.follow(after, knowing) + aiming

        if id(node) not in self.stakes:
            with self._asking(actor):
                self.stakes[id(node)] = Foreseen(Form.PICK, (), outcome({}), name=name, actor=actor)
        if node.word == "divide":
            return self.follow(after, {**known, name: 1})
        among = NOTHING if node.word == "choose_number" else given[0]
        terms = tuple(self.variables.fold(each, known) for each in self.limits_of(node))
        unseen = self.variables.unseen(among, known)
        if unseen or self._nested == _MOST_NESTED:
            picked = replace(Unseen.among(among, terms[1], unseen), is_chosen=True)
            return self.follow(after, {**known, name: picked})
        self._nested += 1
        inner = outcome(_less(known, name))
        self._nested -= 1
        form, group = (
            Form.PICK if among != NOTHING else Form.NUMBER,
            self.variables.fold(among, known),
        )
        return _unless_empty(Foreseen(form, terms, inner, group=group, name=name, actor=actor))

    def _branches(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        (node, actor), given = line, _given(line.effect)
        forks = [(node, 1, each) for each in given] if node.word == "may" else _forks(given[0])

        def taking(fork: Line, knowing: Known) -> Outlook:
            verbs = [each.effect for each in self._flatten(fork, knowing)]
            return self.follow([fork, *after], self.read_branch(verbs, knowing))

        def each_fork(knowing: Known) -> Outlook:
            return tuple(
                Foreseen(
                    Form.IF,
                    (self.variables.fold(self.plainly(test), knowing),),
                    taking(Line(effect, actor), knowing),
                    actor=actor,
                )
                for _node, test, effect in forks
            )

        if forks and id(forks[0][0]) not in self.stakes:
            with self._asking(actor):
                stakes = each_fork(self._unset(node, {}))
            if node.word == "may":
                self.stakes[id(node)] = replace(stakes[0], otherwise=stakes[1].inner)
            else:
                self.stakes |= {id(fork[0]): each for fork, each in zip(forks, stakes, strict=True)}
        branches = each_fork(self._unset(node, known))
        counts = (1, 1) if node.word == "may" else given[1:]
        terms = tuple(self.variables.fold(count, known) for count in counts)
        made = Foreseen(Form.BEST, terms, branches, actor=actor)
        return (made,) if any(each.inner for each in branches) else ()

    def _noting(self, line: Line, after: Sequence[Line], known: Known) -> Outlook:
        """What an effect acts on "this way" is taken to be the group of its last verb."""
        name, effect, _shared = _given(line.effect)
        parts = list(self._flatten(Line(effect, line.actor), known))
        for part in reversed(parts):
            if (group := self.variables.acted_on(part.effect)) != NOTHING:
                kept = Line(Node("remember", (name, group)), part.actor)
                return self.follow([*parts, kept, *after], known)
        return self.follow([*parts, *after], {**known, name: Unseen()})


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
