"""Sequences, branches, loops and variables."""

from simulator.core.codes import NONE, Kind, Zone
from simulator.core.evaluating import find, holds, value
from simulator.core.events import make_ability
from simulator.core.frames import call, report, resume, start, then_do
from simulator.core.memory import forget, memo_of, memorize, pass_on
from simulator.core.objects import make, present, printed_on, retire, you_in
from simulator.core.state import Frame, Game
from simulator.core.vocabulary import (
    Abilities,
    Amount,
    Defined,
    Each,
    Effect,
    Group,
    One,
    Test,
    Variable,
    verb,
)
from simulator.engine.records import assign


@verb
def then(game: Game, frame: Frame, first: Effect, second: Effect) -> None:
    then_do(game, frame, second)
    then_do(game, frame, first)


@verb
def if_(game: Game, frame: Frame, test: Test, effect: Effect, otherwise: Effect = NONE) -> None:
    then_do(game, frame, effect if holds(game, frame.scope, NONE, test) else otherwise)


@verb
def while_(game: Game, frame: Frame, test: Test, effect: Effect) -> None:
    """Do the effect again and again, as long as the test holds."""
    if holds(game, frame.scope, NONE, test):
        call(game, frame, effect, 0)


@verb
def repeat(game: Game, frame: Frame, times: Amount, effect: Effect) -> None:
    if frame.step == 0:
        frame.a = value(game, frame.scope, NONE, times)
    if frame.a > 0:
        frame.a -= 1
        call(game, frame, effect, 1)


@verb
def for_each(game: Game, frame: Frame, name: Variable, group: Group, effect: Effect) -> None:
    """Do the effect for each member in turn, with that member in the variable."""
    if frame.step == 0:
        first, end = find(game, frame.scope, NONE, group)
        frame.a = make(game, Kind.EFFECT, NONE, NONE, Zone.PAST)  # it holds the members
        for place in range(first, end):
            memorize(game, frame.a, name, game.found[place], 0)
        frame.b = game.objects[frame.a].memory
    if frame.b != NONE:
        memo = game.memos[frame.b]
        frame.b = memo.next
        forget(game, frame.scope, name)
        memorize(game, frame.scope, name, memo.thing, 0)
        call(game, frame, effect, 1)


@verb
def as_player(game: Game, frame: Frame, player: One, effect: Effect) -> None:
    """Have a player do the effect: within it, they are "you"."""
    scope = game.objects[frame.scope]
    if frame.step == 1:
        scope.acting = frame.a
        return
    actor = game.objects[value(game, frame.scope, NONE, player)].controller
    if actor != NONE and not game.now.seats[actor].lost:
        frame.a, scope.acting = scope.acting, actor
        call(game, frame, effect, 1)


@verb
def let(game: Game, frame: Frame, name: Variable, amount: Amount = 1) -> None:
    """Put a number in a variable, for `number` to read."""
    number = value(game, frame.scope, NONE, amount)
    forget(game, frame.scope, name)
    memorize(game, frame.scope, name, NONE, number)


@verb
def remember(game: Game, frame: Frame, name: Variable, group: Group) -> None:
    """Put a group in a variable, for `those` to read."""
    first, end = find(game, frame.scope, NONE, group)
    forget(game, frame.scope, name)
    for place in range(first, end):
        memorize(game, frame.scope, name, game.found[place], 0)


@verb
def remember_too(game: Game, frame: Frame, name: Variable, group: Group) -> None:
    """Add to a variable those of a group that it lacks."""
    first, end = find(game, frame.scope, NONE, group)
    for place in range(first, end):
        if memo_of(game, frame.scope, name, game.found[place]) == NONE:
            memorize(game, frame.scope, name, game.found[place], 0)


@verb
def noting(game: Game, frame: Frame, name: Variable, effect: Effect, shared: bool = True) -> None:
    """Do the effect, and keep in a variable what it acted on "this way", and by how much.

    If that is `shared`, a `noting` around this one hears of it too.
    """
    if frame.step == 0:
        forget(game, frame.scope, name)
        if shared and frame.noting != NONE and frame.noting != name:
            resume(frame, 1)
        start(game, frame.scope, effect).noting = name
        return
    row = game.objects[frame.scope].memory
    while row != NONE:
        memo = game.memos[row]
        if memo.name == name:
            report(game, frame, memo.thing, memo.number)
        row = memo.next


@verb
def entering(game: Game, frame: Frame, effect: Effect) -> None:
    """All that the effect puts onto the battlefield enters at once, as it is when that is done."""
    if frame.step == 0:
        game.now.entering += 1
        call(game, frame, effect, 1)
    else:
        game.now.entering -= 1


@verb
def label(game: Game, frame: Frame, it: Each, name: Variable, amount: Amount = 1) -> None:
    """Set a number that an object keeps while it stays in its zone, for `label_of` to read."""
    number = value(game, frame.scope, it, amount)
    forget(game, it, name)
    memorize(game, it, name, NONE, number)
    game.now.stale = game.now.unchecked = True


@verb
def link(game: Game, frame: Frame, it: Each, name: Variable) -> None:
    """Add to a group that this text's source keeps, for `linked` to read: "exiled with"."""
    memorize(game, game.objects[frame.scope].source, name, it, 0)
    game.now.stale = True


@verb
def create_effect(game: Game, frame: Frame, abilities: Defined) -> None:
    """Give abilities to the game itself. They keep this text's variables as they are now."""
    scope = game.objects[frame.scope]
    it = make(game, Kind.EFFECT, abilities, you_in(game, frame.scope), Zone.EFFECTS)
    effect, moved = game.objects[it], present(game, frame.scope, scope.source)
    effect.source, effect.x = moved if moved else scope.source, scope.x
    effect.card = printed_on(scope)
    pass_on(game, frame.scope, it, False)
    game.now.unchecked = True


@verb
def trigger_now(game: Game, frame: Frame, ability: Abilities) -> None:
    """Have an ability trigger, with this text's variables and event (CR 603.12)."""
    it = make_ability(game, frame.scope, game.program.sets[ability].first, Zone.WAITING)
    assign(game.objects[it].event, game.objects[frame.scope].event)
    if game.objects[frame.scope].kind != Kind.EFFECT:
        pass_on(game, frame.scope, it, False)


@verb
def end_effect(game: Game, frame: Frame, it: Each) -> None:
    retire(game, it)
