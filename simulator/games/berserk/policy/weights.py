"""What wounds, and the use of a card, cost its player."""

from simulator.engine.kernels import kernel
from simulator.engine.streams import below
from simulator.games.berserk.battle.units import card_of, whose_turn
from simulator.games.berserk.cards import Ability
from simulator.games.berserk.codes import tag
from simulator.games.berserk.policy.scale import POINT
from simulator.games.berserk.state import Seat, Table, Unit

_LOTS = 1 << 20


@kernel
def rate(me: Seat, value: int) -> int:
    """The random player puts a lot in the place of every value, and so picks any choice alike."""
    return below(me.lots, _LOTS) + 1 if me.at_random else value


@kernel
def weight(table: Table, unit: Unit) -> int:
    """Of one wound, in points. The more a card deals for the life it has left, the more."""
    if table.goldfish:
        return POINT if unit.seat else 1
    share = card_of(table, unit).menace // max(unit.life, 1)
    return share + (POINT // 2 if unit.tags & tag.CREATURE else 1)


@kernel
def loss(table: Table, unit: Unit, each: int, wounds: int) -> int:
    """What wounds of some weight cost the unit's player, in points."""
    if wounds < unit.life:
        return max(wounds, 0) * each
    menace = card_of(table, unit).menace
    if table.goldfish:  # A soldier's death only frees a cell, while one's own costs its attacks.
        return unit.life * each + (POINT if unit.seat else menace)
    return unit.life * each + menace // 2


@kernel
def price(table: Table, unit: Unit, ability: Ability) -> int:
    """Of using an ability that is no action. To close in its own turn is to give its action up."""
    has_action = ability.closes and not unit.spent and whose_turn(table) == unit.seat
    return max(ability.price, card_of(table, unit).menace * POINT) if has_action else ability.price
