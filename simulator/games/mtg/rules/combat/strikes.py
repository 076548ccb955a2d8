"""A combat damage step (CR 510): each creature's damage is assigned, and then all is dealt."""

from simulator.core.codes import NONE, Zone
from simulator.core.frames import ask, offer
from simulator.core.memory import memo_of
from simulator.core.state import Frame
from simulator.core.vocabulary import verb
from simulator.core.words.choices import MOST_NUMBERS
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Question, Standing
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.damage import (
    lethal,
    ranked,
    reaches_target,
    short_of_lethal,
    strikes_now,
)
from simulator.games.mtg.combat.state import DAMAGE, FIRST_DAMAGE
from simulator.games.mtg.rules.combat.fighters import FIGHTING, FOES, drop_out
from simulator.games.mtg.rules.combat.muster import is_mustered, muster
from simulator.games.mtg.rules.effects.damage import inflict, link_life
from simulator.games.mtg.state import Table

QUICK = kw.FIRST_STRIKE | kw.DOUBLE_STRIKE


@verb
def strike(game: Table, frame: Frame, first: bool = False) -> None:
    """`frame.a` is the step, as `mtg.combat` has it, and `frame.b` who is being assigned damage."""
    if frame.step == 0:
        frame.a = FIRST_DAMAGE if first else DAMAGE
        drop_out(game)
        if first:
            _mark_first_strikers(game)
    else:
        answer = game.now.answer
        game.memos[memo_of(game, answer.other, FOES, frame.b)].number = answer.number + 1
    combat = game.combat
    muster_strikes(game, frame.a)
    for turn in range(2 * combat.count):  # the attacking player assigns first
        it = combat.fighters[turn % combat.count]
        if it.active != (turn < combat.count) or not strikes_now(combat, it):
            continue
        frame.b = _assign(game, turn % combat.count)
        if frame.b != NONE:
            ask(game, frame, game.objects[it.slot].controller, Question.ASSIGN_DAMAGE, 1)
            return
    for index in range(combat.count):
        _deal(game, index)


@kernel
def _mark_first_strikers(game: Table) -> None:
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.status & FIGHTING and thing.traits.keywords & QUICK:
            thing.status |= Standing.STRUCK_FIRST


@kernel
def muster_strikes(game: Table, step: int) -> None:
    """All that are in combat, with their orders and the damage that they have assigned so far."""
    combat = game.combat
    muster(game, NONE)
    combat.step = step
    for index in range(combat.count):
        if combat.fighters[index].keywords & kw.ASSIGNS_NO_DAMAGE:
            combat.fighters[index].power = 0
    for index in range(2 * combat.blocks):
        strike = combat.strikes[index]
        victim, strike.rank = combat.fighters[strike.victim].slot, 0
        memo = game.memos[game.objects[combat.fighters[strike.source].slot].memory]
        while memo.name != FOES or memo.thing != victim:
            strike.rank += memo.name == FOES and is_mustered(game, memo.thing)
            memo = game.memos[memo.next]
        strike.amount = max(memo.number - 1, 0)


@kernel
def _assign(game: Table, source: int) -> int:
    """As far as there is no choice. Gives the creature for which it has offered amounts, if any."""
    combat = game.combat
    it = combat.fighters[source]
    left, tramples = it.power, reaches_target(combat, it)
    for rank in range(it.foes):
        strike = combat.strikes[ranked(combat, source, rank)]
        victim = combat.fighters[strike.victim].slot
        memo = game.memos[memo_of(game, it.slot, FOES, victim)]
        if memo.number == 0:
            is_last, least = rank == it.foes - 1, left
            if tramples if is_last else combat.ordered:
                least = min(lethal(combat, strike), left)
            elif not is_last:
                least = 0
            if least < left:
                _offer_amounts(game, it.slot, least, left)
                return victim
            strike.amount, memo.number = left, left + 1
        left -= strike.amount
        tramples = tramples and short_of_lethal(combat, strike.victim) == 0
    it.through = left if tramples else 0
    return NONE


@kernel
def _offer_amounts(game: Table, source: int, least: int, most: int) -> None:
    for number in range(least, min(most, least + MOST_NUMBERS)):
        offer(game, NONE, NONE, source, number)
    offer(game, NONE, NONE, source, most)


@kernel
def _deal(game: Table, index: int) -> None:
    """One source's lifelink gains once, however many it damages (CR 702.15e)."""
    it = game.combat.fighters[index]
    thing = game.objects[it.slot]
    dealt, row = inflict(game, it.slot, thing.foe, it.through, True), thing.memory
    while row != NONE:
        memo = game.memos[row]
        if memo.name == FOES:
            dealt += inflict(game, it.slot, memo.thing, memo.number - 1, True)
            memo.number = 0
        row = memo.next
    link_life(game, it.slot, dealt)
