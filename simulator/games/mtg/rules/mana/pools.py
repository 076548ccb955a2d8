"""Adding mana to a pool, and losing it (CR 106.4)."""

from simulator.core.codes import NONE, Capacity, Role, Zone
from simulator.core.evaluating import holds, value
from simulator.core.events import happened, is_ruled, listeners, make_ability, ruling
from simulator.core.frames import ask, offer, resume, start
from simulator.core.objects import outgrow, you_in
from simulator.core.state import Frame
from simulator.core.vocabulary import Amount, Each, Effect, Test, amount, verb
from simulator.engine.kernels import kernel
from simulator.engine.records import assign
from simulator.games.mtg.codes import Act, Question, Step, Timing
from simulator.games.mtg.purse import ANY_KIND, MOST_POOLED, Lasts, Mix, Pool
from simulator.games.mtg.rules.mana.taps import snow_of, terms_of
from simulator.games.mtg.rules.mana.thrift import best_kind, note_lacks
from simulator.games.mtg.state import Table

_COUNTING, _ASKING, _ANSWERED = range(3)
_TAPS_FOR_MANA = int(Timing.TAPS | Timing.MAKES_MANA)


@verb
def make_mana(
    game: Table,
    frame: Frame,
    kinds: Amount,
    count: Amount,
    mix: Mix,
    only_for: Test,
    rider: Effect,
    lasts: Lasts,
) -> None:
    """`only_for` is asked of what it would pay for, which is then the rider's `subject`."""
    scope, player = frame.scope, you_in(game, frame.scope)
    maker = game.objects[scope].source
    if frame.step == _COUNTING:
        frame.a = value(game, scope, NONE, kinds) & ANY_KIND
        frame.b = value(game, scope, NONE, count)
        marks = game.program.abilities[game.objects[scope].ability].marks
        if marks & _TAPS_FOR_MANA == _TAPS_FOR_MANA and frame.b > 0:
            frame.b += ruling(game, Act.ADDS_MANA, maker, player, frame.b, 0)
    if frame.a == 0 or frame.b <= 0:
        return
    chosen, made = frame.a, frame.b
    if frame.step == _ANSWERED:
        chosen = game.now.answer.number
        if mix == Mix.ANY_COMBINATION:
            made, frame.b = 1, frame.b - 1
            resume(frame, _ASKING)
    elif mix != Mix.OF_EACH and chosen.bit_count() > 1:
        _offer_kinds(game, player, chosen, made)
        ask(game, frame, player, Question.MANA_KIND, _ANSWERED)
        return
    pool, rest = game.magic.players[player].pool, chosen
    while rest:
        kind = rest & -rest | snow_of(game.objects[maker])
        add_to_pool(game, pool, kind, made, terms_of(game, frame.node), maker, lasts)
        rest &= rest - 1
    happened(game, Act.ADDS_MANA, maker, player, made * chosen.bit_count(), chosen)


@kernel
def _offer_kinds(game: Table, player: int, kinds: int, count: int) -> None:
    """The one that the hand lacks most comes first."""
    note_lacks(game, player, count)
    while kinds:
        kind = best_kind(game.purse, kinds)
        offer(game, NONE, NONE, NONE, kind)
        kinds -= kind


@kernel
def add_to_pool(
    game: Table, pool: Pool, kinds: int, count: int, node: int, maker: int, lasts: int
) -> None:
    if count == 0:
        return
    for place in range(pool.count):
        mana = pool.batches[place]
        alike = mana.kinds == kinds and mana.lasts == lasts and mana.node == node
        if alike and (node == NONE or mana.maker == maker):
            mana.count += count
            return
    if pool.count == MOST_POOLED:
        outgrow(game, Capacity.OBJECTS)
        return
    mana = pool.batches[pool.count]
    mana.kinds, mana.count, mana.node, mana.maker, mana.lasts = kinds, count, node, maker, lasts
    pool.count += 1


@kernel
def drain(pool: Pool, ending: int) -> None:
    """Keep only the mana that outlasts something."""
    kept = 0
    for place in range(pool.count):
        if pool.batches[place].count > 0 and pool.batches[place].lasts > ending:
            assign(pool.batches[kept], pool.batches[place])
            kept += 1
    pool.count = kept


@kernel
def empty_pools(game: Table) -> None:
    """As the present step ends."""
    for player in range(1, game.now.players + 1):
        pool = game.magic.players[player].pool
        if pool.count == 0 or is_ruled(game, Act.KEEPS_MANA, player, NONE):
            continue
        if game.now.phase >= Step.END:
            drain(pool, Lasts.TURN)
        else:
            drain(pool, Lasts.COMBAT if game.now.phase >= Step.END_OF_COMBAT else Lasts.STEP)


@verb
def lose_mana(game: Table, frame: Frame, player: Each) -> None:
    """They lose all unspent mana."""
    game.magic.players[game.objects[player].controller].pool.count = 0


@verb
def finish_tapping(game: Table, frame: Frame) -> None:
    """What follows when a source has been tapped for mana by a player's own choice (CR 605.4a)."""
    source, player = game.objects[frame.scope].source, you_in(game, frame.scope)
    first, end = listeners(game, Role.RULE + Act.ADDS_MANA, NONE)
    for place in range(first, end, 2):
        holder, row = game.found[place], game.found[place + 1]
        extra = game.program.abilities[row]
        if extra.effect != NONE and holds(game, holder, source, extra.test):
            scope = make_ability(game, holder, row, Zone.PAST)
            game.objects[scope].acting = player
            start(game, scope, extra.effect)
    happened(game, Act.MAKES_MANA, source, player, 1, 0)


@amount
def unspent_mana(game: Table, scope: int, it: int) -> int:
    """Of `it`, a player."""
    pool, total = game.magic.players[game.objects[it].controller].pool, 0
    for place in range(pool.count):
        total += pool.batches[place].count
    return total
