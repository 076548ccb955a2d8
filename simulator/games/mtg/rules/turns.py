"""The start and end of a turn, and its steps (CR 500-514)."""

from simulator.core.codes import NONE, Status, Zone
from simulator.core.events import happened, notify, ruling, write
from simulator.core.frames import call
from simulator.core.memory import forget_past
from simulator.core.moving import set_tapped
from simulator.core.objects import is_active, next_player
from simulator.core.state import TALLIES, Frame
from simulator.core.vocabulary import Effect, verb
from simulator.engine.state import MOST_TURNS
from simulator.games.mtg.codes import Act, Feature, Procedure, Standing, Step
from simulator.games.mtg.rules.mana import empty_pools
from simulator.games.mtg.state import Table


@verb
def begin_turn(game: Table, frame: Frame) -> None:
    """The first turn is that of the player who is active already."""
    now = game.now
    if now.turn > 0:
        now.active = next_player(game, now.active)
    if now.seats[now.active].turns == MOST_TURNS:
        now.over = True
        return
    forget_past(game)
    now.turn, now.steps = now.turn + 1, 0
    now.seats[now.active].turns += 1
    game.objects[frame.scope].acting = now.active
    for player in range(1, now.players + 1):
        for tally in range(TALLIES):
            now.seats[player].this_turn[tally] = 0
    happened(game, Act.TURN_BEGINS, now.active, NONE, now.seats[now.active].turns, 0)


@verb
def take_step(game: Table, frame: Frame, step: Step, actions: Effect = NONE) -> None:
    """Its turn-based actions, its triggers, and priority."""
    if frame.step == 0:
        if ruling(game, Act.SKIPS_STEP, game.now.active, NONE, 0, step) == 0:
            game.now.phase = step
            write(game, Act.STEP_BEGINS, game.now.active, NONE, 0, step)
            call(game, frame, actions, 1)
    elif frame.step == 1:
        notify(game, Act.STEP_BEGINS, game.now.active, NONE, 0, step)
        if step != Step.UNTAP:
            call(game, frame, game.program.procedures[Procedure.PRIORITY], 2)
    else:
        empty_pools(game)


@verb
def untap_all(game: Table, frame: Frame) -> None:
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if is_active(game, thing.controller):
            thing.status &= -1 - Status.SICK
            if thing.traits.features & Feature.DOESNT_UNTAP == 0:
                set_tapped(game, battlefield.things[place], False)


@verb
def wear_off(game: Table, frame: Frame) -> None:
    """Damage goes, and "until end of turn" ends (CR 514.2)."""
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        thing.damage = 0
        thing.status &= -1 - Standing.DEATHTOUCHED
    happened(game, Act.TURN_ENDS, game.now.active, NONE, 0, 0)
