"""God link: several cards that are one creature, and that leave the battle zone one at a time."""

from simulator.engine.kernels import kernel
from simulator.games.dm import board, places
from simulator.games.dm.bits import lowest
from simulator.games.dm.policy import aiming
from simulator.games.dm.state import NOBODY, Seat


@kernel
def _parts(me: Seat, slot: int) -> int:
    return 1 << slot | board.attached_to(me, 1 << slot) & me.battle.linked


@kernel
def partners_of(me: Seat, row: int) -> int:
    """The gods in play that a face could link to: its side of them must be free."""
    face = me.faces[row]
    return board.creatures_among(me, face.links) & ~board.creatures_among(me, face.rivals)


@kernel
def part_to_lose(me: Seat, slot: int) -> int:
    """The slot of the one card that leaves for a creature. A linked one stays on without it."""
    battle, parts = me.battle, _parts(me, slot)
    if parts == 1 << slot:
        return slot
    part = aiming.least_of(me, parts, 0)
    if part == slot:
        # The creature keeps its slot, so the card that leaves changes places with another.
        part = lowest(parts ^ 1 << slot)
        leaving, staying = battle.pieces[slot].face, battle.pieces[part].face
        battle.pieces[part].face = leaving
        places.withdraw(me, 1 << slot)
        places.show(me, slot, staying)
    battle.linked ^= 1 << part
    battle.active &= ~(1 << part)
    battle.pieces[part].host = NOBODY
    return part
