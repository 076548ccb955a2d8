"""The random legal player's one way of choosing."""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.engine.streams import below
from simulator.games.dm.bits import lowest, size
from simulator.games.dm.state import Seat


@kernel
def pick(me: Seat, options: int, may_pass: bool) -> int:
    """Any member of a set, or NO_CARD where passing is allowed: each as likely as the next."""
    for _ in range(below(me.lots, size(options) + may_pass)):
        options &= options - 1
    return lowest(options) if options else NO_CARD
