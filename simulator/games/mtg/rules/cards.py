"""Drawing and discarding."""

from simulator.core.codes import NONE, PREVENTED, Zone
from simulator.core.evaluating import value
from simulator.core.events import happened, replaced
from simulator.core.frames import report, resume
from simulator.core.library import card_at
from simulator.core.moving import move, relocate
from simulator.core.objects import you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, Each, verb
from simulator.games.mtg.codes import Act, Tally
from simulator.games.mtg.state import Table


@verb
def draw(game: Table, frame: Frame, count: Amount = 1) -> None:
    """One at a time (CR 121.2)."""
    player = you_in(game, frame.scope)
    if frame.step == 0:
        frame.a = value(game, frame.scope, NONE, count)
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
    game.now.seats[player].this_turn[Tally.CARDS_DRAWN] += 1
    happened(game, Act.DRAWS, drawn, player, 1, 0)
    report(game, frame, drawn, 1)


@verb
def discard_these(game: Table, frame: Frame, it: Each) -> None:
    """To replace it, the amount is where the card goes."""
    card = game.objects[it]
    if card.zone == Zone.HAND:
        move(game, it, replaced(game, Act.DISCARDS, it, card.owner, Zone.GRAVEYARD, 0), frame.scope)
        happened(game, Act.DISCARDS, it, card.owner, 1, 0)
        report(game, frame, it, 1)
