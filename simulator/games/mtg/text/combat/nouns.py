"""What text asks about this turn's attacks, blocks and damage."""

from simulator.effects.tree import Node, w
from simulator.games.mtg.codes import Standing
from simulator.games.mtg.text.nouns.filters import all_of, matching
from simulator.games.mtg.text.nouns.references import refers, whose
from simulator.games.mtg.text.nouns.terms import compared
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    CONDITIONS,
    FILTERS,
    GROUPS,
    PROPERTIES,
    Line,
    Tree,
)
from simulator.games.mtg.text.trees import expect, kind_of

_ATTACKED, _DAMAGED = w.with_status(Standing.ATTACKED), w.with_status(Standing.DAMAGED)

PROPERTIES.reads_as(
    {
        "AttackedThisTurn": _ATTACKED,
        "AttackingAlone": w.attacks_alone(w.attacking),
        "WasDealtDamageThisTurn": _DAMAGED,
        "BlockingSource": w.blocking & w.in_combat_with(w.self),
    }
)


@refers("DefendingPlayer")
def _defending_player(line: Line) -> Node:
    return w.defending_player


@PROPERTIES.reads("CombatRelation")
def _in_combat_with(line: Line, relation: str, subject: Tree) -> Node:
    expect("relation", relation, "BlockingOrBlockedBy")
    return w.in_combat_with(w.self if kind_of(subject) == "Source" else GROUPS(line, subject))


@AMOUNTS.reads("AttackedThisTurn")
def _attackers_this_turn(line: Line, scope: Tree, filter_: Tree = None) -> Node:
    what = all_of(whose(line, scope), matching(line, filter_))
    return w.count(w.attacked_this_turn(what))


@CONDITIONS.reads("AttackersDeclaredCount")
def _attacks_with(line: Line, subject: Tree, comparator: str, count: int) -> Node:
    expect("attackers of", subject, {"type": "Controller", "scope": "You"})
    return compared(w.count(w.attacked_this_turn(w.attacking & w.yours)), comparator, count)


@CONDITIONS.reads("MinCoAttackers")
def _attacks_with_others(line: Line, minimum: int, filter_: Tree = None) -> Node:
    others = w.attacking & ~w.subject & matching(line, filter_)
    return w.count(w.attacked_this_turn(others)) >= minimum


@CONDITIONS.reads("DealtDamageThisTurnBySource")
def _was_damaged_by(line: Line, source: Tree) -> Node:
    return w.of(w.subject, w.damage_taken(FILTERS(line, source))) >= 1


@CONDITIONS.reads("DealtDamageBySourceThisTurn")
def _was_damaged_by_this(line: Line) -> Node:
    return w.of(w.subject, w.damage_taken(w.self)) >= 1


@AMOUNTS.reads("DamageDealtThisTurn")
def _damage_to_players(
    line: Line, source: Tree, target: Tree, aggregate: str = "Sum", group_by: str = ""
) -> Node:
    expect("victims", kind_of(target.get("filters", [target])[0]), "Player", "Controller")
    expect("victims", kind_of(target) == "Or", False)
    expect("damage", (aggregate, group_by), ("Sum", ""), ("Max", "Target"))
    taken = w.damage_taken(FILTERS(line, source))
    return (w.greatest if group_by else w.total)(w.players(FILTERS(line, target)), taken)


@CONDITIONS.reads("DefendingPlayerControlsNone")
def _defender_lacks(line: Line, filter_: Tree) -> Node:
    return ~w.exists(all_of(FILTERS(line, filter_), w.controlled_by(w.defending_player)))


CONDITIONS.reads_as(
    {
        "YouAttackedThisTurn": w.exists(w.attacked_this_turn(w.yours)),
        "OpponentDamagedThisTurn": w.exists(w.players(w.opponents & _DAMAGED)),
    }
)
