"""Judging an opening hand by a keep rule."""

from simulator.engine.kernels import kernel
from simulator.engine.state import KeepRule, Pile


@kernel
def keeps(rule: KeepRule, hand: Pile) -> bool:
    for want in range(rule.wants):
        held = 0
        for place in range(hand.count):
            held += (rule.wanted_by[hand.cards[place]] >> want) & 1
        if held < rule.at_least[want] or held > rule.at_most[want]:
            return False
    return True
