"""Resolving the top of the stack (CR 608)."""

from simulator.core.codes import NONE, Kind, Zone
from simulator.core.evaluating import contains
from simulator.core.events import write
from simulator.core.frames import resume, then_do
from simulator.core.moving import move
from simulator.core.objects import define, give_to, is_there, retire
from simulator.core.state import Frame
from simulator.core.vocabulary import verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import PERMANENT, Act
from simulator.games.mtg.rules.playing import start_spell_text
from simulator.games.mtg.state import Table


@verb
def resolve(game: Table, frame: Frame) -> None:
    """Its scope is the spell or ability."""
    it = frame.scope
    thing = game.objects[it]
    if frame.step == 0 and _keeps_a_target(game, it):
        write(game, Act.RESOLVES, it, NONE, 0, 0)
        resume(frame, 1)
        then_do(game, frame, game.program.abilities[thing.ability].effect)
        start_spell_text(game, frame, 2)
        return
    if frame.step == 0:
        write(game, Act.FIZZLES, it, NONE, 0, 0)
    if thing.kind == Kind.ABILITY:
        retire(game, it)
    elif frame.step == 0 or thing.traits.types & PERMANENT == 0:
        move(game, it, Zone.GRAVEYARD, it)
    else:
        new = game.objects[move(game, it, Zone.BATTLEFIELD, it)]
        if new.zone == Zone.BATTLEFIELD:
            define(game, new, thing.definition)
            give_to(new, thing.controller)


@kernel
def _keeps_a_target(game: Table, it: int) -> bool:
    """Blank the targets that are no longer legal (CR 608.2b). True too if it never had any."""
    had = has = False
    row = game.objects[it].memory
    while row != NONE:
        memo = game.memos[row]
        if memo.legal != NONE:
            had = True
            if is_there(game.objects[memo.thing]) and contains(game, it, memo.thing, memo.legal):
                has = True
            else:
                memo.thing = NONE
        row = memo.next
    return has or not had
