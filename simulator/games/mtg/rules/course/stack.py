"""Resolving the top of the stack (CR 608)."""

from simulator.core.codes import NONE, Kind, Zone
from simulator.core.evaluating import contains
from simulator.core.events import collect_abilities, write
from simulator.core.frames import call, resume, start, then_do
from simulator.core.moving import move
from simulator.core.objects import define, give_to, is_there, retire
from simulator.core.state import Frame
from simulator.core.vocabulary import verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import PERMANENT, Act, Standing, Timing
from simulator.games.mtg.rules.casting.terms import TEXT
from simulator.games.mtg.state import Table

_CHECKING, _TEXT_DONE, _ALL_DONE = range(3)


@verb
def resolve(game: Table, frame: Frame) -> None:
    """Its scope is the spell or ability."""
    it = frame.scope
    thing, way = game.objects[it], game.program.abilities[game.objects[it].ability]
    if frame.step == _CHECKING:
        if _keeps_a_target(game, it) or way.marks & Timing.OUTLASTS_TARGET:
            write(game, Act.RESOLVES, it, NONE, 0, 0)
            resume(frame, _TEXT_DONE)
            _start_text(game, it)
        else:
            write(game, Act.FIZZLES, it, NONE, 0, 0)
            _leave_stack(game, it, NONE)
    elif frame.step == _TEXT_DONE and thing.traits.types & PERMANENT:
        new = game.objects[move(game, it, Zone.BATTLEFIELD, it)]
        if new.zone == Zone.BATTLEFIELD:
            define(game, new, thing.definition)
            give_to(new, thing.controller)
            then_do(game, frame, way.effect)
    elif frame.step == _TEXT_DONE and thing.kind != Kind.ABILITY and way.effect != NONE:
        call(game, frame, way.effect, _ALL_DONE)
    else:
        _leave_stack(game, it, it)


@kernel
def _start_text(game: Table, it: int) -> None:
    if game.objects[it].kind == Kind.ABILITY:
        game.objects[it].status |= Standing.RESOLVED
        start(game, it, game.program.abilities[game.objects[it].ability].effect)
        return
    first = game.found_count
    collect_abilities(game, it, TEXT, 0)
    for place in range(game.found_count - 1, first, -2):
        start(game, it, game.program.abilities[game.found[place]].effect)


@kernel
def _leave_stack(game: Table, it: int, mover: int) -> None:
    if game.objects[it].kind == Kind.ABILITY:
        retire(game, it)
    else:
        move(game, it, Zone.GRAVEYARD, mover)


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
