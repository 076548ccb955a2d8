"""Writing and reading one tap of the purse."""

from simulator.core.codes import NONE, Capacity
from simulator.core.objects import outgrow
from simulator.core.program import CONSTANT
from simulator.core.state import Object
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Type
from simulator.games.mtg.purse import (
    ANY_KIND,
    BY_SNOW,
    MOST_BATCHES,
    MOST_TAPS,
    Mana,
    Mix,
    Tap,
)
from simulator.games.mtg.state import Table

# The arguments of `make_mana`, which is the effect of each mana ability that a payment can use.
KINDS, COUNT, MIX, ONLY_FOR, RIDER, LASTS = range(6)

_ALWAYS = 1 - CONSTANT


@kernel
def new_tap(game: Table, it: int, row: int) -> Tap:
    purse = game.purse
    if purse.tap_count == MOST_TAPS:
        outgrow(game, Capacity.OBJECTS)
    else:
        purse.tap_count += 1
    tap = purse.taps[purse.tap_count - 1]
    tap.thing, tap.ability, tap.helper, tap.end = it, row, NONE, purse.tap_count
    tap.price = tap.life = tap.count = 0
    tap.taps = tap.uses_up = False
    return tap


@kernel
def add_made(game: Table, tap: Tap, maker: int, node: int, kinds: int, count: int) -> None:
    made, snow = game.program.nodes[node].arguments, snow_of(game.objects[maker])
    while kinds:
        own = kinds & -kinds if made[MIX] == Mix.OF_EACH else kinds
        kinds -= own
        add_batch(game, tap, own | snow, count)
        mana = tap.batches[tap.count - 1]
        mana.node, mana.maker, mana.lasts = terms_of(game, node), maker, made[LASTS]


@kernel
def add_batch(game: Table, tap: Tap, kinds: int, count: int) -> None:
    if tap.count == MOST_BATCHES:
        outgrow(game, Capacity.ABILITIES)
    else:
        tap.count += 1
    mana = tap.batches[tap.count - 1]
    mana.kinds, mana.count, mana.node, mana.maker, mana.lasts = kinds, count, NONE, NONE, 0


@kernel
def snow_of(maker: Object) -> int:
    return BY_SNOW if maker.traits.types & Type.SNOW else 0


@kernel
def terms_of(game: Table, node: int) -> int:
    """A `make_mana`, if its mana must remember it."""
    made = game.program.nodes[node].arguments
    return NONE if made[ONLY_FOR] == _ALWAYS and made[RIDER] == NONE else node


@kernel
def is_restricted(game: Table, mana: Mana) -> bool:
    return mana.node != NONE and game.program.nodes[mana.node].arguments[ONLY_FOR] != _ALWAYS


@kernel
def mana_from(tap: Tap) -> int:
    total = 0
    for batch in range(tap.count):
        total += tap.batches[batch].count
    return total


@kernel
def kinds_from(tap: Tap) -> int:
    kinds = 0
    for batch in range(tap.count):
        kinds |= tap.batches[batch].kinds
    return kinds & ANY_KIND
