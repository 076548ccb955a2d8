"""Fills the table's `Combat` from the state, for the rules of `mtg.combat` to judge."""

from simulator.core.codes import NONE, Capacity, Role, Status, Zone
from simulator.core.evaluating import holds, value
from simulator.core.events import listeners, look_at
from simulator.core.objects import are_opponents, counters_on, is_active, is_player, outgrow
from simulator.core.state import Object
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, KnownCounter, Standing, Type
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat import steps
from simulator.games.mtg.combat.blocking import add_block
from simulator.games.mtg.combat.state import MOST_BLOCKS, MOST_FIGHTERS, NOBODY, PLAYER
from simulator.games.mtg.rules.combat.fighters import (
    FIGHTING,
    FOES,
    defender_of,
    is_attackable,
    is_creature,
)
from simulator.games.mtg.rules.effects.damage import traits_of
from simulator.games.mtg.state import Table


@kernel
def said(game: Table, first: int, end: int, subject: int, other: int) -> int:
    """As `ruling`, of listeners that were found once for many questions; amounts join as bits."""
    bits = 0
    if end > first:
        look_at(game, subject, other, 0, 0)
        for place in range(first, end, 2):
            holder, ability = game.found[place], game.program.abilities[game.found[place + 1]]
            if holds(game, holder, subject, ability.test):
                bits |= value(game, holder, subject, ability.amount)
        game.nested -= 1
    return bits


@kernel
def muster(game: Table, defender: int) -> None:
    """The active team's creatures, and one defending team's. For NONE, all that are in combat."""
    combat, battlefield, seats = game.combat, game.piles[Zone.BATTLEFIELD], game.now.seats
    steps.begin(combat, seats[game.now.active].life, seats[defender].life)
    first, end = listeners(game, Role.RULE + Act.FIGHTS_AS, NONE)
    for place in range(battlefield.count):
        it = battlefield.things[place]
        thing = game.objects[it]
        active = is_active(game, thing.controller)
        if defender == NONE:
            takes_part = thing.status & FIGHTING != 0
        else:
            takes_part = active or not are_opponents(game, thing.controller, defender)
        if takes_part and not active and thing.traits.types & Type.LAND:
            combat.lands |= thing.traits.subtypes & kw.COLORS
        if takes_part and is_creature(thing):
            enlist(game, it, active, said(game, first, end, it, NONE))
            if active and thing.foe != NONE:
                combat.fighters[combat.count - 1].target = target_for(game, thing.foe, defender)
    game.found_count = first
    for index in range(combat.count):
        if combat.fighters[index].target != NOBODY:
            combat.attackers += 1
            _add_blocks(game, index)


@kernel
def enlist(game: Table, it: int, active: bool, imposed: int) -> None:
    combat, thing = game.combat, game.objects[it]
    if combat.count == MOST_FIGHTERS:
        outgrow(game, Capacity.OBJECTS)
        return
    traits, keywords = thing.traits, thing.traits.keywords | imposed
    combat.places[it] = steps.enlist(
        combat, active, it, traits.power, traits.toughness, keywords, traits_of(thing)
    )
    fighter = combat.fighters[combat.count - 1]
    fighter.tapped, fighter.sick = (
        thing.status & Status.TAPPED != 0,
        thing.status & Status.SICK != 0,
    )
    fighter.damage, fighter.blocked = thing.damage, thing.status & Standing.BLOCKED != 0
    fighter.struck_first = thing.status & Standing.STRUCK_FIRST != 0


@kernel
def target_for(game: Table, foe: int, defender: int) -> int:
    """Its place among the targets, or NOBODY if it is another team's to defend."""
    combat, thing = game.combat, game.objects[foe]
    if are_opponents(game, defender_of(game, thing), defender) and not is_active(game, defender):
        return NOBODY
    is_there = is_attackable(game, foe)
    if is_there and is_player(thing):
        return PLAYER
    for index in range(PLAYER + 1, combat.target_count):
        if combat.targets[index].slot == foe:
            return index
    index = steps.add_target(combat, foe, _loyalty(thing))
    if index == NOBODY:
        return PLAYER
    combat.targets[index].present = is_there
    return index


@kernel
def _loyalty(thing: Object) -> int:
    return counters_on(thing, KnownCounter.LOYALTY) + counters_on(thing, KnownCounter.DEFENSE)


@kernel
def _add_blocks(game: Table, attacker: int) -> None:
    combat = game.combat
    row = game.objects[combat.fighters[attacker].slot].memory
    while row != NONE:
        memo = game.memos[row]
        if memo.name == FOES and is_mustered(game, memo.thing):
            if combat.blocks == MOST_BLOCKS:
                outgrow(game, Capacity.OBJECTS)
            else:
                add_block(combat, combat.places[memo.thing], attacker)
        row = memo.next


@kernel
def is_mustered(game: Table, it: int) -> bool:
    """Whether it is still in combat, and one of the fighters."""
    place = game.combat.places[it]
    is_listed = place < game.combat.count and game.combat.fighters[place].slot == it
    return is_listed and game.objects[it].status & FIGHTING != 0


@kernel
def muster_evasion(game: Table) -> None:
    """Add what the creatures' texts, beyond their keywords, say of who may block whom."""
    combat = game.combat
    first, end = listeners(game, Role.RULE + Act.FEWEST_BLOCKERS, NONE)
    for index in range(combat.count if end > first else 0):
        fighter = combat.fighters[index]
        fighter.fewest = said(game, first, end, fighter.slot, NONE).bit_length()
    game.found_count = first
    first, end = listeners(game, Role.RULE + Act.EVADES, NONE)
    combat.has_bars = end > first
    for attacker in range(combat.count if combat.has_bars else 0):
        it = combat.fighters[attacker]
        for blocker in range(combat.count if it.active else 0):
            other = combat.fighters[blocker]
            is_barred = not other.active and said(game, first, end, it.slot, other.slot) != 0
            combat.barred[attacker * combat.count + blocker] = is_barred
    game.found_count = first
