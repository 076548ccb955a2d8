"""Tells from an outlook what a spell or ability is for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from operator import or_

from simulator.core.codes import Zone
from simulator.effects.tree import NOTHING, Node
from simulator.games.mtg.policy.judges import changes, moves, permanents, players, spells
from simulator.games.mtg.policy.mind import Boon, Use
from simulator.games.mtg.policy.study.filters import may_be_creatures, sources_of
from simulator.players.foreseeing import Foreseen, Outlook
from simulator.players.prospects import Form
from simulator.players.variables import are_yours, says

_IS_SELF, _AMONG_SELF = (
    Node("same", (Node("self"),)),
    Node("among", (Node("just", (Node("self"),)),)),
)
_TAKING = (moves.moved, moves.put_on_top, moves.destroyed, moves.sacrificed, changes.taken)
_FOR_YOU = {
    players.draws: Use.DRAWS,
    players.takes: Use.DRAWS,
    players.takes_lands: Use.DEVELOPS,
    players.ramps: Use.DEVELOPS,
    players.plays_more_lands: Use.DEVELOPS,
    players.fogs: Use.TRICKS,
    spells.gets_mana: Use.MAKES_MANA,
    spells.countered: Use.COUNTERS,
    spells.forked: Use.COUNTERS,
    spells.allowed: Use.BUILDS,
    moves.created: Use.BUILDS,
    moves.copied: Use.DEVELOPS,
    moves.arrives: Use.DEVELOPS,
    permanents.phased: Use.RESCUES,
    permanents.untapped: Use.DEVELOPS,
    permanents.attached: Use.DEVELOPS,
    permanents.transformed: Use.BUILDS,
    permanents.proliferated: Use.BUILDS,
    changes.animated: Use.DEVELOPS,
    changes.mimicked: Use.BUILDS,
}


@dataclass(frozen=True)
class Target:
    """A deed, with one of the places where what it is done to may be."""

    deed: Foreseen
    zone: Zone
    tests: tuple[Node | int, ...]
    is_own: bool  # for sure
    is_for_you: bool  # you may be the one who does it

    @property
    def amount(self) -> int:
        """Its first term, or 0 if that is not a constant."""
        first = self.deed.terms[0] if self.deed.terms else 0
        return first if isinstance(first, int) else 0


def targets_in(outlook: Outlook, picks: Mapping[str, Node] | None = None) -> Iterator[Target]:
    """`picks` are the groups from which variables are filled."""
    picks = picks or {}
    for each in outlook:
        group = _in_place_of_variables(each.group, picks)
        if each.form != Form.DEED:
            yield from targets_in(each.inner + each.otherwise, {**picks, each.name: group})
            continue
        actors = sources_of(Node("just", (_in_place_of_variables(each.actor, picks),)))
        is_you = each.actor == NOTHING or all(says(tests, Node("yours")) for _zone, tests in actors)
        is_open = any(tests and not says(tests, Node("opponents")) for _zone, tests in actors)
        for zone, tests in sources_of(group) or [(Zone.NOWHERE, ())]:
            yield Target(each, zone, tests, is_you and _are_own(tests), is_you or is_open)


def _are_own(tests: tuple[Node | int, ...]) -> bool:
    return are_yours(tests) or says(tests, _IS_SELF) or says(tests, _AMONG_SELF)


def _in_place_of_variables(tree: Node, picks: Mapping[str, Node]) -> Node:
    if tree.word == "those":
        return picks.get(str(tree.arguments[0]), tree)
    if tree.word not in ("where", "just", "first", "now", "together", "backwards"):
        return tree
    given = (_in_place_of_variables(n, picks) if isinstance(n, Node) else n for n in tree.arguments)
    return Node(tree.word, tuple(given))


def uses_of(outlook: Outlook) -> Use:
    return reduce(or_, map(_use_of, targets_in(outlook)), Use(0))


def uses_of_spell(outlook: Outlook) -> Use:
    """One that must have a spell to target is for that alone, whatever else it does."""
    for each in outlook:
        is_needed = each.form == Form.PICK and each.terms[0] != 0
        for zone, _tests in sources_of(each.group) if is_needed else ():
            if zone == Zone.STACK and len(sources_of(each.group)) == 1:
                return Use.COUNTERS
    return uses_of(outlook)


def _use_of(target: Target) -> Use:
    judge, terms = target.deed.judge, target.deed.terms
    if judge in (permanents.damaged, players.loses_life, permanents.fights):
        return (
            Use(0) if target.is_own else Use.HURTS if target.zone == Zone.PLAYERS else Use.REMOVES
        )
    if judge in _TAKING:
        return _use_of_taking(target)
    if judge in (changes.pumped, changes.gifted, permanents.counted):
        return _use_of_change(target)
    if judge in (
        players.loses_cards,
        players.is_robbed,
        moves.discarded,
        players.mills,
        permanents.tapped,
        changes.silenced,
    ):
        is_mill = judge == players.mills and target.is_own
        return Use.BUILDS if is_mill else Use(0) if target.is_own else Use.DISRUPTS
    if judge in (spells.plain, players.gains_life):
        is_good = not isinstance(terms[0], int) or terms[0] > 0
        return Use.BUILDS if is_good and (target.is_own or judge == spells.plain) else Use(0)
    return (
        _FOR_YOU.get(judge, Use(0))
        if judge and (target.is_for_you or judge == spells.countered)
        else Use(0)
    )


def _use_of_taking(target: Target) -> Use:
    to_hand = target.deed.judge == moves.moved and target.deed.terms[0] == Zone.HAND
    if target.zone == Zone.STACK:
        return Use.COUNTERS
    if target.zone != Zone.BATTLEFIELD:
        return Use.BUILDS if to_hand else Use(0) if target.is_own else Use.DISRUPTS
    if target.is_own:
        return Use.RESCUES if may_be_creatures(target.tests) else Use(0)
    use = Use.REMOVES if may_be_creatures(target.tests) else Use.DISRUPTS
    return use | Use.RESCUES if to_hand else use


def _use_of_change(target: Target) -> Use:
    judge, terms = target.deed.judge, target.deed.terms
    if judge == permanents.counted:
        is_removed = isinstance(terms[1], Node) and terms[1].word == "minus"
        return (
            Use(0)
            if is_removed
            else Use.REMOVES
            if terms[0].startswith("-")
            else Use.BUILDS | Use.TRICKS * (terms[0] == "+1/+1" and not target.is_own)
        )
    if judge == changes.pumped:
        shrinks = terms[1].word == "minus" if isinstance(terms[1], Node) else terms[1] < 0
        if shrinks and not target.is_own and not (isinstance(terms[0], int) and terms[0] > 0):
            return Use.REMOVES
    elif terms[0] & (Boon.NO_ATTACK | Boon.NO_BLOCK):
        return Use(0) if target.is_own else Use.REMOVES
    elif terms[0] & (Boon.HASTE | Boon.EVASION | Boon.RECAST):
        return Use.DEVELOPS | Use.TRICKS
    return Use.BUILDS if terms[-1] else Use.TRICKS


def burn_of(outlook: Outlook) -> int:
    """The damage that it surely can deal to an opponent."""
    hurting = (each for each in targets_in(outlook) if _use_of(each) == Use.HURTS)
    return min((each.amount for each in hurting), default=0)


def blow_of(outlook: Outlook) -> int:
    """The damage that it deals to a creature; 0 if that is not known, or it has other means."""
    removing = [each for each in targets_in(outlook) if _use_of(each) & Use.REMOVES]
    return min(
        (each.amount * (each.deed.judge == permanents.damaged) for each in removing), default=0
    )


def mana_of(outlook: Outlook) -> int:
    """That it adds."""
    adding = (
        each.deed.terms[1] for each in targets_in(outlook) if each.deed.judge == spells.gets_mana
    )
    return min((count if isinstance(count, int) else 1 for count in adding), default=0)
