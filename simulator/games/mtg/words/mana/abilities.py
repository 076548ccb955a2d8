"""Mana abilities (CR 605), sorted into those that the default payment uses and those it cannot."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import cast

from base.errors import UserError
from base.words import _
from simulator.effects.lexicon import macro
from simulator.effects.parts import Abilities
from simulator.effects.resolving import Resolver
from simulator.effects.tree import NOTHING, Amount, Effect, Node, nodes_in, w
from simulator.games.mtg.codes import Act, Timing
from simulator.games.mtg.lexicon import LEXICON
from simulator.games.mtg.prices import has_x
from simulator.games.mtg.purse import Mix
from simulator.games.mtg.words.casting.costs import Costs, with_costs

_SELF, _YOU = w.just(w.self), w.just(w.you)
# A cost made of these alone asks nothing of the player, and takes only what is the source's own.
_OWN_PAYMENTS = {
    *("lose_life", "put_counters", "remove_counters"),
    *("pledge", "label", "let", "remember", "signal", "create_effect"),
}
_USING_UP = {"sacrifice", "put", "discard_these"}


@macro
def mana_ability(costs: Costs, effect: Effect) -> Abilities:
    """It is used as a cost is paid. One whose own cost needs a choice is an option instead."""
    whole = with_costs(Act.PLAYABLE, costs, effect, Timing.SPECIAL | Timing.MAKES_MANA)
    option = replace(whole, effect=w.do(effect, w.finish_tapping))
    option = option if whole.marks & Timing.TAPS else whole
    made, afterwards = _split(_steps(effect))
    paying = with_costs(Act.MAKES_MANA, costs, NOTHING).cost
    helpers, payments = _helpers(_steps(w.do(whole.announce, paying)))
    uses_up = any(step.word in _USING_UP for step in payments)
    is_timed = whole.marks & Timing.AS_SORCERY or any(cost.kind == "as instant" for cost in costs)
    varies = has_x(whole.price) or whole.marks & Timing.HAS_X or whole.amount != 0
    if made is None or is_timed or varies or not all(map(_is_own, payments)):
        return (option,)
    listed = with_costs(Act.MAKES_MANA, costs, made, Timing.USES_UP if uses_up else 0)
    rest = [step for step in (*payments, *afterwards) if step.word != "pledge"]
    listed = replace(listed, announce=NOTHING, cost=w.do(*rest), group=helpers, amount=_life(rest))
    # The default payment uses a source once, and only for its mana.
    repeats = not whole.marks & Timing.TAPS and any(s.word == "remove_counters" for s in payments)
    return (listed, option) if repeats or (uses_up and whole.price) else (listed,)


@macro
def as_mana(effect: Effect) -> Effect:
    """An effect that only adds mana, as the one `make_mana` that a payment can foresee."""
    made, afterwards = _split(_steps(effect))
    if made is None or afterwards:
        raise UserError(_("Extra mana must be one “add_mana” or “add_any_color”."))
    return made


def _steps(effect: Node) -> list[Node]:
    return list(_flattened(Resolver(LEXICON).effect(effect)))


def _flattened(effect: object) -> Iterator[Node]:
    node = cast(Node, effect)
    if node.word == "then":
        for part in node.arguments:
            yield from _flattened(part)
    elif node.word == "noting" and _adds_mana(node):
        yield from _flattened(node.arguments[1])
    elif node != NOTHING:
        yield node


def _adds_mana(tree: Node) -> bool:
    return any(each.word == "make_mana" for each in nodes_in(tree))


def _split(steps: list[Node]) -> tuple[Node | None, list[Node]]:
    """All that the steps add as one `make_mana`, if it can be said so; and the other steps."""
    adding = [step for step in steps if _adds_mana(step)]
    if not adding or steps[: len(adding)] != adding:
        return None, steps
    return reduce(_sum, map(_foreseen, adding)), steps[len(adding) :]


def _foreseen(step: Node) -> Node | None:
    if step.word != "if":
        return step if step.word == "make_mana" else None
    test, *sides = step.arguments
    (yes, after_yes), (no, after_no) = (_split(list(_flattened(side))) for side in sides)
    if yes is None or after_yes or after_no or (no is None and sides[1] != NOTHING):
        return None
    if no is None:
        no = w.make_mana(yes.arguments[0], 0, *yes.arguments[2:])
    if _terms(yes) != _terms(no):
        return None
    kinds, count = (
        left if left == right else w.depending(test, left, right)
        for left, right in zip(yes.arguments[:2], no.arguments[:2], strict=True)
    )
    return w.make_mana(kinds, count, *_terms(yes))


def _sum(first: Node | None, second: Node | None) -> Node | None:
    if first is None or second is None:
        return None
    if (first.arguments[0], _terms(first)) != (second.arguments[0], _terms(second)):
        return None
    count = w.plus(first.arguments[1], second.arguments[1])
    return w.make_mana(first.arguments[0], count, *_terms(first))


def _terms(made: Node) -> tuple[object, ...]:
    """Its arguments after the count. For mana of one kind, every mix is the same."""
    kinds, _count, mix, *rest = made.arguments
    return Mix.ONE_KIND if isinstance(kinds, int) and kinds.bit_count() == 1 else mix, *rest


def _helpers(payments: list[Node]) -> tuple[Node, list[Node]]:
    """The group of which the cost taps one, and the rest of the cost."""
    for step in payments:
        if step.word == "choose" and step.arguments[2:] == (1, 1):
            tapping = w.tap(w.those(step.arguments[0]))
            if tapping in payments:
                rest = [each for each in payments if each not in (step, tapping)]
                return cast(Node, step.arguments[1]), rest
    return NOTHING, payments


def _is_own(payment: Node) -> bool:
    if payment.word == "noting":
        return all(map(_is_own, _flattened(payment.arguments[1])))
    if payment.word in _USING_UP:
        return payment.arguments[0] == _SELF
    return payment.word in _OWN_PAYMENTS


def _life(steps: list[Node]) -> Amount:
    paid = [step.arguments[0] for step in steps if step.word == "lose_life"]
    hurt = [s.arguments[1] for s in steps if s.word == "damage_from" and s.arguments[0] == _YOU]
    return cast(Amount, reduce(w.plus, [*paid, *hurt]) if paid or hurt else 0)
