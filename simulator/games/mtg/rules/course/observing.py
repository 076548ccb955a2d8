"""What the tallies and the advisor's marks take from a game as it goes. It changes nothing."""

from simulator.core.codes import Kind, Zone
from simulator.core.objects import pile_of
from simulator.core.state import Frame
from simulator.core.vocabulary import verb
from simulator.engine.kernels import kernel
from simulator.engine.recording import begin_turn, come_by, develop
from simulator.engine.state import EARLY_TURNS
from simulator.games.mtg.state import FIRST_SEAT, Table


@verb
def observe(game: Table, frame: Frame) -> None:
    """Once the hands are kept, and at the end of each turn."""
    mark_turn(game)


@kernel
def mark_turn(game: Table) -> None:
    if not game.log.marks.on or game.horizon:  # a game with a horizon is only imagined
        return
    turn = game.now.seats[FIRST_SEAT].turns
    begin_turn(game.log, max(turn, min(1, game.now.turn)), 0)
    if game.now.turn == 0:
        hand = pile_of(game, Zone.HAND, FIRST_SEAT)
        for place in range(hand.count):
            come_by(game.log, game.setup.lines[game.objects[hand.things[place]].card])
        return
    past = game.piles[Zone.PAST]
    for place in range(past.count):
        thing = game.objects[past.things[place]]
        if thing.owner != FIRST_SEAT or thing.kind != Kind.CARD:
            continue
        if thing.was_in == Zone.LIBRARY and thing.went_to in (Zone.HAND, Zone.BATTLEFIELD):
            come_by(game.log, game.setup.lines[thing.card])
        elif thing.was_in == Zone.STACK and turn <= EARLY_TURNS:
            develop(game.log, thing.traits.cost)
