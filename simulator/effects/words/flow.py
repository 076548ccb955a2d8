"""Sequences, logic, choices among effects, and what is chosen on announcing."""

from functools import reduce
from typing import cast

from simulator.effects.lexicon import macro
from simulator.effects.parts import Announced, Guarded, Needs
from simulator.effects.tree import ALWAYS, NEVER, NOTHING, Amount, Effect, Group, Node, One, Test, w


@macro
def nothing() -> Effect:
    """No effect, or an empty group."""
    return NOTHING


@macro
def always() -> Test:
    return ALWAYS


@macro
def never() -> Test:
    return NEVER


@macro
def fixed(number: int) -> Amount:
    """A number, where Python needs a node."""
    return number


def _joined(word: Node, nodes: tuple[Node, ...], neutral: Node) -> Node:
    kept = [node for node in nodes if node != neutral]
    return reduce(lambda rest, node: word(node, rest), reversed(kept)) if kept else neutral


@macro
def do(*effects: Effect) -> Effect:
    """One after another."""
    return _joined(w.then, effects, NOTHING)


@macro
def all_of(*tests: Test) -> Test:
    return _joined(w.and_, tests, ALWAYS)


@macro
def any_of(*tests: Test) -> Test:
    return _joined(w.or_, tests, NEVER)


@macro
def exists(group: Group) -> Test:
    """The group has a member."""
    return w.count(group) >= 1


@macro
def another() -> Test:
    """It is not this card or token."""
    return ~w.self


@macro
def each_opponent() -> Group:
    return w.players(w.opponents)


@macro
def each_does(players: Group, effect: Effect) -> Effect:
    """In turn order, each as "you"."""
    return w.for_each("actor", players, w.as_player(w.those("actor"), effect))


@macro
def each_chooses(players: Group, name: str, choice: Effect) -> Effect:
    """In turn order, each makes a choice into a variable, which has them all in the end."""
    own = w.do(w.remember(name, NOTHING), choice, w.remember_too("choices", w.those(name)))
    everyone = w.each_does(players, own)
    return w.do(w.remember("choices", NOTHING), everyone, w.remember(name, w.those("choices")))


def _mode_terms(effect: Node) -> dict[str, object]:
    given = dict(zip(("effect", "test", "chosen"), effect.arguments, strict=False))
    return given | dict(effect.named) if effect.word == "mode" else {}


@macro
def either(*effects: Effect) -> Effect:
    """Choose one as this resolves. A `mode` among them may be chosen only if its test holds."""
    branches = NOTHING
    for effect in reversed(effects):
        branches = w.branch(_mode_terms(effect).get("test", ALWAYS), effect, effect, branches)
    return w.choose_branches(branches)


@macro
def announcing(choice: Effect, needs: Test = ALWAYS) -> Effect:
    """Have something chosen as the ability is put on the stack, before its targets."""
    return cast(Node, Announced(choice, needs, NOTHING))


@macro
def aimed_at(name: str, group: Group, least: Amount, most: Amount, chooser: One = w.you) -> Group:
    """The targets that are still legal. A game's own `target` says what may be one."""
    needs = ALWAYS if least == 0 else w.count(group) >= least
    choice = w.aim(name, group, least, most)
    choice = choice if chooser == w.you else w.as_player(chooser, choice)
    return cast(Node, Announced(choice, needs, w.those(name)))


@macro
def targeting(targets: Group) -> Effect:
    """For "choose target …": it does nothing more."""
    return w.if_(w.exists(targets), NOTHING)


@macro
def if_announced(test: Test, effect: Effect, otherwise: Effect = NOTHING) -> Effect:
    """An `if` on what was chosen on announcing: only the side that is taken has targets."""
    return cast(Node, Guarded(test, effect, otherwise))


@macro
def has_targets(effect: Effect) -> Test:
    """There are legal targets enough for the effect."""
    return cast(Node, Needs(effect))


@macro
def mode(effect: Effect, test: Test = ALWAYS, chosen: Effect = NOTHING) -> Effect:
    """For `modes`: one that may be chosen only if a test holds, and what choosing it does."""
    return effect


@macro
def modes(*effects: Effect, least: Amount = 1, most: Amount = 1) -> Effect:
    """Choose among them on announcing; the variable "mode 1" then says so of the first."""
    branches, available = NOTHING, []
    body: list[Node] = []
    for number, effect in reversed(list(enumerate(effects, start=1))):
        terms = _mode_terms(effect)
        name, possible = f"mode {number}", w.has_targets(effect) & terms.get("test", ALWAYS)
        taken = w.if_announced(w.number(name), effect)
        choosing = w.do(w.let(name), terms.get("chosen", NOTHING))
        branches = w.branch(~w.number(name) & possible, choosing, taken, branches)
        body.insert(0, taken)
        available.append(possible)
    needs = reduce(w.plus, available) >= least
    return w.do(w.announcing(w.choose_branches(branches, least, most), needs), *body)
