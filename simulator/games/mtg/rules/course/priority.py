"""Who may act, and what happens when nobody does (CR 117)."""

from simulator.core.codes import NONE, Ask, Zone
from simulator.core.frames import ask, call, offer_nothing, resume, start
from simulator.core.objects import next_player
from simulator.core.state import Frame
from simulator.core.vocabulary import verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Procedure, Step
from simulator.games.mtg.rules.casting.playing import offer_plays
from simulator.games.mtg.rules.course.checks import check_state
from simulator.games.mtg.rules.course.stops import stop_for
from simulator.games.mtg.state import Table

_OPENING, _OFFERING, _ANSWERED, _RESOLVED = range(4)


@verb
def give_priority(game: Table, frame: Frame) -> None:
    """`frame.a` has priority, and `frame.b` was the first of those who have passed in a row."""
    procedures = game.program.procedures
    if game.magic.cut_short or (frame.step == _OPENING and _is_quiet(game)):
        return
    if frame.step in (_OPENING, _RESOLVED):
        game.now.unchecked |= frame.step == _RESOLVED
        frame.a = frame.b = game.now.active
    elif frame.step == _ANSWERED:
        if game.now.answer.thing != NONE:
            frame.b = frame.a
            resume(frame, _OFFERING)
            start(game, frame.a, procedures[Procedure.PLAY])
            return
        if _pass(game, frame):
            return
    if game.now.seats[frame.a].lost:
        frame.a = frame.b = next_player(game, frame.a)
    if game.now.unchecked:
        resume(frame, _OFFERING)
        check_state(game)
    elif game.piles[Zone.WAITING].count > 0:
        frame.b = frame.a
        call(game, frame, procedures[Procedure.STACK_TRIGGERS], _OFFERING)
    else:
        _offer(game, frame)


@kernel
def _is_quiet(game: Table) -> bool:
    """In an idle seat's turn, nothing is gained by acting before its end step."""
    is_early = game.setup.idle[game.now.active] and game.now.phase < Step.END
    return is_early and game.piles[Zone.WAITING].count == 0


@kernel
def _offer(game: Table, frame: Frame) -> None:
    """A player who can do nothing passes without being asked, unless someone looks on."""
    while True:
        if not game.setup.idle[frame.a]:
            offer_plays(game, frame.a, stop_for(game, frame.a))
            if game.now.option_count > 0 or game.asks_always:
                offer_nothing(game)
                ask(game, frame, frame.a, Ask.ACT, _ANSWERED)
                return
        if _pass(game, frame):
            return


@kernel
def _pass(game: Table, frame: Frame) -> bool:
    """Whether all have now passed."""
    frame.a = next_player(game, frame.a)
    if frame.a != frame.b:
        return False
    stack = game.piles[Zone.STACK]
    if stack.count > 0:
        resume(frame, _RESOLVED)
        start(game, stack.things[stack.count - 1], game.program.procedures[Procedure.RESOLVE])
    return True
