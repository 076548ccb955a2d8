"""Variables. Each object keeps its own, as a list of memos: targets, choices, "those cards"."""

from simulator.core.codes import NONE, Capacity, Kind, Zone
from simulator.core.objects import outgrow, present
from simulator.core.state import MOST_MEMOS, Game, Memo
from simulator.engine.kernels import kernel

EVERY_NAME = -1


@kernel
def memorize(game: Game, holder: int, name: int, thing: int, number: int) -> Memo:
    """Add to the end of a variable."""
    now = game.now
    row = now.unused_memo
    if row != NONE:
        now.unused_memo = game.memos[row].next
    elif now.memos_made == MOST_MEMOS - 1:
        outgrow(game, Capacity.MEMOS)
        return game.memos[MOST_MEMOS - 1]
    else:
        row = now.memos_made
        now.memos_made += 1
    memo = game.memos[row]
    memo.name, memo.thing, memo.number, memo.next, memo.legal = name, thing, number, NONE, NONE
    last = game.objects[holder].memory
    if last == NONE:
        game.objects[holder].memory = row
    else:
        while game.memos[last].next != NONE:
            last = game.memos[last].next
        game.memos[last].next = row
    return memo


@kernel
def forget(game: Game, holder: int, name: int) -> None:
    before, row = NONE, game.objects[holder].memory
    while row != NONE:
        memo = game.memos[row]
        after = memo.next
        if name != EVERY_NAME and memo.name != name:
            before = row
        else:
            if before == NONE:
                game.objects[holder].memory = after
            else:
                game.memos[before].next = after
            memo.next, memo.thing, game.now.unused_memo = game.now.unused_memo, NONE, row
        row = after


@kernel
def recall(game: Game, holder: int, name: int) -> int:
    """The sum of a variable's numbers."""
    total, row = 0, game.objects[holder].memory
    while row != NONE:
        if game.memos[row].name == name:
            total += game.memos[row].number
        row = game.memos[row].next
    return total


@kernel
def memo_of(game: Game, holder: int, name: int, thing: int) -> int:
    """The row of the memo that has an object in a variable, or NONE."""
    row = game.objects[holder].memory
    while row != NONE and (game.memos[row].name != name or game.memos[row].thing != thing):
        row = game.memos[row].next
    return row


@kernel
def pass_on(game: Game, holder: int, heir: int, as_targets: bool) -> None:
    """Copy all variables. What the holder has moved is remembered where it is now."""
    row = game.objects[holder].memory
    while row != NONE:
        memo = game.memos[row]
        moved = present(game, holder, memo.thing)
        copy = memorize(game, heir, memo.name, moved if moved else memo.thing, memo.number)
        copy.legal = memo.legal if as_targets else NONE
        row = memo.next


@kernel
def forget_past(game: Game) -> None:
    """Free the rows of all that is in the past, and blank what still points to them."""
    past, objects = game.piles[Zone.PAST], game.objects
    for row in range(1, game.now.memos_made):
        if objects[game.memos[row].thing].zone == Zone.PAST:
            game.memos[row].thing = NONE
    for zone in (Zone.BATTLEFIELD, Zone.EFFECTS, Zone.NOWHERE):
        pile = game.piles[zone]
        for place in range(pile.count):
            thing = objects[pile.things[place]]
            if objects[thing.host].zone == Zone.PAST:
                thing.host = NONE
            if objects[thing.foe].zone == Zone.PAST:
                thing.foe = NONE
            if thing.kind == Kind.EFFECT and objects[thing.source].zone == Zone.PAST:
                thing.source = pile.things[place]
    for place in range(past.count):
        it = past.things[place]
        forget(game, it, EVERY_NAME)
        objects[it].zone, objects[it].became, game.now.unused = Zone.NOWHERE, game.now.unused, it
    past.count = 0
