"""Putting triggered abilities on the stack (CR 603.3)."""

from simulator.core.codes import NONE, Zone
from simulator.core.evaluating import holds
from simulator.core.events import notify, write
from simulator.core.frames import ask, offer, resume, start
from simulator.core.objects import add, are_opponents, retire, take
from simulator.core.state import Frame
from simulator.core.vocabulary import amount, condition, verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Question, Standing
from simulator.games.mtg.rules.casting.playing import say_targets
from simulator.games.mtg.state import Table

_NEXT, _CHOSEN, _ANNOUNCED = range(3)


@verb
def stack_triggers(game: Table, frame: Frame) -> None:
    """The active player's first, each player's in the order of their choice."""
    if frame.step == _ANNOUNCED:
        resume(frame, _NEXT)
        write(game, Act.TRIGGERS, frame.a, NONE, 0, 0)
        notify(game, Act.TRIGGERS, frame.a, NONE, 0, 0)
        say_targets(game, frame.a)
        return
    if frame.step == _CHOSEN:
        _stack(game, frame, game.now.answer.thing)
        return
    player = _next_with_triggers(game)
    if player == NONE:
        return
    _offer_triggers(game, player)
    if game.now.option_count > 1 and not game.now.seats[player].lost:
        ask(game, frame, player, Question.ORDER_TRIGGERS, _CHOSEN)
    else:
        game.now.option_count = 0
        _stack(game, frame, game.options[0].thing)


@kernel
def _next_with_triggers(game: Table) -> int:
    waiting, chosen, nearest = game.piles[Zone.WAITING], NONE, game.now.players
    for place in range(waiting.count):
        player = game.objects[waiting.things[place]].controller
        seats_on = (player - game.now.active + game.now.players) % game.now.players
        if seats_on < nearest:
            chosen, nearest = player, seats_on
    return chosen


@kernel
def _offer_triggers(game: Table, player: int) -> None:
    """Of several that are the same ability, only the first."""
    waiting = game.piles[Zone.WAITING]
    for place in range(waiting.count):
        thing = game.objects[waiting.things[place]]
        is_new = thing.controller == player
        for option in range(game.now.option_count):
            is_new &= game.options[option].ability != thing.ability
        if is_new:
            offer(game, waiting.things[place], thing.ability, NONE, 0)


@kernel
def _stack(game: Table, frame: Frame, it: int) -> None:
    """One that lacks a legal target is removed (CR 603.3d)."""
    thing = game.objects[it]
    ability = game.program.abilities[thing.ability]
    if game.now.seats[thing.controller].lost or not holds(game, it, NONE, ability.needs):
        resume(frame, _NEXT)
        retire(game, it)
        game.now.unchecked |= ability.topic != Act.STATE  # a Saga may have waited for it
        return
    take(game.piles[Zone.WAITING], it)
    add(game.piles[Zone.STACK], it)
    thing.zone, frame.a = Zone.STACK, it
    resume(frame, _ANNOUNCED)
    start(game, it, ability.announce)


@kernel
def is_pending(game: Table, holder: int, topic: int) -> bool:
    """Whether such an ability of an object has triggered, and has not yet left the stack."""
    for zone in (Zone.WAITING, Zone.STACK):
        pile = game.piles[zone]
        for place in range(pile.count):
            thing = game.objects[pile.things[place]]
            if thing.host == holder and game.program.abilities[thing.ability].topic == topic:
                return True
    return False


@condition
def state_pending(game: Table, scope: int, it: int) -> bool:
    return is_pending(game, scope, Act.STATE)


@condition
def is_crime(game: Table, scope: int, it: int) -> bool:
    """The spell or ability targets an opponent, or something of theirs (CR 700.13)."""
    thing = game.objects[it]
    row = thing.memory
    while row != NONE:
        memo, row = game.memos[row], game.memos[row].next
        aim = game.objects[memo.thing]
        is_hostile = are_opponents(game, thing.controller, aim.controller)
        if memo.legal != NONE and is_hostile and aim.zone != Zone.EXILE:
            return True
    return False


@amount
def times_resolved(game: Table, scope: int, it: int) -> int:
    """This turn, by this ability of this object, this time included."""
    own, past, times = game.objects[scope], game.piles[Zone.PAST], 1
    for place in range(past.count):
        other = game.objects[past.things[place]]
        is_same = other.ability == own.ability and other.host == own.host
        times += is_same and other.status & Standing.RESOLVED != 0
    return times
