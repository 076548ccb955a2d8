"""Effects that a player may choose: "may", "may pay" and "unless"."""

from dataclasses import dataclass, replace

from simulator.effects.tree import ALWAYS, NOTHING, Node, w
from simulator.games.mtg.text.effects.objects import by, have_do, player_of
from simulator.games.mtg.text.reading import (
    AMOUNTS,
    COSTS,
    EFFECTS,
    Instruction,
    Line,
    Tree,
    UnreadError,
)
from simulator.games.mtg.text.trees import expect, given, kind_of, mentions, rewritten, says

_ANY_MANA = {"type": "Cost", "shards": ["X"], "generic": 0}
_OTHERS_MAY = r"(controller|player|opponent|owner|they)s? may\b"


@dataclass(frozen=True)
class Offer:
    line: Line
    player: Node = w.you
    costs: Node | None = None
    possible: Node = ALWAYS
    is_unless: bool = False
    is_theirs: bool = False  # all that follows is that player's to do, too

    def of(self, accepted: Node, declined: Node) -> Node:
        yes, no = self._as_before(accepted), self._as_before(declined)
        choice = w.may(yes, no) if self.costs is None else w.may_pay(self.costs, yes, no)
        if self.possible != ALWAYS:
            choice = w.if_(self.possible, choice, no)
        return by(self.line, self.player, choice)

    def _as_before(self, effect: Node) -> Node:
        if self.player == w.you or self.is_theirs or effect == NOTHING:
            return effect
        if self.line.is_for_each_player:
            raise UnreadError("another player's choice, for each player")
        return w.as_player(w.controller(w.this), effect)


def offer_of(line: Line, step: Instruction, before: Line) -> Offer | None:
    """`before` has the pronouns as they were until the effect was read."""
    if unless := step.terms.get("unless_pay"):
        if "optional" in step.terms:
            expect("who may, unless another pays", says(line, r"you may [^.]* unless"), True)
            step.whole = w.may(step.whole)
        if given(unless).keys() != {"cost", "payer"}:
            raise UnreadError("unless_pay, with more terms")
        outer, line.instruction = line.instruction, step
        payer, line.instruction = player_of(line, unless["payer"]), outer
        speaking = replace(line, those=before.those, that_much=before.that_much)
        return Offer(line, payer, _price(speaking, step, unless["cost"]), is_unless=True)
    if "optional" not in step.terms:
        return None
    if step.costs is not None:
        return Offer(line, w.you if step.actor is None else step.actor, step.costs)
    if named := step.terms.get("optional_player"):
        player = player_of(line, named)
        return Offer(line, player, possible=_possible_for(player, step))
    if line.is_for_each_player or not says(line, _OTHERS_MAY):
        return Offer(line, possible=_possible_for(w.you, step))
    if says(line, r"you may\b"):
        if step.actor is not None:
            raise UnreadError("who may")
        return Offer(line, possible=step.possible)
    if step.actor is not None:
        return Offer(line, step.actor, possible=step.possible)
    if line.that_player is None:
        raise UnreadError("who may")
    return Offer(line, line.that_player, possible=step.possible, is_theirs=True)


def _price(line: Line, step: Instruction, cost: Tree) -> Node:
    """In "for each card in your graveyard", "your" is not the payer's."""
    if kind_of(cost) != "ManaDynamic":
        return COSTS(line, cost)
    name = line.variable("amount")
    step.before.append(w.let(name, AMOUNTS(line, cost["quantity"])))
    return w.generic_mana(w.number(name))


def _possible_for(player: Node, step: Instruction) -> Node:
    """The test speaks as the effect's own player."""
    if player != (w.you if step.actor is None else step.actor):
        step.possible = ALWAYS
    return step.possible


@EFFECTS.reads("PayCost")
def _pay(line: Line, cost: Tree, payer: Tree) -> Node:
    have_do(line, payer)
    line.take("optional_player")
    if says(line, r", pay [^.]*\. If you don't, "):  # nobody has to make mana (CR 118.3c)
        line.instruction.terms["optional"] = True
    if kind_of(cost) == "PayEnergy" and says(line, r"pay (any amount of|one or more) \{E\}"):
        line.take("optional")  # to pay none is to decline
        line.that_much = w.number("energy")
        line.instruction.done = line.that_much >= 1
        return w.pay_any_energy
    if (
        cost.get("cost") == _ANY_MANA
        and "optional" in line.instruction.terms
        and not says(line, "where X")
    ):
        later = line.instruction.following or []
        later[:] = rewritten(
            later, {"type": "Variable", "name": "X"}, {"type": "EventContextAmount"}
        )
        line.that_much = w.number("mana")
        return w.pay_any_mana
    if (
        "optional" not in line.instruction.terms
        or mentions(cost, "X")
        or says(line, r"may \w+ X\b")
    ):
        raise UnreadError("a payment that is not optional, or of X")
    line.instruction.costs = COSTS(line, cost)
    return NOTHING
