"""The effects that touch permanents: whom each reaches, and what it does to them."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.mtg.policy import aiming, tricks
from simulator.games.mtg.rulebook import EffectRow
from simulator.games.mtg.rules.amounts import amount_of, reaches, takes_in
from simulator.games.mtg.rules.board import add_counters
from simulator.games.mtg.rules.harm import burn_player, fight, harm
from simulator.games.mtg.state import AIMS_AT, NOWHERE, Play, Seat, Table
from simulator.games.mtg.vocabulary import MANY, Op, Who


@kernel
def affect_permanents(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> bool:
    """False if it lacks a target that it needs, so that the rest is not done either."""
    if effect.op == Op.BURN and effect.who == Who.TARGET:
        return _burn(table, me, effect, amount, play)
    second = amount_of(me, effect.second, play.slot, play.x)
    champion = aiming.champion_of(effect, play)
    if effect.who == Who.TARGET and not _choose_target(table, me, effect, amount, play):
        return effect.op < Op.BURN or effect.optional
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
def _choose_target(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> bool:
    if effect.op < Op.BURN:
        play.that, play.that_seat = tricks.target_for(table, me, effect, amount, play), me.number
    else:
        play.that_seat, play.that, _ = aiming.aim(table, me, effect, amount, play)
    if play.that == NOWHERE:
        return False
    source, aimed = me.book.abilities[play.ability].face, table.seats[play.that_seat]
    note(table.log, AIMS_AT, source, 0, me.number, aimed.number, aimed.board[play.that].face)
    return True


@kernel
def _burn(table: Table, me: Seat, effect: EffectRow, amount: int, play: Play) -> bool:
    """Divided damage goes to one victim after another, each getting what kills it."""
    left = amount
    while left > 0:
        seat, slot, worth = aiming.aim(table, me, effect, left, play)
        foe = table.seats[me.foe]
        if effect.or_player and aiming.prefers_player(me, foe, play, left, slot, worth):
            play.that, play.that_seat = NOWHERE, me.foe
            if not foe.fallen:
                burn_player(table, me, play, foe, left)
            return True
        if slot == NOWHERE or (left < amount and worth <= 0):
            return effect.optional or left < amount
        them, damage = table.seats[seat], left
        if effect.divided and worth > 0:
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
