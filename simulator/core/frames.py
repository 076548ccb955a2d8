"""How a verb starts other effects, asks a question, and has itself called again afterwards.

A verb is done when it returns, unless it has called `resume`, `call` or `ask`. One step either
changes the game or asks, never both: a change may start effects that have questions of their own.
"""

from simulator.core.codes import NONE, Capacity
from simulator.core.memory import memorize
from simulator.core.objects import outgrow
from simulator.core.state import MOST_FRAMES, MOST_OPTIONS, Frame, Game
from simulator.engine.kernels import kernel
from simulator.engine.records import clear


@kernel
def start(game: Game, scope: int, effect: int) -> Frame:
    """Have an effect run next. Of several that are started in one step, the last runs first."""
    now = game.now
    frame = game.frames[now.depth]
    clear(frame)
    frame.node, frame.scope = effect, scope
    if now.depth == MOST_FRAMES - 1:
        outgrow(game, Capacity.FRAMES)
    elif effect != NONE:
        now.depth += 1
    return frame


@kernel
def resume(frame: Frame, step: int) -> None:
    frame.step, frame.done = step, False


@kernel
def then_do(game: Game, frame: Frame, effect: int) -> None:
    """Run a part of this same text next."""
    start(game, frame.scope, effect).noting = frame.noting


@kernel
def call(game: Game, frame: Frame, effect: int, step: int) -> None:
    """Run a part of this same text, and then go on at a step."""
    resume(frame, step)
    then_do(game, frame, effect)


@kernel
def offer(game: Game, thing: int, ability: int, other: int, number: int) -> None:
    """Add an option to the question that is about to be asked."""
    if game.now.option_count == MOST_OPTIONS:
        outgrow(game, Capacity.OPTIONS)
        return
    option = game.options[game.now.option_count]
    option.thing, option.ability, option.other, option.number = thing, ability, other, number
    game.now.option_count += 1


@kernel
def offer_nothing(game: Game) -> None:
    offer(game, NONE, NONE, NONE, 0)


@kernel
def ask(game: Game, frame: Frame, player: int, question: int, step: int) -> None:
    """Go on at a step once `now.answer` is one of the options, of which there must be some."""
    resume(frame, step)
    game.now.question, game.now.asked = question, player


@kernel
def report(game: Game, frame: Frame, thing: int, number: int) -> None:
    """Say what a verb has acted on, and by how much, for text that says "this way"."""
    if frame.noting != NONE:
        memorize(game, frame.scope, frame.noting, thing, number)
