"""The steps of a turn, and the ways to lose."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.games.mtg import state
from simulator.games.mtg.policy.lands import land_to_play
from simulator.games.mtg.policy.planning import choose_play, copy_play
from simulator.games.mtg.rules.board import enter, refresh
from simulator.games.mtg.rules.combat import deal_combat_damage, declare_attackers
from simulator.games.mtg.rules.paying import discard
from simulator.games.mtg.rules.resolving import resolve
from simulator.games.mtg.rules.stack import draw, fire
from simulator.games.mtg.state import NOWHERE, Seat, Table
from simulator.games.mtg.vocabulary import STAYS_TAPPED, When

MOST_PLAYS = 500  # in one step; a loop that never ends is broken off here


@kernel
def has_lost(me: Seat) -> bool:
    if me.lost or me.life <= 0 or me.poison >= state.LETHAL_POISON:
        return True
    for commander in range(1, state.MOST_COMMANDERS + 1):
        if me.commander_damage[commander] >= state.LETHAL_COMMANDER_DAMAGE:
            return True
    return False


@kernel
def begin_step(table: Table, me: Seat, step: int, draws: bool) -> None:
    me.step = step
    me.pool.count = 0
    if step == state.THEIR_UPKEEP:
        fire(me, When.THEIR_UPKEEP, NOWHERE, 0)
    elif step == state.UPKEEP:
        _untap(me)
        refresh(table, me)
        fire(me, When.UPKEEP, NOWHERE, 0)
    elif step == state.DRAW and draws:
        draw(table, me)
        fire(me, When.DRAW_STEP, NOWHERE, 0)
    elif step == state.FIRST_MAIN:
        fire(me, When.FIRST_MAIN, NOWHERE, 0)
    elif step == state.COMBAT:
        fire(me, When.COMBAT, NOWHERE, 0)
    elif step == state.ATTACK:
        declare_attackers(me)
        refresh(table, me)
    elif step == state.FIRST_STRIKE or step == state.DAMAGE:
        deal_combat_damage(table, me, step == state.FIRST_STRIKE)
    elif step == state.END:
        fire(me, When.END_STEP, NOWHERE, 0)


@kernel
def _untap(me: Seat) -> None:
    me.lands_played = 0
    for slot in range(me.slots):
        it = me.board[slot]
        it.sick = False
        it.tapped = it.tapped and it.keywords & STAYS_TAPPED != 0


@kernel
def play_step(table: Table, me: Seat) -> bool:
    """Resolve what waits and, in a main phase, play cards. True when the game is over."""
    is_main = me.step == state.FIRST_MAIN or me.step == state.SECOND_MAIN
    for _ in range(MOST_PLAYS):
        if has_lost(me) or has_lost(table.seats[1 - me.number]):
            return True
        if me.waiting:
            me.waiting -= 1
            copy_play(me.stack[me.waiting], me.resolving)
        elif not is_main:
            return False
        elif _play_land(table, me):
            continue
        elif not choose_play(me, table.seats[1 - me.number].life):
            return False
        resolve(table, me)
        refresh(table, me)
    me.waiting = 0
    return has_lost(me) or has_lost(table.seats[1 - me.number])


@kernel
def _play_land(table: Table, me: Seat) -> bool:
    if me.lands_played >= me.land_plays:
        return False
    place, face, tapped = land_to_play(me)
    if place < 0:
        return False
    me.lands_played += 1
    note(table.log, state.PLAYS_LAND, face, 0)
    enter(me, zones.take(me.hand, place), face, tapped, 0)
    refresh(table, me)
    return True


@kernel
def clean_up(table: Table, me: Seat) -> None:
    while me.hand.count > me.hand_limit:
        discard(table, me)
    me.spells_cast = me.life_taken = 0
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face != NO_CARD:
            it.face = me.book.faces[it.face].rests_as
            it.attacking = False
            it.used = it.extra_power = it.extra_toughness = it.extra_keywords = 0
            if it.host != NOWHERE and not _stays_creature(me, it.host):
                it.host = NOWHERE


@kernel
def _stays_creature(me: Seat, slot: int) -> bool:
    return me.book.faces[me.book.faces[me.board[slot].face].rests_as].is_creature
