"""Turns, their phases and their steps (CR 500-514)."""

from enum import IntEnum

from simulator.core.codes import NONE, PREVENTED, Status, Zone
from simulator.core.events import happened, is_ruled, notify, replaced, ruling, write
from simulator.core.frames import call, resume
from simulator.core.memory import forget_past
from simulator.core.moving import set_tapped
from simulator.core.objects import are_opponents, is_active, next_player, pile_of, you_in
from simulator.core.state import TALLIES, Frame
from simulator.core.vocabulary import Each, Effect, amount, condition, verb
from simulator.engine.kernels import kernel
from simulator.engine.state import MOST_TURNS
from simulator.games.mtg.codes import Act, Procedure, Standing, Step, Tally
from simulator.games.mtg.rules.course.checks import check_state
from simulator.games.mtg.rules.effects.faces import phase_in
from simulator.games.mtg.rules.mana import empty_pools
from simulator.games.mtg.state import HAND_SIZE, MOST_EXTRA_TURNS, Table

_WEARS_OFF = int(Standing.DEATHTOUCHED | Standing.ATTACKED | Standing.DAMAGED | Standing.OVERKILLED)
_PHASE_BITS, _MOST_PHASES = 2, 30
_NEXT_PHASE = (1 << _PHASE_BITS) - 1
_BEGINNING, _ACTING, _TRIGGERING, _ENDING = range(4)
_DISCARDING, _WEARING_OFF, _CHECKING, _RESPONDING = range(4)  # of the cleanup step


class Phase(IntEnum):
    COMBAT = 1
    MAIN = 2


@verb
def begin_turn(game: Table, frame: Frame) -> None:
    """The first turn is that of the player who is active already. A team takes it together."""
    now, magic = game.now, game.magic
    is_extra = magic.extra_count > 0
    if is_extra:
        magic.extra_count -= 1
        player = int(magic.extra_turns[magic.extra_count])
    else:
        player = _next_team(game, magic.in_order or now.active) if now.turn > 0 else now.active
        _pass_over_departed(game, magic.in_order or player, player)
        magic.in_order = player
    if now.seats[player].lost or replaced(game, Act.TURN_BEGINS, player, NONE, 1, is_extra) < 0:
        resume(frame, 0)
    elif now.seats[player].turns == MOST_TURNS:
        now.over = True
    else:
        _open_turn(game, player)
        game.objects[frame.scope].acting = player
        happened(game, Act.TURN_BEGINS, player, NONE, now.seats[player].turns, is_extra)


@kernel
def _next_team(game: Table, player: int) -> int:
    following = player
    for _ in range(game.now.players):
        following = next_player(game, following)
        if are_opponents(game, player, following):
            break
    return following


@kernel
def _pass_over_departed(game: Table, player: int, following: int) -> None:
    """What lasts until their next turn ends when that would have begun (CR 800.4m)."""
    while player != following:
        player = player % game.now.players + 1
        if game.now.seats[player].lost:
            notify(game, Act.TURN_BEGINS, player, NONE, 0, 0)


@kernel
def _open_turn(game: Table, active: int) -> None:
    now = game.now
    forget_past(game)
    now.active, now.turn, now.steps, now.phase = active, now.turn + 1, 0, Step.UNTAP
    game.magic.added_phases, game.magic.cut_short = 0, False
    own = game.magic.players[active]
    game.magic.master, own.next_master = own.next_master, NONE
    for player in range(1, now.players + 1):
        now.seats[player].turns += is_active(game, player)
        game.magic.players[player].spells_last_turn = now.seats[player].this_turn[Tally.SPELLS_CAST]
        for tally in range(TALLIES):
            now.seats[player].this_turn[tally] = 0
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if is_active(game, thing.controller):
            thing.status &= -1 - Status.SICK


@verb
def take_extra_turn(game: Table, frame: Frame) -> None:
    """The latest to be given is taken first (CR 500.7)."""
    magic = game.magic
    if magic.extra_count < MOST_EXTRA_TURNS:  # or else the game is out of turns before they are
        magic.extra_turns[magic.extra_count] = you_in(game, frame.scope)
        magic.extra_count += 1


@verb
def control_next_turn(game: Table, frame: Frame, player: Each) -> None:
    """You make that player's choices during their next turn."""
    master = you_in(game, frame.scope)
    game.magic.players[player].next_master = NONE if master == player else master


@verb
def add_phase(game: Table, frame: Frame, phase: Phase) -> None:
    """Directly after this one, before any that were added earlier (CR 500.8)."""
    if game.magic.added_phases >> _PHASE_BITS * _MOST_PHASES == 0:
        game.magic.added_phases = game.magic.added_phases << _PHASE_BITS | phase


@verb
def take_phases(game: Table, frame: Frame, combat: Effect, main: Effect) -> None:
    """Those between the first main phase and the end step. `frame.a` has the usual two to come."""
    magic = game.magic
    if frame.step == 0:
        frame.a = Phase.MAIN << _PHASE_BITS | Phase.COMBAT
    if magic.added_phases:
        phase = magic.added_phases & _NEXT_PHASE
        magic.added_phases >>= _PHASE_BITS
    else:
        phase = frame.a & _NEXT_PHASE
        frame.a >>= _PHASE_BITS
    if phase != 0 and not magic.cut_short:
        call(game, frame, combat if phase == Phase.COMBAT else main, 1)


@verb
def take_step(game: Table, frame: Frame, step: Step, actions: Effect = NONE) -> None:
    """Its turn-based actions, its triggers, and priority."""
    now = game.now
    if frame.step == _ENDING:
        empty_pools(game)
        return
    if frame.step == _BEGINNING:
        depth = now.depth
        if not _begin_step(game, step):
            return
        if now.depth > depth:  # a replacement has something to do first
            resume(frame, _ACTING)
            return
    if frame.step != _TRIGGERING and actions != NONE:
        call(game, frame, actions, _TRIGGERING)
        return
    if step != Step.UNTAP:  # this runs last, after the triggers that do not wait for the stack
        call(game, frame, game.program.procedures[Procedure.PRIORITY], _ENDING)
    notify(game, Act.STEP_BEGINS, now.active, NONE, 0, step)


@kernel
def _begin_step(game: Table, step: int) -> bool:
    """False if it is skipped."""
    now = game.now
    if game.magic.cut_short or (step == Step.DRAW and now.turn == 1 and not game.setup.first_draws):
        return False
    if replaced(game, Act.STEP_BEGINS, now.active, NONE, 1, step) == PREVENTED:
        return False
    now.phase = step
    if step == Step.DRAW:
        for player in range(1, now.players + 1):
            game.magic.players[player].drawn_early = now.seats[player].this_turn[Tally.CARDS_DRAWN]
    write(game, Act.STEP_BEGINS, now.active, NONE, 0, step)
    return True


@verb
def untap_all(game: Table, frame: Frame) -> None:
    if frame.step == 0 and game.piles[Zone.NOWHERE].count > 0:
        resume(frame, 1)
        phase_in(game)
        return
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        it = battlefield.things[place]
        thing = game.objects[it]
        if thing.status & Status.TAPPED == 0:
            continue
        if not is_active(game, thing.controller):
            if is_ruled(game, Act.UNTAPS_ALONG, it, NONE):
                set_tapped(game, it, False)
        else:
            set_tapped(game, it, is_ruled(game, Act.STAYS_TAPPED, it, NONE))


@amount
def excess_cards(game: Table, scope: int, it: int) -> int:
    """How far your hand is over its maximum size."""
    player = you_in(game, scope)
    most = HAND_SIZE + ruling(game, Act.HAND_SIZE, player, NONE, 0, 0)
    return max(0, pile_of(game, Zone.HAND, player).count - max(0, most))


@verb
def clean_up(game: Table, frame: Frame, discards: Effect) -> None:
    """It is done again if that gives anyone priority (CR 514.3a)."""
    now = game.now
    if frame.step == _DISCARDING:
        empty_pools(game)
        now.phase, game.magic.cut_short = Step.CLEANUP, False
        write(game, Act.STEP_BEGINS, now.active, NONE, 0, Step.CLEANUP)
        call(game, frame, discards, _WEARING_OFF)
    elif frame.step == _WEARING_OFF:
        resume(frame, _CHECKING)
        _wear_off(game)
        notify(game, Act.STEP_BEGINS, now.active, NONE, 0, Step.CLEANUP)
    elif frame.step == _CHECKING:
        resume(frame, _RESPONDING)
        depth = now.depth
        check_state(game)
        frame.done = not now.unchecked and now.depth == depth and not game.piles[Zone.WAITING].count
    else:
        call(game, frame, game.program.procedures[Procedure.PRIORITY], _DISCARDING)


@kernel
def _wear_off(game: Table) -> None:
    """Damage goes, and "until end of turn" ends (CR 514.2)."""
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.damage > 0 and not is_ruled(
            game, Act.KEEPS_DAMAGE, battlefield.things[place], NONE
        ):
            thing.damage = 0
        thing.status &= -1 - _WEARS_OFF
    for player in range(1, game.now.players + 1):
        game.objects[player].status &= -1 - _WEARS_OFF
    happened(game, Act.TURN_ENDS, game.now.active, NONE, 0, 0)


@verb
def skip_to_cleanup(game: Table, frame: Frame) -> None:
    game.magic.cut_short = True


@condition
def idle(game: Table, scope: int, it: int) -> bool:
    """It is the seat that a goldfish game is played against."""
    return game.setup.idle[game.objects[it].controller]


@amount
def draws_in_step(game: Table, scope: int, it: int) -> int:
    """The cards that `it`, a player, has drawn in their draw step, while that lasts."""
    player = game.objects[it].controller
    if game.now.phase != Step.DRAW or not is_active(game, player):
        return 0
    drawn = game.now.seats[player].this_turn[Tally.CARDS_DRAWN]
    return drawn - game.magic.players[player].drawn_early


@amount
def spells_last_turn(game: Table, scope: int, it: int) -> int:
    """That `it`, a player, cast on the turn before this one."""
    return game.magic.players[game.objects[it].controller].spells_last_turn
