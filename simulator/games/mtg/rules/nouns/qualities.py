"""The qualities that objects can share, and that a player can name: types, colours and names."""

from enum import IntEnum, auto

from simulator.core.codes import NONE, Kind
from simulator.core.evaluating import find, holds, value
from simulator.core.events import write
from simulator.core.frames import ask, offer
from simulator.core.memory import forget, memo_of, memorize, recall
from simulator.core.objects import is_there, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, Group, Test, Variable, amount, condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Question, Type
from simulator.games.mtg.purse import COLORS
from simulator.games.mtg.state import Table
from simulator.games.mtg.subtypes import Family

CARD_TYPES = int(Type.LEGENDARY) - 1  # the supertypes follow them


class Quality(IntEnum):
    NAME = 0
    COLOR = auto()
    CARD_TYPE = auto()
    CREATURE_TYPE = auto()
    BASIC_LAND_TYPE = auto()
    LAND_TYPE = auto()


@kernel
def bits_of(game: Table, it: int, quality: int) -> int:
    """A name is not bits, but its number."""
    traits = game.objects[it].traits
    if quality == Quality.COLOR:
        return traits.colors
    if quality == Quality.CARD_TYPE:
        return traits.types & CARD_TYPES
    return traits.name if quality == Quality.NAME else traits.subtypes & _known(game, quality)


@kernel
def _known(game: Table, quality: int) -> int:
    """Of a kind of subtype, the bits that this table has for it. Of any other quality, all."""
    if quality == Quality.CREATURE_TYPE:
        return game.setup.subtypes[Family.CREATURE]
    if quality == Quality.LAND_TYPE:
        return game.setup.subtypes[Family.LAND]
    # The basic land types have the bits of their colours.
    return COLORS if quality == Quality.BASIC_LAND_TYPE else -1


@amount
def variety(game: Table, scope: int, it: int, quality: Quality, group: Group) -> int:
    """How many colours or types there are among a group."""
    first, end = find(game, scope, it, group)
    game.found_count, seen = first, 0
    for place in range(first, end):
        seen |= bits_of(game, game.found[place], quality)
    return seen.bit_count()


@amount
def name_number(game: Table, scope: int, it: int) -> int:
    """For `different`."""
    return game.objects[it].traits.name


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
    number = chosen(game, scope, it, name)
    return number != 0 and has_quality(game, it, quality, number)


@verb
def name_one(
    game: Table, frame: Frame, quality: Quality, name: Variable, bits: int = -1, what: Test = True
) -> None:
    """Choose one of these bits, or the name of a card that passes a test. Its source keeps it too.

    Only the names and subtypes that are at this table are offered.
    """
    if frame.step == 1:
        for holder in (frame.scope, int(game.objects[frame.scope].source)):
            forget(game, holder, name)
            memorize(game, holder, name, NONE, game.now.answer.number)
        game.now.stale = True
        write(game, Act.NAMES, you_in(game, frame.scope), NONE, game.now.answer.number, quality)
        return
    if quality == Quality.NAME:
        _offer_names(game, frame.scope, what)
    else:
        bits &= _known(game, quality)
        for place in range(bits.bit_length()):
            if bits >> place & 1:
                offer(game, NONE, NONE, NONE, place + 1)
    if game.now.option_count > 0:
        frame.a = quality
        ask(game, frame, you_in(game, frame.scope), Question.NAME, 1)


@kernel
def _offer_names(game: Table, scope: int, what: int) -> None:
    for it in range(1, game.now.made):
        thing, place = game.objects[it], 0
        if thing.kind != Kind.CARD or not is_there(thing) or not holds(game, scope, it, what):
            continue
        while place < game.now.option_count and game.options[place].number != thing.traits.name:
            place += 1
        if place == game.now.option_count:
            offer(game, NONE, NONE, NONE, thing.traits.name)


@kernel
def has_quality(game: Table, it: int, quality: int, number: int) -> bool:
    """Whether an object has the one that an option's number stands for."""
    own = bits_of(game, it, quality)
    return own == number if quality == Quality.NAME else own & 1 << number >> 1 != 0


@amount
def different(game: Table, scope: int, it: int, group: Group, each: Amount) -> int:
    """How many values an amount has among a group: `different(creature, power)`."""
    first, end = find(game, scope, it, group)
    count = 0
    for place in range(first, end):
        number, earlier = value(game, scope, game.found[place], each), first
        while value(game, scope, game.found[earlier], each) != number:
            earlier += 1
        count += earlier == place
    game.found_count = first
    return count
