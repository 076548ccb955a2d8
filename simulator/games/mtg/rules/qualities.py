"""The qualities that objects can share, and that a player can name: types, colours and names."""

from enum import IntEnum, auto

from simulator.core.codes import NONE
from simulator.core.evaluating import find
from simulator.core.memory import memo_of, recall
from simulator.core.vocabulary import Group, Variable, amount, condition
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Type
from simulator.games.mtg.state import Table
from simulator.games.mtg.subtypes import Family

CARD_TYPES = int(Type.LEGENDARY) - 1  # the supertypes follow them
FIVE = 0b11111  # the colours, or the basic land types


class Quality(IntEnum):
    NAME = 0
    COLOR = auto()
    CARD_TYPE = auto()
    CREATURE_TYPE = auto()
    BASIC_LAND_TYPE = auto()


@kernel
def bits_of(game: Table, it: int, quality: int) -> int:
    """A name is not bits, but its number."""
    traits = game.objects[it].traits
    if quality == Quality.COLOR:
        return traits.colors
    if quality == Quality.CARD_TYPE:
        return traits.types & CARD_TYPES
    if quality == Quality.CREATURE_TYPE:
        return traits.subtypes & game.setup.subtypes[Family.CREATURE]
    return traits.name if quality == Quality.NAME else traits.subtypes & FIVE


@amount
def variety(game: Table, scope: int, it: int, quality: Quality, group: Group) -> int:
    """How many different ones there are among a group."""
    first, end = find(game, scope, it, group)
    game.found_count, seen, names = first, 0, 0
    for place in range(first, end):
        bits, earlier = bits_of(game, game.found[place], quality), first
        seen |= bits
        while quality == Quality.NAME and bits_of(game, game.found[earlier], quality) != bits:
            earlier += 1
        names += earlier == place
    return names if quality == Quality.NAME else seen.bit_count()


@condition
def shares(game: Table, scope: int, it: int, quality: Quality, group: Group) -> bool:
    """With any member of a group."""
    first, end = find(game, scope, it, group)
    game.found_count, own = first, bits_of(game, it, quality)
    for place in range(first, end):
        theirs = bits_of(game, game.found[place], quality)
        if own != 0 and (own == theirs if quality == Quality.NAME else own & theirs != 0):
            return True
    return False


@amount
def chosen(game: Table, scope: int, it: int, name: Variable) -> int:
    """What this text has chosen, or else its source. It is 0 if nothing was (CR 607.5a)."""
    is_own = memo_of(game, scope, name, NONE) != NONE
    return recall(game, scope if is_own else game.objects[scope].source, name)


@amount
def chosen_bit(game: Table, scope: int, it: int, name: Variable) -> int:
    """Colours and types are chosen by the place of their bit, from 1."""
    return 1 << chosen(game, scope, it, name) >> 1


@condition
def of_chosen(game: Table, scope: int, it: int, quality: Quality, name: Variable) -> bool:
    own = bits_of(game, it, quality)
    if quality == Quality.NAME:
        return own != 0 and own == chosen(game, scope, it, name)
    return own & chosen_bit(game, scope, it, name) != 0
