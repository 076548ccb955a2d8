"""Runs a game until someone must choose. A player needs only this module and `resampling`.

The options are `game.options[:game.now.option_count]`, and `game.now.asked` is to choose.
"""

from simulator.core.codes import NONE, Ask, Capacity, Kind, Zone
from simulator.core.evaluating import find
from simulator.core.layers import refresh
from simulator.core.moving import admit
from simulator.core.objects import make, outgrow, present
from simulator.core.program import MOST_ARGUMENTS
from simulator.core.state import MOST_STEPS, PILES, Frame, Game, Pile, State
from simulator.core.vocabulary import VERBS
from simulator.engine.kernels import kernel
from simulator.engine.records import assign, clear
from simulator.engine.streams import DICE, SHUFFLE, open_stream

_SEARCHES_A_STEP = 64  # a step that makes many counts for more


@kernel
def begin(game: Game, players: int, seed: int, number: int) -> None:
    """Empty the table for one of a seed's games, and seat the players, each a team of one."""
    now = game.now
    clear(now)
    clear(game.objects[NONE])
    now.players, now.made, now.memos_made = players, 1, 1
    game.arriving.count = game.altered.count = game.found_count = game.nested = game.searches = 0
    for index in range(PILES):
        game.piles[index].count = 0
    open_stream(now.dice, seed, number, 0, DICE)
    for seat in range(players):
        player = make(game, Kind.PLAYER, NONE, seat + 1, Zone.PLAYERS)
        now.seats[player].team = player
        open_stream(now.seats[player].shuffles, seed, number, seat, SHUFFLE)


@kernel
def run(game: Game) -> None:
    """Go on until there is a real choice, an end, the horizon, or an entry in the journal."""
    now = game.now
    while not now.over and game.journal.count == 0:
        game.found_count = game.searches = 0
        refresh(game)
        if now.turn == game.horizon and now.turn > 0:
            return
        if now.question != Ask.NOTHING:
            if now.option_count > 1 or (game.asks_always and now.question == Ask.ACT):
                return
            answer(game, 0)
        while now.depth > 0 and game.frames[now.depth - 1].done:
            now.depth -= 1
        now.moment += 1
        now.steps += 1
        if now.steps > MOST_STEPS:
            outgrow(game, Capacity.STEPS)
        elif game.arriving.count > 0 and _may_admit(game):
            admit(game)
        elif now.depth > 0:
            _step(game, game.frames[now.depth - 1])
        else:
            return
        now.steps += game.searches // _SEARCHES_A_STEP


@kernel
def _may_admit(game: Game) -> bool:
    now = game.now
    return now.entering == 0 and (now.admitted == 0 or now.depth <= now.admitting)


@kernel
def _step(game: Game, frame: Frame) -> None:
    node = game.program.nodes[frame.node]
    frame.done = True
    if not node.on_each:
        VERBS(game.program.rules, node.word, node.arguments, game, frame)
        return
    first, end = find(game, frame.scope, NONE, node.arguments[0])
    for index in range(MOST_ARGUMENTS):
        game.arguments[index] = node.arguments[index]
    for place in range(first, end):
        game.arguments[0] = present(game, frame.scope, game.found[place])
        if game.arguments[0] != NONE:
            VERBS(game.program.rules, node.word, game.arguments, game, frame)


@kernel
def answer(game: Game, option: int) -> None:
    assign(game.now.answer, game.options[option])
    game.now.question, game.now.option_count = Ask.NOTHING, 0


@kernel
def apply(game: Game, option: int) -> None:
    """Take one of the options, and run on to the next choice."""
    answer(game, option)
    run(game)


@kernel
def copy(to: State, state: State) -> None:
    assign(to.now, state.now)
    for row in range(state.now.option_count):
        assign(to.options[row], state.options[row])
    for row in range(state.now.depth):
        assign(to.frames[row], state.frames[row])
    for row in range(state.now.memos_made):
        assign(to.memos[row], state.memos[row])
    for row in range(state.now.made):
        assign(to.objects[row], state.objects[row])
    for row in range(PILES):
        _copy_pile(to.piles[row], state.piles[row])
    _copy_pile(to.arriving, state.arriving)
    _copy_pile(to.altered, state.altered)


@kernel
def _copy_pile(to: Pile, pile: Pile) -> None:
    to.count = pile.count
    for place in range(pile.count):
        to.things[place] = pile.things[place]
