"""Attacking, and combat damage. Nothing blocks."""

from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.games.mtg.policy.choices import attacks
from simulator.games.mtg.rules.amounts import can_attack
from simulator.games.mtg.rules.resolving import deal_damage
from simulator.games.mtg.rules.stack import fire
from simulator.games.mtg.state import ATTACKS_WITH, NOWHERE, Seat, Table
from simulator.games.mtg.vocabulary import DOUBLE_STRIKE, VIGILANCE, When


@kernel
def declare_attackers(me: Seat) -> None:
    attackers = 0
    for slot in range(me.slots):
        it = me.board[slot]
        if can_attack(me, it) and attacks(me, it):
            it.attacking = True
            it.tapped = it.keywords & VIGILANCE == 0
            attackers += 1
    if attackers == 0:
        return
    # Only now, so that each trigger sees the whole attack.
    fire(me, When.ATTACK, NOWHERE, 0)
    for slot in range(me.slots):
        if me.board[slot].face != NO_CARD and me.board[slot].attacking:
            fire(me, When.ATTACKS, slot, 0)


@kernel
def deal_combat_damage(table: Table, me: Seat, first_strike: bool) -> None:
    """Only double strikers deal damage in the first step: with no blocker, first strike is moot."""
    foe = table.seats[1 - me.number]
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face == NO_CARD or not it.attacking or it.power <= 0:
            continue
        if first_strike and it.keywords & DOUBLE_STRIKE == 0:
            continue
        note(table.log, ATTACKS_WITH, it.face, it.power)
        deal_damage(table, me, it.power, it.keywords)
        foe.poison += me.book.faces[it.face].toxic
        if it.card != NO_CARD and me.book.faces[it.card].commander:
            foe.commander_damage[me.book.faces[it.card].commander] += it.power
        fire(me, When.HITS, slot, it.power)
