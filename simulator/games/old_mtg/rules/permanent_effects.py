"""The effects that touch permanents: whom each reaches, and what it does to them."""

from simulator.engine.kernels import kernel
from simulator.games.old_mtg.policy import aiming
from simulator.games.old_mtg.rulebook import EffectRow
from simulator.games.old_mtg.rules.amounts import amount_of, reaches, takes_in
from simulator.games.old_mtg.rules.board import add_counters
from simulator.games.old_mtg.rules.harm import burn_player, fight, harm
from simulator.games.old_mtg.rules.targets import choose_target
from simulator.games.old_mtg.state import AT_PLAYER, NOWHERE, Play, Seat, Table
from simulator.games.old_mtg.vocabulary import MANY, Op, Who


@kernel
def affect_permanents(table: Table, me: Seat, row: int, amount: int, play: Play) -> bool:
    """False if it lacks a target that it needs, so that the rest is not done either."""
    effect = me.book.effects[row]
    if effect.divided:
        return _divide(table, me, effect, amount, play)
    second = amount_of(me, effect.second, play.slot, play.x)
    champion = aiming.champion_of(effect, play)
    named = play.helped if effect.op < Op.BURN else play.harmed
    if play.aimed and named.effect == row:
        play.that, play.that_seat = named.slot, named.seat
    elif effect.who == Who.TARGET and not choose_target(table, me, effect, amount, play):
        return effect.op < Op.BURN or effect.optional
    if play.that == AT_PLAYER:
        _burn_opponent(table, me, play, table.seats[play.that_seat], amount)
        return True
    chosen = effect.who == Who.TARGET or effect.who == Who.THAT
    for seat in range(table.players):
        them = table.seats[seat]
        if not (seat == play.that_seat if chosen else takes_in(effect.side, me, them)):
            continue
        for slot in range(them.slots):
            if not (
                slot == play.that
                if chosen
                else reaches(me, play.slot, effect.who, effect.kind, them, slot)
            ):
                continue
            if effect.op >= Op.BURN and them.board[slot].out_of_reach >> me.number & 1:
                continue
            if effect.op == Op.FIGHT or effect.op == Op.BITE:
                if champion != NOWHERE:
                    fight(table, me, champion, them, slot, effect.op == Op.FIGHT)
            else:
                _touch(table, me, play, effect, them, slot, amount, second)
    return True


@kernel
def _burn_opponent(table: Table, me: Seat, play: Play, foe: Seat, damage: int) -> None:
    play.that, play.that_seat = NOWHERE, foe.number
    if damage > 0 and not foe.fallen:
        burn_player(table, me, play, foe, damage)


@kernel
def _divide(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> bool:
    """Divided damage goes to one victim after another, each getting what kills it."""
    left = amount
    while left > 0:
        seat, slot, worth = aiming.aim(table, me, effect, left, play)
        foe = table.seats[me.foe]
        if effect.or_player and aiming.prefers_player(me, foe, play, left, slot, worth):
            _burn_opponent(table, me, play, foe, left)
            return True
        if slot == NOWHERE or (left < amount and worth <= 0):
            return effect.optional or left < amount
        them, damage = table.seats[seat], left
        if worth > 0:
            damage = max(1, min(left, aiming.damage_to_kill(them, them.board[slot])))
        play.that, play.that_seat = slot, seat
        harm(table, me, play, effect, them, slot, damage)
        left -= damage
    return True


@kernel
def _touch(
    table: Table,
    me: Seat,
    play: Play,
    effect: EffectRow,
    them: Seat,
    slot: int,
    amount: int,
    second: int,
) -> None:
    it = them.board[slot]
    if effect.op == Op.PUMP or effect.op == Op.WEAKEN:
        it.extra_power = max(-MANY, min(it.extra_power + amount, MANY))
        it.extra_toughness = max(-MANY, min(it.extra_toughness + second, MANY))
        it.extra_keywords |= effect.bits
        it.power += amount  # for a fight that follows at once
    elif effect.op == Op.COUNTERS:
        add_counters(them, it, amount)
        it.power += amount
    elif effect.op == Op.SHIELD:
        it.shield += amount
    elif effect.op == Op.UNTAP:
        it.tapped = False
    elif effect.op == Op.CHARGE:
        it.charges += amount
    elif effect.op == Op.ANIMATE:
        it.face = effect.face
    elif effect.op != Op.ATTACH and effect.op != Op.CURSE:
        harm(table, me, play, effect, them, slot, amount)
    elif play.slot != NOWHERE and (play.slot != slot or them.number != me.number):
        me.board[play.slot].host, me.board[play.slot].host_seat = slot, them.number
