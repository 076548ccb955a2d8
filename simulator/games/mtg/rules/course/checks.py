"""State-based actions (CR 704), and the end of the game (CR 104)."""

from simulator.core.codes import NONE, PREVENTED, Event, Kind, Role, Zone
from simulator.core.evaluating import collect, value
from simulator.core.events import collect_abilities, happened, is_ruled, notify, replaced
from simulator.core.frames import start
from simulator.core.moving import move, relocate
from simulator.core.objects import are_opponents, counters_on, retire, set_counters, you_in
from simulator.core.state import Frame, Object
from simulator.core.vocabulary import verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import (
    Act,
    KnownCounter,
    KnownSubtype,
    Procedure,
    Standing,
    Step,
    Type,
)
from simulator.games.mtg.combat.state import LETHAL_POISON
from simulator.games.mtg.rules.combat.fighters import drop_out
from simulator.games.mtg.rules.course.triggering import is_pending
from simulator.games.mtg.rules.effects.attachments import check_attachment
from simulator.games.mtg.rules.effects.permanents import destroy_permanent
from simulator.games.mtg.rules.formats.commanders import call_commanders_home
from simulator.games.mtg.state import Table

_CHECKED = int(Type.CREATURE | Type.PLANESWALKER | Type.ENCHANTMENT | Type.LEGENDARY)


@kernel
def check_state(game: Table) -> None:
    """One pass. If it does anything, that leaves the game unchecked, for another."""
    game.now.unchecked = False
    if Step.DECLARE_ATTACKERS <= game.now.phase <= Step.END_OF_COMBAT:
        drop_out(game)
    notify(game, Act.STATE, NONE, NONE, 0, 0)
    battlefield, first = game.piles[Zone.BATTLEFIELD], game.found_count
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.traits.types & _CHECKED or thing.host != NONE or thing.counter_kinds[1]:
            collect(game, battlefield.things[place])
    end = game.found_count
    for player in range(1, game.now.players + 1):
        if game.setup.commanders[player].count > 0:
            call_commanders_home(game, player)
    game.magic.checked_at = game.now.moment
    for place in range(first, end):
        _check_permanent(game, game.found[place])
    _check_legends(game, first, end)
    for player in range(1, game.now.players + 1):
        _check_player(game, player)


@kernel
def _check_player(game: Table, player: int) -> None:
    own = game.magic.players[player]
    decked = own.decked and not game.setup.idle[player]
    poisoned = counters_on(game.objects[player], KnownCounter.POISON) >= LETHAL_POISON
    if decked or poisoned or own.overrun or game.now.seats[player].life <= 0:
        lose(game, player)
    own.decked = decked and game.now.seats[player].lost  # it is then kept as the reason


@kernel
def _check_permanent(game: Table, it: int) -> None:
    thing = game.objects[it]
    traits = thing.traits
    if traits.types & Type.CREATURE:
        if traits.toughness <= 0:
            move(game, it, Zone.GRAVEYARD, NONE)
        elif thing.damage >= traits.toughness or thing.status & Standing.DEATHTOUCHED:
            destroy_permanent(game, it, NONE, True)
            thing.status &= -1 - Standing.DEATHTOUCHED
    if traits.types & Type.PLANESWALKER and counters_on(thing, KnownCounter.LOYALTY) == 0:
        move(game, it, Zone.GRAVEYARD, NONE)
    if traits.types & Type.WORLD and _is_superseded(game, it):
        move(game, it, Zone.GRAVEYARD, NONE)
    if thing.zone != Zone.BATTLEFIELD:
        return
    if thing.counter_kinds[1]:
        _cancel_counters(game, thing)
    if thing.host != NONE or traits.subtypes & KnownSubtype.AURA:
        check_attachment(game, it)
    if traits.subtypes & KnownSubtype.SAGA and _is_finished(game, it):
        move(game, it, Zone.GRAVEYARD, NONE)
        happened(game, Act.SACRIFICES, it, thing.controller, 1, 0)


@kernel
def _is_superseded(game: Table, world: int) -> bool:
    """CR 704.5k"""
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        other = game.objects[battlefield.things[place]]
        is_rival = battlefield.things[place] != world and other.traits.types & Type.WORLD != 0
        if is_rival and other.stamp >= game.objects[world].stamp:
            return True
    return False


@kernel
def _cancel_counters(game: Table, thing: Object) -> None:
    """CR 704.5q"""
    plus, minus = counters_on(thing, KnownCounter.PLUS), counters_on(thing, KnownCounter.MINUS)
    if plus > 0 and minus > 0:
        set_counters(game, thing, KnownCounter.PLUS, max(0, plus - minus))
        set_counters(game, thing, KnownCounter.MINUS, max(0, minus - plus))


@kernel
def _is_finished(game: Table, saga: int) -> bool:
    """CR 714.4"""
    first, final = game.found_count, 0
    collect_abilities(game, saga, Role.RULE + Act.CHAPTER, 0)
    for place in range(first + 1, game.found_count, 2):
        final = max(
            final, value(game, saga, saga, game.program.abilities[game.found[place]].amount)
        )
    game.found_count = first
    is_read = 0 < final <= counters_on(game.objects[saga], KnownCounter.LORE)
    return is_read and not is_pending(game, saga, Event.GETS_COUNTERS)


@kernel
def _check_legends(game: Table, first: int, end: int) -> None:
    """One name at a time (CR 704.5j)."""
    for place in range(first, end):
        one = game.objects[game.found[place]]
        if one.traits.types & Type.LEGENDARY == 0 or one.zone != Zone.BATTLEFIELD:
            continue
        for later in range(place + 1, end):
            other = game.objects[game.found[later]]
            is_twin = other.traits.name == one.traits.name and other.controller == one.controller
            if not is_twin or other.traits.types & Type.LEGENDARY == 0:
                continue
            is_exempt = is_ruled(game, Act.NO_LEGEND_RULE, game.found[place], NONE)
            if other.zone == Zone.BATTLEFIELD and not is_exempt:
                start(game, game.found[place], game.program.procedures[Procedure.LEGEND_RULE])
                game.now.unchecked = True
                return


@verb
def lose_game(game: Table, frame: Frame) -> None:
    lose(game, you_in(game, frame.scope))


@verb
def win_game(game: Table, frame: Frame) -> None:
    winner = you_in(game, frame.scope)
    if not is_ruled(game, Act.CANT_WIN, winner, NONE):
        for player in range(1, game.now.players + 1):
            if are_opponents(game, winner, player):
                _defeat(game, player)


@kernel
def lose(game: Table, player: int) -> None:
    """A team loses together (CR 810.8a)."""
    if (
        game.now.seats[player].lost
        or replaced(game, Act.LOSES_GAME, player, NONE, 1, 0) == PREVENTED
    ):
        return
    for mate in range(1, game.now.players + 1):
        if not are_opponents(game, player, mate):
            _defeat(game, mate)


@kernel
def _defeat(game: Table, player: int) -> None:
    seats = game.now.seats
    if seats[player].lost:
        return
    seats[player].lost = True
    happened(game, Act.LOSES_GAME, player, NONE, 0, 0)
    goes_on = False
    for one in range(1, game.now.players + 1):
        for other in range(1, one):
            goes_on |= (
                not seats[one].lost and not seats[other].lost and are_opponents(game, one, other)
            )
    if goes_on:
        _leave(game, player)
    else:
        game.now.over = True


@kernel
def _leave(game: Table, player: int) -> None:
    """What they own leaves with them, and what else they control is exiled (CR 800.4a)."""
    for it in range(game.now.players + 1, game.now.made):
        thing = game.objects[it]
        if thing.zone in (Zone.NOWHERE, Zone.PAST, Zone.OUTSIDE) or thing.kind == Kind.EFFECT:
            continue
        if thing.owner == player and thing.zone == Zone.BATTLEFIELD:
            happened(game, Event.MOVES, it, relocate(game, it, Zone.OUTSIDE, NONE), 1, Zone.OUTSIDE)
        elif thing.owner == player:
            retire(game, it)
        elif thing.usual_controller == player:
            move(game, it, Zone.EXILE, NONE)
