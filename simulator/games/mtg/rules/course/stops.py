"""Stops, as an online client has them: a player says beforehand when each play is of interest.

Only options are left out by them, which their player would not have taken. Most priority passes
then cost nothing.
"""

from enum import IntFlag, auto

from simulator.core.codes import NONE, Kind, Zone
from simulator.core.objects import are_opponents, is_active
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Step
from simulator.games.mtg.state import Skill, Table

NO_STOPS = -1


class Moment(IntFlag):
    """At which a player has priority. The last three are about the top of the stack."""

    MAIN = auto()
    THEIR_END = auto()
    THEIR_ATTACK = auto()
    BLOCKS = auto()
    THEIR_SPELL = auto()  # or ability
    TARGETED = auto()  # by that: one of the player's permanents is
    OWN_ABILITY = auto()


@kernel
def stop_for(game: Table, player: int) -> int:
    """The moments for which plays are to be offered, or NO_STOPS for all that are legal."""
    has_stops = game.setup.habits[player].player == Skill.QUICK or game.stops.are_for_all
    return moment_of(game, player) if has_stops and not game.asks_always else NO_STOPS


@kernel
def is_stopped_for(game: Table, row: int, moment: int) -> bool:
    return moment == NO_STOPS or game.stops.moments[row] & moment != 0


@kernel
def moment_of(game: Table, player: int) -> int:
    stack, step = game.piles[Zone.STACK], game.now.phase
    if stack.count > 0:
        top = stack.things[stack.count - 1]
        if are_opponents(game, player, game.objects[top].controller):
            return Moment.THEIR_SPELL | (Moment.TARGETED if _aims_at(game, top, player) else 0)
        return Moment.OWN_ABILITY if game.objects[top].kind == Kind.ABILITY else 0
    if step == Step.DECLARE_BLOCKERS:
        return Moment.BLOCKS
    if is_active(game, player):
        return Moment.MAIN if step in (Step.FIRST_MAIN, Step.SECOND_MAIN) else 0
    if game.setup.idle[game.now.active]:
        return 0
    if step == Step.END:
        return Moment.THEIR_END
    return Moment.THEIR_ATTACK if step == Step.DECLARE_ATTACKERS else 0


@kernel
def _aims_at(game: Table, spell: int, player: int) -> bool:
    row = game.objects[spell].memory
    while row != NONE:
        memo, thing = game.memos[row], game.objects[game.memos[row].thing]
        if memo.legal != NONE and thing.zone == Zone.BATTLEFIELD and thing.controller == player:
            return True
        row = memo.next
    return False
