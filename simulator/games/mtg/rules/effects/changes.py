"""What Magic's continuous effects do to types and keywords, and how they keep their numbers."""

from simulator.core.codes import NONE, Event, Kind, Layer, Role, Zone
from simulator.core.evaluating import contains, find, holds, value
from simulator.core.events import collect_abilities, listeners, look_at, make_ability
from simulator.core.frames import start
from simulator.core.memory import forget, memorize
from simulator.core.objects import make
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, Each, Group, One, Variable, amount, change, verb
from simulator.core.words.changes import grant
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Type
from simulator.games.mtg.combat.keywords import PROTECTION
from simulator.games.mtg.state import Table
from simulator.games.mtg.subtypes import Family

# The card types that may have each family of subtypes, in the families' order.
_BEARERS = tuple(
    map(int, (Type.CREATURE | Type.KINDRED, Type.LAND, Type.ARTIFACT, Type.ENCHANTMENT))
)


@change
def add_types(game: Table, scope: int, it: int, types: Type) -> None:
    game.objects[it].traits.types |= types


@change
def remove_types(game: Table, scope: int, it: int, types: Type, adding: int = 0) -> None:
    """Subtypes go with their card type (CR 205.1a)."""
    traits = game.objects[it].traits
    traits.types = traits.types & (-1 - types) | adding
    for family in range(Family.OTHER):
        if traits.types & _BEARERS[family] == 0:
            traits.subtypes &= ~game.setup.subtypes[family]


@change
def add_family(game: Table, scope: int, it: int, family: Family, but: int = 0) -> None:
    game.objects[it].traits.subtypes |= game.setup.subtypes[family] & ~but


@change
def remove_family(game: Table, scope: int, it: int, family: Family) -> None:
    game.objects[it].traits.subtypes &= ~game.setup.subtypes[family]


@change
def add_chosen_subtype(game: Table, scope: int, it: int, bit: Amount) -> None:
    game.objects[it].traits.subtypes |= value(game, scope, it, bit)


@change
def add_protection(game: Table, scope: int, it: int, colors: Amount) -> None:
    game.objects[it].traits.keywords |= value(game, scope, it, colors) << PROTECTION


@change
def add_ability_set(game: Table, scope: int, it: int, row: Amount) -> None:
    grant(game, it, value(game, scope, it, row))


@amount
def own_ability_set(game: Table, scope: int, it: int) -> int:
    """Of a resolving ability: those with which it was printed or gained."""
    row, sets, own = 0, game.program.sets, game.objects[scope].ability
    while own != NONE and not sets[row].first <= own < sets[row].end:
        row += 1
    return row


@amount
def copiable_values(game: Table, scope: int, it: int) -> int:
    """The definition that a copy of `it` takes (CR 707.2)."""
    return game.objects[it].traits.copied


@kernel
def pass_exceptions(game: Table, original: int, copy: int) -> None:
    """What an original was copied or created with can be copied too (CR 707.9b, 111.3).

    Those are effects of the copy layer, and the copy gets a twin of each.
    """
    first, end = listeners(game, Role.RULE + Event.CHANGES, NONE)
    for place in range(first, end, 2):
        holder, ability = game.found[place], game.program.abilities[game.found[place + 1]]
        effect = game.objects[holder]
        is_copying = effect.kind == Kind.EFFECT and ability.layer == Layer.COPY
        if not is_copying or not contains(game, holder, original, ability.group):
            continue
        twin = make(game, Kind.EFFECT, effect.definition, effect.controller, Zone.EFFECTS)
        game.objects[twin].card, row = effect.card, effect.memory
        while row != NONE:
            memo = game.memos[row]
            if memo.thing == original:
                memorize(game, twin, memo.name, copy, memo.number)
            row = memo.next
    game.found_count = first


@verb
def inherit(game: Table, frame: Frame, it: Each, original: One) -> None:
    pass_exceptions(game, value(game, frame.scope, it, original), it)


@verb
def settle(game: Table, frame: Frame, name: Variable, group: Group, each: Amount) -> None:
    """Work out an amount now for each member, for `share` to read (CR 608.2h)."""
    first, end = find(game, frame.scope, NONE, group)
    forget(game, frame.scope, name)
    for place in range(first, end):
        member = game.found[place]
        memorize(game, frame.scope, name, member, value(game, frame.scope, member, each))


@verb
def enter_anew(game: Table, frame: Frame, it: Each) -> None:
    """Do the "as this enters" of what a permanent has just come to copy (CR 707.5)."""
    first = game.found_count
    collect_abilities(game, it, Role.REPLACE + Event.ENTERS, 0)
    rules = game.piles[Zone.EFFECTS].things[0]  # they give loyalty and lore
    collect_abilities(game, rules, Role.REPLACE + Event.ENTERS, 0)
    look_at(game, it, NONE, 1, 0)
    for place in range(first, game.found_count, 2):
        holder, row = game.found[place], game.found[place + 1]
        ability = game.program.abilities[row]
        if row != game.objects[frame.scope].ability and holds(game, holder, it, ability.test):
            start(game, make_ability(game, holder, row, Zone.PAST), ability.effect)
    game.nested -= 1
