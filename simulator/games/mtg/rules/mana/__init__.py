"""Making mana and paying it (CR 106, 118, 601.2f-h, 605).

Paying is no choice of a player's. `sources` lists what could make mana, `bills` totals a cost,
`matching` finds whether the one covers the other, and `thrift` leaves out what is best kept.
"""

from simulator.games.mtg.rules.mana.bills import add_to_bill, open_bill
from simulator.games.mtg.rules.mana.paying import can_afford, can_pay_bill
from simulator.games.mtg.rules.mana.pools import empty_pools
from simulator.games.mtg.rules.mana.sources import hold_sources, kinds_at_hand, mana_at_hand

__all__ = [
    "add_to_bill",
    "can_afford",
    "can_pay_bill",
    "empty_pools",
    "hold_sources",
    "kinds_at_hand",
    "mana_at_hand",
    "open_bill",
]
