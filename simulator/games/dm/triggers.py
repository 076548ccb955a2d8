"""Setting abilities off. Each waits in its seat's queue until `effects.resolve` comes to it."""

from simulator.engine.kernels import kernel
from simulator.games.dm import board, codes
from simulator.games.dm.bits import has, lowest
from simulator.games.dm.state import MOST_ACTIONS, NOBODY, Seat


@kernel
def _queue(me: Seat, ability: int, row: int, source: int, subject: int) -> None:
    if me.triggered < MOST_ACTIONS:
        waiting = me.waiting[me.triggered]
        waiting.ability = ability
        waiting.face = row
        waiting.source = source
        waiting.subject = subject
        me.triggered += 1


@kernel
def trigger_own(me: Seat, when: int, row: int, slot: int) -> None:
    face = me.faces[row]
    if has(face.moments, when):
        for index in range(face.first_ability, face.end_ability):
            if me.abilities[index].when == when:
                _queue(me, index, row, slot, slot)


@kernel
def _tell(watcher: Seat, side: int, when: int, row: int, subject: int, at_player: bool) -> None:
    sources = watcher.battle.active
    while sources:
        source = lowest(sources)
        sources &= sources - 1
        own = watcher.battle.pieces[source].face
        for index in range(watcher.faces[own].first_ability, watcher.faces[own].end_ability):
            ability = watcher.abilities[index]
            if (
                ability.when == when
                and (at_player or not ability.at_player)
                and board.watches(watcher, ability, source, side, subject, row)
            ):
                _queue(watcher, index, own, source, subject if side == codes.MINE else NOBODY)


@kernel
def announce(me: Seat, foe: Seat, when: int, row: int, subject: int) -> None:
    """Set off all that waits, on either side, for this moment of a face in one of my slots."""
    if has(me.battle.moments, when):
        _tell(me, codes.MINE, when, row, subject, me.at_player)
    if has(foe.battle.moments, when):
        _tell(foe, codes.THEIRS, when, row, subject, me.at_player)
