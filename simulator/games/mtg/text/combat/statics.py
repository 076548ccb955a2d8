"""Restrictions and requirements on attacking and blocking (CR 508.1, 509.1)."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from simulator.effects.tree import ALWAYS, Node, w
from simulator.games.mtg.text.nouns.filters import all_of
from simulator.games.mtg.text.nouns.references import known
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    CONDITIONS,
    FILTERS,
    STATICS,
    F,
    Line,
    Tree,
    UnreadError,
    kind_and_fields,
    with_fields,
)
from simulator.games.mtg.text.trees import expect, kind_of, says

_DEFENDED = {"Player": w.you, "PlayerOrPlaneswalker": w.yours & (w.player | w.planeswalker)}
_PLAIN = {
    "CantBeBlocked": w.cant_be_blocked,
    "CanAttackWithDefender": w.attacks_despite_defender,
    "AssignNoCombatDamage": w.assigns_no_damage,
    "MustAttack": w.must_attack,
    "MustBlock": w.must_block,
    "MustBeBlocked": w.must_be_blocked,
    "MustBeBlockedByAll": w.lures,
}


def _affected(line: Line, affected: Tree, condition: Tree = None) -> Node:
    what = FILTERS(line, affected)
    if condition is None:
        return what
    return all_of(what, CONDITIONS(replace(line, recipient=w.it), condition))


def _rule(*kinds: str) -> Callable[[F], F]:
    """Register a reader that takes, as `what`, the filter of the creatures for which it holds."""

    def register(read: F) -> F:
        @STATICS.reads(*kinds)
        def rule(line: Line, affected: Tree, condition: Tree = None, **fields: Tree) -> Node:
            what = _affected(line, affected, condition)
            return cast(Node, with_fields(read, line, fields | {"what": what}))

        return read

    return register


def _of(word: Node, what: Node, *before: object) -> Node:
    if what != w.self:
        return word(*before, what)
    return word(*before) if before else word


def _plain(kind: str, word: Node) -> None:
    @_rule(kind)
    def plain(line: Line, what: Node) -> Node:
        if word == w.must_attack and says(line, r"attacks? (you|a player|that|target)\b.* if able"):
            raise UnreadError("must attack a certain player")
        return _of(word, what)


for _kind, _word in _PLAIN.items():
    _plain(_kind, _word)


@_rule("CantBlock")
def _cant_block(line: Line, what: Node) -> Node:
    if says(line, r"can't block (~|it\b|creatures|that creature)"):
        raise UnreadError("can't block a certain creature")
    return _of(w.cant_block, what)


@_rule("CantAttackOrBlock")
def _cant_fight(line: Line, what: Node) -> Node:
    return w.abilities(_of(w.cant_attack, what), _of(w.cant_block, what))


@STATICS.reads("CantAttack")
def _cant_attack(
    line: Line, affected: Tree, condition: Tree = None, attack_defended: str = ""
) -> Node:
    if kind_of(condition) == "UnlessPay":
        fields = kind_and_fields(condition)[1]
        return with_fields(_tax, line, fields | {"what": FILTERS(line, affected)})
    what = _affected(line, affected, condition)
    if attack_defended:
        return w.cant_be_attacked(_defended(attack_defended), what)
    if says(line, r"can't attack (you|its owner|that player)"):
        raise UnreadError("can't attack a certain player")
    return _of(w.cant_attack, what)


def _defended(whom: str) -> Node:
    expect("defended", whom, *_DEFENDED)
    return _DEFENDED[whom]


def _tax(line: Line, what: Node, cost: Tree, scaling: Tree, defended: str = "") -> Node:
    kind, fields = kind_and_fields(scaling)
    if kind == "PerAffectedCreature" and not cost["shards"]:
        mana = w.fixed(cost["generic"])
    elif kind == "PerAffectedAndQuantityRef" and (cost["shards"], cost["generic"]) == (["X"], 0):
        mana = AMOUNTS(line, {"type": "Ref", "qty": fields["data"]["quantity"]})
    else:
        raise UnreadError(f"a cost of attacking: {kind}")
    return w.attack_tax(mana, _defended(defended) if defended else ALWAYS, what)


@STATICS.reads("MaxAttackersEachCombat")
def _few_attackers(line: Line, max_: int, defender: str = "") -> Node:
    expect("defender", defender, "", "Controller", "ThisPermanent")
    return w.most_attackers(
        max_, {"Controller": w.you, "ThisPermanent": w.self}.get(defender, ALWAYS)
    )


@_rule("CantBeBlockedBy")
def _evades(line: Line, what: Node, filter_: Tree) -> Node:
    return _of(w.cant_be_blocked_by, what, FILTERS(line, filter_))


@_rule("CantBeBlockedExceptBy")
def _evades_others(line: Line, what: Node, kind: Tree) -> Node:
    name, fields = kind_and_fields(kind)
    if name == "MinBlockers":
        return _of(w.cant_be_blocked_by_fewer, what, fields["min"])
    expect("blockers", name, "Quality")
    return _of(w.cant_be_blocked_by, what, ~FILTERS(line, fields["data"]))


@_rule("CantBeBlockedByMoreThan")
def _evades_gangs(line: Line, what: Node, max_: int) -> Node:
    expect("most blockers", max_, 1)
    return _of(w.cant_be_blocked_by_several, what)


@_rule("BlockRestriction")
def _blocks_only(line: Line, what: Node, filter_: Tree) -> Node:
    blockable = FILTERS(line, filter_)
    if blockable == all_of(w.creature, w.has(w.flying)):
        return _of(w.blocks_only_flyers, what)
    return w.cant_be_blocked_by(what, ~blockable)


@_rule("ExtraBlockers")
def _blocks_more(line: Line, what: Node, count: int | None = None) -> Node:
    expect("further blocks", count, None, 1)
    return _of(w.blocks_another if count else w.blocks_any_number, what)


@_rule("CombatAlone")
def _not_alone(line: Line, what: Node, action: str, requirement: str) -> Node:
    expect(
        "alone", (action, requirement), ("Attack", "NeedsCompanion"), ("Block", "NeedsCompanion")
    )
    return _of(w.cant_attack_alone if action == "Attack" else w.cant_block_alone, what)


@_rule("Goaded")
def _goaded(line: Line, what: Node) -> Node:
    return w.goaded(what)


@_rule("CantBeRegenerated")
def _cant_be_regenerated(line: Line, what: Node) -> Node:
    return (
        w.cant_be_regenerated
        if what == w.self
        else w.continuous(what, w.gains(w.cant_be_regenerated))
    )


@_rule("CantGainLife")
def _cant_gain_life(line: Line, what: Node) -> Node:
    if what == w.self:
        raise UnreadError("a player who is given a rule")
    if says(line, "is dealt damage this way"):
        what = w.player & known(line.those, "this way")
    return w.cant_gain_life(what)
