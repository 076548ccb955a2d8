"""Drawing, discarding, milling and revealing."""

from simulator.core.codes import EVERYONE, NONE, PREVENTED, Zone
from simulator.core.evaluating import collect, find, holds, value
from simulator.core.events import happened, notify, replaced, write
from simulator.core.frames import report, resume
from simulator.core.library import card_at
from simulator.core.moving import move, relocate
from simulator.core.objects import pile_of, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, Each, Group, One, Test, selector, verb
from simulator.games.mtg.codes import Act, Standing, Tally
from simulator.games.mtg.state import Table


@verb
def draw(game: Table, frame: Frame, count: Amount = 1) -> None:
    """One at a time (CR 121.2)."""
    player = you_in(game, frame.scope)
    if frame.step == 0:
        frame.a = value(game, frame.scope, NONE, count)
        if frame.a > 0:
            frame.a = replaced(game, Act.DRAWS_SOME, player, player, frame.a, 0)
    if frame.a <= 0:
        return
    frame.a -= 1
    if frame.a > 0:
        resume(frame, 1)
    if replaced(game, Act.DRAWS, player, player, 1, 0) == PREVENTED:
        return
    card = card_at(game, player, 0)
    if card == NONE:
        game.magic.players[player].decked = game.now.unchecked = True
        frame.a = 0
        return
    drawn = relocate(game, card, Zone.HAND, frame.scope)
    game.objects[drawn].status |= Standing.DRAWN
    game.now.seats[player].this_turn[Tally.CARDS_DRAWN] += 1
    happened(game, Act.DRAWS, drawn, player, 1, 0)
    report(game, frame, drawn, 1)


@verb
def discard_these(game: Table, frame: Frame, it: Each) -> None:
    """To replace it, the amount is where the card goes."""
    card = game.objects[it]
    if card.zone == Zone.HAND:
        zone = replaced(game, Act.DISCARDS, it, card.owner, Zone.GRAVEYARD, 0)
        new = move(game, it, zone, frame.scope)
        if new != NONE:
            game.objects[new].status |= Standing.DISCARDED
        game.now.seats[card.owner].this_turn[Tally.CARDS_DISCARDED] += 1
        happened(game, Act.DISCARDS, it, card.owner, 1, 0)
        report(game, frame, it, 1)


@verb
def mill_these(game: Table, frame: Frame, it: Each) -> None:
    """They are milled wherever they go instead (CR 701.17c)."""
    new = move(game, it, Zone.GRAVEYARD, frame.scope)
    if new != NONE:
        notify(game, Act.MILLS, new, game.objects[new].owner, 1, 0)
        report(game, frame, new, 1)


@verb
def reveal(game: Table, frame: Frame, it: Each) -> None:
    game.objects[it].seen_by = EVERYONE
    write(game, Act.REVEALS, it, game.objects[it].owner, 1, 0)
    report(game, frame, it, 1)


@verb
def signal(game: Table, frame: Frame, event: Act, subject: One, amount: Amount = 1) -> None:
    """Say that a keyword action has been done, for the abilities that wait for it."""
    it, number = value(game, frame.scope, NONE, subject), value(game, frame.scope, NONE, amount)
    write(game, event, it, you_in(game, frame.scope), number, 0)
    notify(game, event, it, you_in(game, frame.scope), number, 0)


@selector
def owners_of(game: Table, scope: int, it: int, group: Group) -> None:
    first, end = find(game, scope, it, group)
    owners = 0
    for place in range(first, end):
        owners |= 1 << game.objects[game.found[place]].owner
    game.found_count = first
    for player in range(1, game.now.players + 1):
        if owners >> player & 1:
            collect(game, player)


@selector
def top_until(
    game: Table, scope: int, it: int, player: One, test: Test, matches: Amount = 1
) -> None:
    """Of a library, down to the last of so many that pass a filter, or all of it."""
    holder = game.objects[value(game, scope, it, player)].controller
    wanted = value(game, scope, it, matches)
    for depth in range(pile_of(game, Zone.LIBRARY, holder).count):
        if wanted <= 0:
            return
        card = card_at(game, holder, depth)
        wanted -= holds(game, scope, card, test)
        collect(game, card)
