"""Declaring attackers (CR 508): for each player, planeswalker and battle, who attacks it."""

from simulator.core.codes import NONE, Status, Zone
from simulator.core.events import happened, is_ruled, replaced, ruling
from simulator.core.frames import ask, call, offer, offer_nothing, resume
from simulator.core.moving import set_tapped
from simulator.core.objects import is_active
from simulator.core.state import MOST_OBJECTS, Frame
from simulator.core.vocabulary import verb
from simulator.engine.kernels import kernel
from simulator.games.mtg.codes import Act, Procedure, Question, Standing
from simulator.games.mtg.combat import keywords as kw
from simulator.games.mtg.combat.attacking import can_attack, lone_attacker
from simulator.games.mtg.combat.state import NOBODY, Fighter
from simulator.games.mtg.rules.combat.fighters import is_attackable
from simulator.games.mtg.rules.combat.muster import muster
from simulator.games.mtg.rules.mana import can_afford, open_bill
from simulator.games.mtg.state import Table

_OPENING, _ANSWERED, _SENT, _PAID = range(4)


@verb
def declare_attackers(game: Table, frame: Frame) -> None:
    """`frame.a` is what attackers are being chosen for, and `frame.b` what the attack costs."""
    if frame.step <= _ANSWERED:
        if not _choose(game, frame) and _send(game):
            resume(frame, _SENT)
    elif frame.step == _SENT and frame.b > 0:
        open_bill(game, 0, NONE, frame.b)
        call(game, frame, game.program.procedures[Procedure.PAY_MANA], _PAID)
    else:
        announce_attack(game)


@kernel
def _choose(game: Table, frame: Frame) -> bool:
    """Give attackers their `foe`, and say whether there is more to ask."""
    answer = game.now.answer
    if frame.step == _OPENING or answer.thing == NONE:
        frame.a = _next_target(game, frame.a)
    else:
        game.objects[answer.thing].foe = frame.a
        frame.b += answer.number
    if frame.a != NONE:
        muster(game, game.now.active)
    while frame.a != NONE:
        if _offer_attackers(game, frame.a, frame.b):
            ask(game, frame, game.now.active, Question.ATTACK, _ANSWERED)
            return True
        frame.a = _next_target(game, frame.a)
    return False


@kernel
def _next_target(game: Table, after: int) -> int:
    for player in range(after + 1, game.now.players + 1):
        if is_attackable(game, player):
            return player
    battlefield, found = game.piles[Zone.BATTLEFIELD], MOST_OBJECTS
    for place in range(battlefield.count):
        it = battlefield.things[place]
        if after < it < found and is_attackable(game, it):
            found = it
    return NONE if found == MOST_OBJECTS else found


@kernel
def _offer_attackers(game: Table, target: int, owed: int) -> bool:
    """An option's number is what it costs. There is no blank while a creature must go now."""
    combat, chosen, may_finish = game.combat, 0, True
    for index in range(combat.count):
        chosen += combat.fighters[index].target != NOBODY
    for index in range(combat.count):
        it = combat.fighters[index]
        if not _is_free(it) or is_ruled(game, Act.SPARES, it.slot, target):
            continue
        tax = ruling(game, Act.ATTACK_TAX, it.slot, target, 0, 0)
        if owed + tax > 0 and not _can_pay(game, it.slot, owed + tax):
            continue
        if chosen == 0 and it.keywords & kw.CANT_ATTACK_ALONE and not _others(game, index, target):
            continue
        offer(game, it.slot, NONE, target, tax)
        if tax == 0 and it.keywords & kw.MUST_ATTACK:
            may_finish &= _could_attack(game, it, _next_target(game, target))
    if game.now.option_count == 0:
        return False
    if lone_attacker(combat) != NOBODY:
        may_finish &= _others(game, NOBODY, _next_target(game, target))
    if may_finish:
        offer_nothing(game)
    return True


@kernel
def _is_free(it: Fighter) -> bool:
    return it.target == NOBODY and can_attack(it)


@kernel
def _could_attack(game: Table, it: Fighter, target: int) -> bool:
    """This target or a later one, for nothing: no requirement makes a player pay (CR 508.1d)."""
    while target != NONE and (
        is_ruled(game, Act.SPARES, it.slot, target)
        or is_ruled(game, Act.ATTACK_TAX, it.slot, target)
    ):
        target = _next_target(game, target)
    return target != NONE


@kernel
def _others(game: Table, fighter: int, target: int) -> bool:
    """Whether another creature could still attack."""
    for index in range(game.combat.count):
        it = game.combat.fighters[index]
        if index != fighter and _is_free(it) and _could_attack(game, it, target):
            return True
    return False


@kernel
def _can_pay(game: Table, newcomer: int, mana: int) -> bool:
    """Attackers tap before costs are paid (CR 508.1f), so they make none of the mana."""
    _turn_attackers(game, newcomer)
    can_pay = can_afford(game, game.now.active, 0, NONE, NONE, mana)
    _turn_attackers(game, newcomer)
    return can_pay


@kernel
def _turn_attackers(game: Table, newcomer: int) -> None:
    for index in range(game.combat.count):
        it = game.combat.fighters[index]
        if (it.target != NOBODY or it.slot == newcomer) and it.keywords & kw.VIGILANCE == 0:
            game.objects[it.slot].status ^= Status.TAPPED


@kernel
def _send(game: Table) -> bool:
    """Those that were chosen, if any, tap and become attacking creatures, and may be exerted."""
    battlefield, any_sent = game.piles[Zone.BATTLEFIELD], False
    for place in range(battlefield.count):
        it = battlefield.things[place]
        thing = game.objects[it]
        if thing.foe != NONE and is_active(game, thing.controller):
            thing.status |= Standing.ATTACKING | Standing.ATTACKED
            game.now.stale = any_sent = True
            if thing.traits.keywords & kw.VIGILANCE == 0:
                set_tapped(game, it, True)
            replaced(game, Act.JOINS_ATTACK, it, thing.foe, 1, 0)
    return any_sent


@kernel
def announce_attack(game: Table) -> None:
    """At one moment, so that each trigger sees the whole attack."""
    battlefield = game.piles[Zone.BATTLEFIELD]
    for place in range(battlefield.count):
        thing = game.objects[battlefield.things[place]]
        if thing.status & Standing.ATTACKING:
            happened(game, Act.ATTACKS, battlefield.things[place], thing.foe, 1, 0)
