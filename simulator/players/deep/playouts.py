"""Plays a line out in one world: one way in which the hidden cards might lie."""

from simulator.core.codes import NONE, Zone
from simulator.core.interpreter import apply, run
from simulator.core.objects import are_opponents
from simulator.core.resampling import resample
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.engine.streams import CHOICES, open_stream
from simulator.players.deep.advice import is_open, playout_move, restore, worth_of_position
from simulator.players.deep.codes import mixed, position_code, question_code
from simulator.players.deep.ideas import think_of_others
from simulator.players.deep.lines import follow
from simulator.players.deep.records import MOST_FORESEEN, MOST_SETTLED, SURE, Searched


@kernel
def play_out(game: Searched, trial: int, world: int, thinks: bool) -> int:
    """Its worth. A line that ends the turn just as another did is not played further."""
    search, now = game.search, game.now
    restore(game)
    open_stream(search.chance, search.key, world, 0, CHOICES)
    resample(game, search.chance)
    assign(search.following, search.trials[trial].line)
    began = now.moment
    _finish_turn(game, trial, thinks, began + search.temper.playout_steps)
    code = mixed(position_code(game), search.key + world)
    slot = code % MOST_SETTLED
    if now.over or search.settled[slot] != code:
        game.horizon = search.horizon
        run(game)
        while _goes_on(game, began + search.temper.playout_steps):
            apply(game, playout_move(game))
        search.settled[slot], search.settled_worths[slot] = code, _worth(game)
    search.steps -= now.moment - began
    return search.settled_worths[slot]


@kernel
def _goes_on(game: Searched, until: int) -> bool:
    return not game.now.over and game.now.turn < game.horizon and game.now.moment < until


@kernel
def _finish_turn(game: Searched, trial: int, thinks: bool, until: int) -> None:
    """The present line is thought about only until the player learns something, and will search."""
    search, now, line = game.search, game.now, game.search.following
    game.horizon, has_learnt = search.turn + 1, False
    while _goes_on(game, until):
        if now.asked != search.me:
            apply(game, playout_move(game))
            continue
        chosen = follow(game, line, line.count)
        has_learnt = has_learnt or _has_learnt(game)
        if thinks and not (has_learnt and trial == 0) and is_open(game):
            think_of_others(game, trial, chosen, has_learnt)
            if trial == 0:
                _foresee(game)
        apply(game, chosen)


@kernel
def _has_learnt(game: Searched) -> bool:
    now, me, thing = game.now, game.search.me, game.objects[game.options[0].thing]
    sees_theirs = NONE < thing.zone <= Zone.HAND and thing.owner != me
    is_later = now.moment > game.search.root.now.moment
    return now.seats[me].shuffles.taken + now.dice.taken > 0 or (is_later and sees_theirs)


@kernel
def _foresee(game: Searched) -> None:
    intent = game.search.intents[game.search.me]
    if intent.foreseen_count < MOST_FORESEEN:
        intent.foreseen[intent.foreseen_count] = question_code(game)
        intent.foreseen_count += 1


@kernel
def _worth(game: Searched) -> int:
    now, search, ours, theirs = game.now, game.search, False, False
    for player in range(1, now.players + 1):
        if are_opponents(game, search.me, player):
            theirs |= not now.seats[player].lost
        else:
            ours |= not now.seats[player].lost
    if now.outgrown != NONE:
        return -SURE
    if ours != theirs:
        worth = SURE + search.temper.haste * (search.horizon - now.turn)
        return worth if ours else -worth
    return 0 if now.over else worth_of_position(game)
