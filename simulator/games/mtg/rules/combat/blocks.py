"""Declaring blockers (CR 509): for each attacker, who blocks it."""

from simulator.core.codes import NONE, Zone
from simulator.core.events import happened, notify
from simulator.core.frames import ask, offer, offer_nothing
from simulator.core.memory import memorize
from simulator.core.objects import are_opponents, is_active
from simulator.core.state import Frame
from simulator.core.vocabulary import verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Question, Standing
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.blocking import (
    add_block,
    fewest_blockers,
    keep_blocks,
    lacks_blockers,
    may_add,
    room,
)
from simulator.games.mtg.combat.requirements import (
    REQUIREMENTS,
    best_completion,
    block_as_required,
    keywords_around,
)
from simulator.games.mtg.combat.state import NOBODY
from simulator.games.mtg.rules.combat.fighters import FIGHTING, FOES, drop_out
from simulator.games.mtg.rules.combat.muster import muster, muster_evasion
from simulator.games.mtg.state import Table

# With more creatures than this, trying each block for the requirements that it leaves within reach
# takes too long: one best set is declared unasked, and the player adds to it.
_CROWD = 20


@verb
def choose_blockers(game: Table, frame: Frame) -> None:
    """`frame.b` is the defending player, and `frame.a` the attacker's place among the fighters."""
    if frame.step == 0:
        drop_out(game)
        _next_defender(game, frame)
    else:
        if game.now.answer.thing == NONE:
            frame.a += 1
        else:
            block(game, game.now.answer.thing, game.now.answer.other)
        muster(game, frame.b)
        muster_evasion(game)
    while frame.b != NONE:
        while frame.a < game.combat.count and game.combat.defenders > 0:
            if _offer_blockers(game, frame.a):
                ask(game, frame, frame.b, Question.BLOCK, 1)
                return
            frame.a += 1
        _next_defender(game, frame)


@kernel
def _next_defender(game: Table, frame: Frame) -> None:
    """In turn order. A team blocks together, and its first player speaks for it."""
    combat, now = game.combat, game.now
    player, frame.a, frame.b = now.active if frame.b == NONE else frame.b, 0, NONE
    while frame.b == NONE:
        player = player % now.players + 1
        if player == now.active:
            return
        if not is_active(game, player) and _speaks_for_team(game, player):
            frame.b = player
    muster(game, frame.b)
    muster_evasion(game)
    if combat.count > _CROWD and block_as_required(combat) > 0:
        for index in range(combat.blocks):
            strike = combat.strikes[2 * index]
            block(game, combat.fighters[strike.victim].slot, combat.fighters[strike.source].slot)


@kernel
def _speaks_for_team(game: Table, player: int) -> bool:
    for other in range(1, player):
        if not game.now.seats[other].lost and not are_opponents(game, other, player):
            return False
    return not game.now.seats[player].lost


@kernel
def block(game: Table, blocker: int, attacker: int) -> None:
    memorize(game, attacker, FOES, blocker, 0)
    memorize(game, blocker, FOES, attacker, 0)
    game.objects[attacker].status |= Standing.BLOCKED
    thing = game.objects[blocker]
    if thing.status & Standing.BLOCKING == 0:
        thing.status |= Standing.BLOCKING
        thing.foe = attacker


@kernel
def _offer_blockers(game: Table, attacker: int) -> bool:
    combat = game.combat
    it = combat.fighters[attacker]
    if it.target == NOBODY:
        return False
    if combat.count <= _CROWD and keywords_around(combat) & (REQUIREMENTS | kw.CANT_BLOCK_ALONE):
        may_finish = _offer_best(game, attacker)
    else:
        may_finish = not lacks_blockers(it)
        for index in range(combat.count):
            blocker = combat.fighters[index]
            is_alone = blocker.keywords & kw.CANT_BLOCK_ALONE != 0 and combat.blocks == 0
            if may_add(combat, index, attacker) and not is_alone:
                offer(game, blocker.slot, NONE, it.slot, 0)
        if it.foes + min(game.now.option_count, room(it)) < fewest_blockers(it):
            game.now.option_count = 0
    if may_finish and game.now.option_count > 0:
        offer_nothing(game)
    return game.now.option_count > 0


@kernel
def _offer_best(game: Table, attacker: int) -> bool:
    """The blocks that lead on to a legal set (CR 509.1c). Gives whether adding none does."""
    combat = game.combat
    most = without = best_completion(combat, attacker + 1)[0]
    for blocker in range(combat.count):
        if may_add(combat, blocker, attacker):
            add_block(combat, blocker, attacker)
            met = best_completion(combat, attacker)[0]
            keep_blocks(combat, combat.blocks - 1)
            if met > most:
                most, game.now.option_count = met, 0
            if met == most:
                offer(game, combat.fighters[blocker].slot, NONE, combat.fighters[attacker].slot, 0)
    return without == most


@verb
def order_foes(game: Table, frame: Frame) -> None:
    """Announce damage assignment orders, where the table has them: the attackers' first.

    `frame.a` counts places on the battlefield, twice over; `frame.b` is the memo to fill next.
    """
    battlefield = game.piles[Zone.BATTLEFIELD]
    if frame.step == 1:
        memo, picked = game.memos[frame.b], game.memos[game.now.answer.number]
        memo.thing, picked.thing = picked.thing, memo.thing
        frame.b = _foe_from(game, memo.next)
    while game.combat.ordered and frame.a < 2 * battlefield.count:
        it = battlefield.things[frame.a % battlefield.count]
        thing = game.objects[it]
        side = Standing.ATTACKING if frame.a < battlefield.count else Standing.BLOCKING
        if frame.b == NONE and thing.status & side:
            frame.b = _foe_from(game, thing.memory)
        if frame.b != NONE and _foe_from(game, game.memos[frame.b].next) != NONE:
            row = frame.b
            while row != NONE:
                offer(game, game.memos[row].thing, NONE, it, row)
                row = _foe_from(game, game.memos[row].next)
            ask(game, frame, thing.controller, Question.ORDER_DAMAGE, 1)
            return
        frame.a, frame.b = frame.a + 1, NONE


@kernel
def _foe_from(game: Table, row: int) -> int:
    while row != NONE and game.memos[row].name != FOES:
        row = game.memos[row].next
    return row


@verb
def announce_blocks(game: Table, frame: Frame) -> None:
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        it = battlefield.things[place]
        thing = game.objects[it]
        if thing.status & FIGHTING == 0:
            continue
        what = Act.BLOCKS if thing.status & Standing.BLOCKING else Act.BECOMES_BLOCKED
        row = first = _foe_from(game, thing.memory)
        if first == NONE:
            notify(game, Act.GOES_UNBLOCKED, it, thing.foe, 1, 0)
        while row != NONE:
            happened(game, what, it, game.memos[row].thing, 1, row == first)
            row = _foe_from(game, game.memos[row].next)
