"""Says what a prospect is worth to the player who thinks, as the game now stands.

What it imagines goes in the rows after the last real memo or object, so the state does not change.
"""

from simulator.core.codes import NONE, Kind, Zone
from simulator.core.evaluating import collect, find, holds, value
from simulator.core.objects import are_opponents, give_to, present, you_in
from simulator.core.state import MOST_MEMOS, MOST_OBJECTS
from simulator.engine.kernels import kernel
from simulator.engine.records import clear
from simulator.players.prospects import JUDGES, WHOLE, Form, Prospect, Studied

DECISIVE = 100_000  # the worth of winning
_MOST_TIMES = 20


@kernel
def side_of(game: Studied, player: int) -> int:
    """1 for the thinker and their team, and -1 for an opponent."""
    return -1 if are_opponents(game, game.thought.me, player) else 1


@kernel
def weigh(game: Studied, scope: int, row: int, you: int = NONE) -> int:
    """`you` acts where the prospect names nobody; NONE is the scope's controller."""
    text, total = game.objects[scope], 0
    acting, found = text.acting, game.found_count
    while row != NONE:
        prospect = game.prospects[row]
        text.acting = you
        if prospect.actor != NONE:
            text.acting = game.objects[value(game, scope, NONE, prospect.actor)].controller
        if prospect.actor == NONE or text.acting != NONE:
            worth = _weigh_one(game, scope, prospect, you)
            total += worth if prospect.share == WHOLE else int(worth * prospect.share / WHOLE)
        row, game.found_count = prospect.next, found
    text.acting = acting
    return max(-10 * DECISIVE, min(10 * DECISIVE, total))


@kernel
def _weigh_one(game: Studied, scope: int, prospect: Prospect, you: int) -> int:
    form, total = prospect.form, 0
    if form == Form.IF:
        taken = holds(game, scope, NONE, prospect.terms[0])
        return weigh(game, scope, prospect.inner if taken else prospect.otherwise, you)
    if form == Form.TIMES:
        times = min(_MOST_TIMES, value(game, scope, NONE, prospect.terms[0]))
        return times * weigh(game, scope, prospect.inner, you) if times > 0 else 0
    if form == Form.BEST:
        return _weigh_best(game, scope, prospect, you)
    if form == Form.NUMBER:
        side = side_of(game, you_in(game, scope))
        least = value(game, scope, NONE, prospect.terms[0])
        most = min(least + _MOST_TIMES, value(game, scope, NONE, prospect.terms[1]))
        total = side * weigh_with(game, scope, prospect, NONE, least, you)
        for number in range(least + 1, most + 1):
            total = max(total, side * weigh_with(game, scope, prospect, NONE, number, you))
        return side * total
    first, end = find(game, scope, NONE, prospect.group)
    if form == Form.PICK:
        return _weigh_picks(game, scope, prospect, first, end, you)
    for place in range(first, end):
        it = present(game, scope, game.found[place])
        if it != NONE and form == Form.EACH:
            total += weigh_with(game, scope, prospect, it, 0, you)
        elif it != NONE:
            total += JUDGES(game.program.rules, prospect.judge, prospect.terms, game, scope, it)
    return total


@kernel
def weigh_with(
    game: Studied, scope: int, prospect: Prospect, thing: int, number: int, you: int
) -> int:
    """The inner prospects, with one more entry in the variable."""
    memory, memos = game.objects[scope].memory, game.thought.memos
    suppose(game, scope, prospect.name, thing, number)
    worth = weigh(game, scope, prospect.inner, you)
    game.objects[scope].memory, game.thought.memos = memory, memos
    return worth


@kernel
def suppose(game: Studied, scope: int, name: int, thing: int, number: int) -> None:
    """Add to a variable. To undo it, set the scope's `memory` and `thought.memos` back."""
    row = game.now.memos_made + game.thought.memos
    if row < MOST_MEMOS:
        memo = game.memos[row]
        memo.name, memo.thing, memo.number, memo.legal = name, thing, number, NONE
        memo.next, game.objects[scope].memory = game.objects[scope].memory, row
        game.thought.memos += 1


@kernel
def imagine(game: Studied, source: int, player: int) -> int:
    """An ability on the stack, as a scope. To undo it, lower `thought.objects`."""
    it = min(MOST_OBJECTS - 1, game.now.made + game.thought.objects)
    game.thought.objects += 1
    thing = game.objects[it]
    clear(thing)
    thing.kind, thing.zone, thing.owner = Kind.ABILITY, Zone.STACK, player
    thing.source = thing.host = source
    give_to(thing, player)
    return it


@kernel
def _weigh_picks(
    game: Studied, scope: int, prospect: Prospect, first: int, end: int, you: int
) -> int:
    """Picks are taken to add up, each by what it changes."""
    side = side_of(game, you_in(game, scope))
    least = value(game, scope, NONE, prospect.terms[0])
    most = value(game, scope, NONE, prospect.terms[1])
    is_plain = least == 1 and most == 1 and end > first
    without = 0 if is_plain else weigh(game, scope, prospect.inner, you)
    for place in range(first, end if most > 0 else first):
        worth = weigh_with(game, scope, prospect, game.found[place], 0, you)
        game.thought.worths[place] = side * (worth - without)
    return without + side * _sum_of_best(game, first, end, least, most)


@kernel
def _weigh_best(game: Studied, scope: int, prospect: Prospect, you: int) -> int:
    side, first, row = side_of(game, you_in(game, scope)), game.found_count, prospect.inner
    while row != NONE:
        branch = game.prospects[row]
        if holds(game, scope, NONE, branch.terms[0]):
            worth = side * weigh(game, scope, branch.inner, you)
            collect(game, NONE)
            game.thought.worths[game.found_count - 1] = worth
        row = branch.next
    least = value(game, scope, NONE, prospect.terms[0])
    most = value(game, scope, NONE, prospect.terms[1])
    return side * _sum_of_best(game, first, game.found_count, least, most)


@kernel
def _sum_of_best(game: Studied, first: int, end: int, least: int, most: int) -> int:
    worths, total = game.thought.worths, 0
    for taken in range(min(most, end - first)):
        best = first + taken
        for place in range(best + 1, end):
            if worths[place] > worths[best]:
                best = place
        if taken >= least and worths[best] <= 0:
            break
        total += worths[best]
        worths[best] = worths[first + taken]
    return total
