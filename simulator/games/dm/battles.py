"""A battle between two creatures."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import Log
from simulator.games.dm import battle_zone, codes, events, matchups
from simulator.games.dm.state import Seat
from simulator.games.dm.triggers import announce


@kernel
def _conclude(log: Log, me: Seat, foe: Seat, slot: int, won: bool, dies: bool) -> None:
    row = me.battle.pieces[slot].face
    if won:
        announce(me, foe, codes.WINS_BATTLE, row, slot)
    announce(me, foe, codes.AFTER_BATTLE, row, slot)
    if dies:
        battle_zone.leave(log, me, foe, slot, codes.GRAVEYARD)


@kernel
def fight(log: Log, me: Seat, foe: Seat, slot: int, other: int, stance: int) -> None:
    result = matchups.outcome(me, foe, slot, other, stance)
    note(log, events.BATTLES, me.battle.pieces[slot].face, stance, me.number, slot, other)
    _conclude(log, foe, me, other, result & matchups.LOSES != 0, result & matchups.KILLS != 0)
    _conclude(log, me, foe, slot, result & matchups.WINS != 0, result & matchups.DIES != 0)
