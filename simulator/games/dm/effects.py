"""Carrying out one ability's effects."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD, Log
from simulator.games.dm import (
    battle_zone,
    battles,
    board,
    codes,
    creatures,
    events,
    moves,
    seals,
    shields,
)
from simulator.games.dm.bits import has
from simulator.games.dm.policy import aiming, sorting
from simulator.games.dm.state import LOW, NOBODY, Effect, Seat, Waiting


@kernel
def _grant(log: Log, owner: Seat, effect: Effect, slot: int, times: int, stays: bool) -> None:
    piece, power = owner.battle.pieces[slot], effect.power * times
    piece.granted |= effect.traits
    piece.lasting |= effect.traits * stays
    if effect.stance:
        piece.attack_bonus += power
    else:
        piece.bonus += power
    owner.battle.boosted |= 1 << slot
    if effect.traits:
        note(log, events.GAINS, piece.face, effect.traits, owner.number)
    if effect.power:
        note(log, events.GAINS_POWER, piece.face, power, owner.number, effect.stance)


@kernel
def _touch(log: Log, owner: Seat, other: Seat, effect: Effect, slot: int) -> None:
    row = owner.battle.pieces[slot].face
    if effect.does == codes.MOVE:
        battle_zone.leave(log, owner, other, slot, effect.target)
    elif effect.does == codes.FLIP:
        battle_zone.flip(log, owner, slot)
    elif effect.does == codes.SEAL:
        seals.seal(log, owner, slot, effect.seals)
    elif (effect.does == codes.TAP) != has(owner.battle.tapped, slot):
        owner.battle.tapped ^= 1 << slot
        what = events.IS_TAPPED if effect.does == codes.TAP else events.IS_UNTAPPED
        note(log, what, row, 0, owner.number)


@kernel
def _touch_pieces(
    log: Log, me: Seat, foe: Seat, effect: Effect, waiting: Waiting, times: int
) -> bool:
    """Who is in reach is settled first, so a sweep takes all that fitted as it began."""
    source = NOBODY if effect.by_foe else waiting.source
    mine = creatures.own_in_reach(me, foe, effect, source, waiting.subject)
    theirs = creatures.foes_in_reach(me, foe, effect, waiting.face)
    done, body = 0, board.body_of(me, source)
    if effect.does == codes.FIGHT and not has(me.battle.creatures, body):
        return False
    while mine | theirs and done < effect.amount * (1 if effect.power else times):
        choice = aiming.target(me, foe, effect, body, mine, theirs)
        if choice == NO_CARD:
            break
        slot, own = choice & LOW, choice <= LOW
        owner, other = (me, foe) if own else (foe, me)
        mine ^= int(own) << slot
        theirs ^= int(not own) << slot
        if effect.does == codes.GRANT:
            _grant(log, owner, effect, slot, times, effect.lasting and me.on_turn)
        elif effect.does == codes.FIGHT:
            battles.fight(
                log, me, foe, body, slot, int(me.on_turn and has(me.battle.engaged, body))
            )
        else:
            _touch(log, owner, other, effect, slot)
        done += 1
    return done > 0


@kernel
def _apply(log: Log, me: Seat, foe: Seat, effect: Effect, waiting: Waiting) -> bool:
    """Do as much of an effect as can be done, and say whether that was anything."""
    times = board.times(me, foe, effect.per, waiting.source)
    if effect.by_foe:
        me, foe = foe, me
    if effect.does == codes.MOVE and effect.source != codes.BATTLE:
        done = 0
        while (
            done < effect.amount * times
            and (not effect.optional or sorting.accepts(me, effect))
            and moves.move_card(log, me, foe, effect, waiting.source)
        ):
            done += 1
        return done > 0
    if effect.does == codes.BREAK:
        shields.break_some(log, me, foe, waiting.face, effect.amount * times, codes.HAND)
        return True
    if effect.scope == codes.PLAYER:
        me.granted |= effect.traits
        return True
    return _touch_pieces(log, me, foe, effect, waiting, times)


@kernel
def _still_applies(me: Seat, foe: Seat, waiting: Waiting) -> bool:
    """Whether an ability's condition holds, and a card that it would flip has not flipped."""
    ability = me.abilities[waiting.ability]
    flips = me.effects[ability.first_effect].does == codes.FLIP
    if flips and me.battle.pieces[waiting.source].face != waiting.face:
        return False
    return board.holds(me, foe, ability.condition, waiting.source)


@kernel
def check_deck(log: Log, me: Seat) -> None:
    """An empty deck loses at once. Cards that are only being looked at are still in it."""
    if me.deck.count + me.shown.count == 0 and not (me.passive or me.lost):
        me.lost = True
        note(log, events.DECKS_OUT, NO_CARD, 0, me.number)


@kernel
def carry_out(log: Log, me: Seat, foe: Seat, waiting: Waiting) -> None:
    if not _still_applies(me, foe, waiting):
        return
    ability, done = me.abilities[waiting.ability], True
    for index in range(ability.first_effect, ability.end_effect):
        effect = me.effects[index]
        if done or not effect.chained:
            did = _apply(log, me, foe, effect, waiting)
            done = done if effect.chained else did
        check_deck(log, me)
        check_deck(log, foe)
        if me.lost or foe.lost:
            return
