"""Mana pools, and paying from them (CR 106)."""

from simulator.core.objects import you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg import prices
from simulator.games.mtg.state import MANA_KINDS, Table


@kernel
def empty_pools(game: Table) -> None:
    for player in range(1, game.now.players + 1):
        for kind in range(MANA_KINDS):
            game.magic.players[player].pool[kind] = 0


@kernel
def _mana_in(price: int) -> int:
    total = price & (1 << prices.GENERIC_BITS) - 1
    price >>= prices.GENERIC_BITS + prices.X_BITS
    while price:
        total += price >> prices.COUNT_SHIFT & prices.MOST_IN_GROUP
        price >>= prices.GROUP_BITS
    return total


@kernel
def can_afford(game: Table, player: int, price: int, paid_for: int) -> bool:
    """`paid_for` is the card, spell or ability, which restricted mana asks about."""
    return game.magic.players[player].pool[0] >= _mana_in(price)


@condition
def can_pay_mana(game: Table, scope: int, it: int, price: int) -> bool:
    return can_afford(game, you_in(game, scope), price, scope)


@verb
def owe(game: Table, frame: Frame, price: int) -> None:
    game.magic.bill = price


@verb
def pay_bill(game: Table, frame: Frame) -> None:
    game.magic.players[you_in(game, frame.scope)].pool[0] -= _mana_in(game.magic.bill)
    game.magic.bill = 0
