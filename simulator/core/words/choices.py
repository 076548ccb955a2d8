"""The verbs that ask "you" something."""

from simulator.core.codes import NONE, Ask, Status, Zone
from simulator.core.evaluating import find, holds, value
from simulator.core.frames import ask, call, offer, offer_nothing, then_do
from simulator.core.memory import forget, memo_of, memorize
from simulator.core.objects import present, show, you_in
from simulator.core.state import Frame, Game
from simulator.core.vocabulary import Amount, Effect, Group, Test, Variable, verb
from simulator.engine.kernels import kernel
from simulator.engine.streams import below

MOST_NUMBERS = 100  # that are offered to choose from


@verb
def choose(
    game: Game, frame: Frame, name: Variable, among: Group, least: Amount = 1, most: Amount = 1
) -> None:
    """Pick into a variable, one at a time. `among` may speak of those picked so far."""
    _pick(game, frame, Ask.PICK, name, among, least, most)


@verb
def aim(
    game: Game, frame: Frame, name: Variable, among: Group, least: Amount, most: Amount
) -> None:
    """Choose targets. Text says `target`, which has this done as it is announced."""
    _pick(game, frame, Ask.TARGET, name, among, least, most)


@kernel
def _pick(
    game: Game, frame: Frame, question: int, name: int, among: int, least: int, most: int
) -> None:
    scope, picked = frame.scope, game.now.answer.thing
    if frame.step == 0:
        frame.a, frame.b = value(game, scope, NONE, least), value(game, scope, NONE, most)
        forget(game, scope, name)
    elif picked == NONE:
        return
    else:
        memorize(game, scope, name, picked, 0).legal = among if question == Ask.TARGET else NONE
        frame.a, frame.b = frame.a - 1, frame.b - 1
    if frame.b <= 0:
        return
    first, end = find(game, scope, NONE, among)
    for place in range(first, end):
        it = present(game, scope, game.found[place])
        show(game.objects[it], you_in(game, scope))
        if it != NONE and memo_of(game, scope, name, it) == NONE and not is_offered(game, it):
            offer(game, it, NONE, NONE, 0)
    if game.now.option_count > 0:
        if frame.a <= 0:
            offer_nothing(game)
        ask(game, frame, you_in(game, scope), question, 1)


@kernel
def is_offered(game: Game, it: int) -> bool:
    """Whether a hidden card that is just like this one is among the options."""
    thing = game.objects[it]
    if thing.zone > Zone.HAND or thing.status & Status.ALTERED:
        return False
    for index in range(game.now.option_count):
        other = game.objects[game.options[index].thing]
        if other.card == thing.card and other.zone == thing.zone and other.owner == thing.owner:
            return True
    return False


@verb
def choose_at_random(
    game: Game, frame: Frame, name: Variable, among: Group, count: Amount = 1
) -> None:
    wanted = value(game, frame.scope, NONE, count)
    first, end = find(game, frame.scope, NONE, among)
    forget(game, frame.scope, name)
    for place in range(first, min(end, first + wanted)):
        picked = place + below(game.now.dice, end - place)
        memorize(game, frame.scope, name, game.found[picked], 0)
        game.found[picked] = game.found[place]


@verb
def roll(game: Game, frame: Frame, name: Variable, sides: int) -> None:
    forget(game, frame.scope, name)
    memorize(game, frame.scope, name, NONE, 1 + below(game.now.dice, sides))


@verb
def may(game: Game, frame: Frame, effect: Effect, otherwise: Effect = NONE) -> None:
    if frame.step == 0:
        offer(game, NONE, NONE, NONE, 0)
        offer(game, NONE, NONE, NONE, 1)
        ask(game, frame, you_in(game, frame.scope), Ask.WHETHER, 1)
    else:
        then_do(game, frame, effect if game.now.answer.number else otherwise)


@verb
def choose_number(game: Game, frame: Frame, name: Variable, least: Amount, most: Amount) -> None:
    if frame.step == 0:
        low, high = value(game, frame.scope, NONE, least), value(game, frame.scope, NONE, most)
        for number in range(low, max(low, min(high, low + MOST_NUMBERS)) + 1):
            offer(game, NONE, NONE, NONE, number)
        ask(game, frame, you_in(game, frame.scope), Ask.NUMBER, 1)
    else:
        forget(game, frame.scope, name)
        memorize(game, frame.scope, name, NONE, game.now.answer.number)


@verb
def divide(game: Game, frame: Frame, name: Variable, among: Group, whole: Amount) -> None:
    """Give each member at least 1, for `share` to read. An option's `other` is that member."""
    if frame.step == 0:
        frame.a = value(game, frame.scope, NONE, whole)
        forget(game, frame.scope, name)
    else:
        memorize(game, frame.scope, name, game.now.answer.other, game.now.answer.number)
        frame.a, frame.b = frame.a - game.now.answer.number, frame.b + 1
    first, end = find(game, frame.scope, NONE, among)
    later = end - first - frame.b - 1
    if later >= 0:
        most = max(0, frame.a - later)
        for number in range(max(min(1, most), most - MOST_NUMBERS) if later else most, most + 1):
            offer(game, NONE, NONE, game.found[first + frame.b], number)
        ask(game, frame, you_in(game, frame.scope), Ask.NUMBER, 1)


@verb
def branch(
    game: Game, frame: Frame, test: Test, effect: Effect, stands_for: Effect, others: Effect
) -> None:
    """One of the list that `choose_branches` offers, if the test holds. It does the effect.

    `stands_for` is what choosing it will lead to, for a player to judge it by.
    """
    then_do(game, frame, effect)


@verb
def choose_branches(
    game: Game, frame: Frame, branches: Effect, least: Amount = 1, most: Amount = 1
) -> None:
    """Choose among branches, and do each as it is chosen."""
    if frame.step == 0:
        frame.a = value(game, frame.scope, NONE, least)
        frame.b = value(game, frame.scope, NONE, most)
    elif frame.step == 1:
        if game.now.answer.number != NONE:
            frame.a, frame.b = frame.a - 1, frame.b - 1
            call(game, frame, game.now.answer.number, 2)
        return
    while branches != NONE and frame.b > 0:
        arguments = game.program.nodes[branches].arguments
        if holds(game, frame.scope, NONE, arguments[0]):
            offer(game, NONE, NONE, NONE, branches)
        branches = arguments[3]
    if game.now.option_count > 0:
        if frame.a <= 0:
            offer_nothing(game)
        ask(game, frame, you_in(game, frame.scope), Ask.BRANCH, 1)
