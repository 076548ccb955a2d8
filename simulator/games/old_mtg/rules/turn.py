"""The steps of a turn, who may act in each, and the ways to lose."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.engine.state import NO_CARD
from simulator.games.old_mtg import state
from simulator.games.old_mtg.policy.answers import invites_an_answer, may_counter
from simulator.games.old_mtg.policy.choices import card_to_discard
from simulator.games.old_mtg.policy.lands import land_to_play
from simulator.games.old_mtg.policy.opening import lands_in_hand
from simulator.games.old_mtg.policy.planning import choose_play
from simulator.games.old_mtg.rulebook import ANY_CARD
from simulator.games.old_mtg.rules import combat, horde
from simulator.games.old_mtg.rules.board import enter, wear_off
from simulator.games.old_mtg.rules.paying import discard
from simulator.games.old_mtg.rules.resolving import announce, drop_top, resolve
from simulator.games.old_mtg.rules.settling import refresh
from simulator.games.old_mtg.rules.stack import draw, fire
from simulator.games.old_mtg.rules.targets import name_targets
from simulator.games.old_mtg.state import NOWHERE, Seat, Table
from simulator.games.old_mtg.vocabulary import STAYS_TAPPED, When

MOST_PLAYS = 1000  # in one step; a loop that never ends is broken off here

_STEP_EVENTS = (1 << When.END_STEP + 1) - (1 << When.UPKEEP)


@kernel
def has_lost(table: Table, me: Seat) -> bool:
    if me.is_horde:
        return horde.is_spent(table, me)
    if me.lost or table.plays_on:
        return me.lost
    return me.life <= 0 or me.decked or me.poison >= state.LETHAL_POISON


@kernel
def is_over(table: Table) -> bool:
    """With two teams, each of which loses with any of its players."""
    over = False
    for seat in range(table.players):
        over |= has_lost(table, table.seats[seat])
    return over


@kernel
def take_turn(table: Table, active: int, draws: bool) -> bool:
    """The turn of the team that this seat leads. True when the game is over."""
    if table.seats[active].passive and table.whens_across & _STEP_EVENTS == 0:
        return False  # nothing can happen in a goldfish's turn
    hand_over(table, active)
    for step in range(state.END + 1):
        if begin_step(table, step, draws) and play_step(table):
            return True
    clean_up(table)
    return False


@kernel
def hand_over(table: Table, active: int) -> None:
    table.active = active
    for seat in range(table.players):
        table.seats[seat].is_active = table.seats[seat].team == table.seats[active].team


@kernel
def begin_step(table: Table, step: int, draws: bool) -> bool:
    """Do what the rules do as a step begins. False if the step is skipped."""
    if state.ATTACK < step < state.SECOND_MAIN and table.combat.attackers == 0:
        return False
    for seat in range(table.players):
        table.seats[seat].step, table.seats[seat].pool.count = step, 0
    if state.ATTACK <= step < state.SECOND_MAIN:
        return _fight(table, step)
    if step == state.SECOND_MAIN:
        combat.end_combat(table)
    for seat in range(table.players):
        if table.seats[seat].is_active:
            _begin_own_step(table, table.seats[seat], step, draws)
    if step == state.UPKEEP or (step == state.SECOND_MAIN and table.minds_combat):
        refresh(table)
    return True


@kernel
def _fight(table: Table, step: int) -> bool:
    if step == state.ATTACK:
        combat.declare_attackers(table)
    elif step == state.BLOCK:
        combat.declare_blockers(table)
    elif not combat.deal_combat_damage(table, step == state.FIRST_STRIKE):
        return False
    if table.duel or (step == state.ATTACK and table.minds_combat):
        refresh(table)
    return table.combat.attackers > 0


@kernel
def _begin_own_step(table: Table, me: Seat, step: int, draws: bool) -> None:
    if step == state.UPKEEP:
        _untap(me)
        fire(table, me, When.UPKEEP, NOWHERE, 0)
    elif step == state.DRAW and me.is_horde:
        horde.reveal(table, me)
    elif step == state.DRAW and draws:
        if not (me.passive or me.fallen):
            draw(table, me)
        fire(table, me, When.DRAW_STEP, NOWHERE, 0)
    elif step == state.FIRST_MAIN:
        fire(table, me, When.FIRST_MAIN, NOWHERE, 0)
    elif step == state.COMBAT:
        fire(table, me, When.COMBAT, NOWHERE, 0)
    elif step == state.END:
        fire(table, me, When.END_STEP, NOWHERE, 0)


@kernel
def _untap(me: Seat) -> None:
    me.lands_played = 0
    for slot in range(me.slots):
        it = me.board[slot]
        it.tapped = it.tapped and (it.frozen or it.keywords & STAYS_TAPPED != 0)
        it.sick = it.frozen = False


@kernel
def play_step(table: Table) -> bool:
    """Let the players act until all pass. True when the game is over."""
    for _ in range(MOST_PLAYS):
        if is_over(table):
            return True
        if _is_quiet(table) or not act(table):
            return False
    while table.waiting:
        drop_top(table)
    return is_over(table)


@kernel
def _is_quiet(table: Table) -> bool:
    """Against a goldfish, a player acts only in a main phase."""
    step = table.seats[table.active].step
    is_main = step == state.FIRST_MAIN or step == state.SECOND_MAIN
    return not (table.duel or table.waiting or is_main)


@kernel
def act(table: Table) -> bool:
    """One land, spell, activation or resolution, the active player first. False if all pass."""
    if table.duel and table.waiting and not table.stack[table.waiting - 1].aimed:
        name_targets(table, table.stack[table.waiting - 1])
    for offset in range(table.players if table.duel or table.waiting == 0 else 0):
        seat = table.active + offset
        me = table.seats[seat if seat < table.players else seat - table.players]
        if not _would_act(table, me):
            continue
        if me.step == state.BLOCK:
            combat.catch_up(table)
        if _may_play_land(table, me) and _play_land(table, me):
            return True
        if horde.choose_cast(table, me) if me.is_horde else choose_play(table, me):
            announce(table, me)
            return True
    if table.waiting == 0:
        return False
    resolve(table)
    refresh(table)
    table.seats[table.resolving.seat].thoughts.spent = False
    return True


@kernel
def _would_act(table: Table, me: Seat) -> bool:
    """Of all the times that a player has priority, those at which the policy thinks of using it."""
    if me.passive or me.fallen:
        return False
    if me.is_horde:
        return me.is_active and me.step == state.FIRST_MAIN and table.waiting == 0
    if table.waiting:
        top = table.stack[table.waiting - 1]
        if table.seats[top.seat].team == me.team or table.waiting == state.MOST_STACKED:
            return False
        return may_counter(table, me) or (me.book.has_instants and invites_an_answer(table, me))
    if me.is_active and me.step == state.FIRST_MAIN:
        return True
    if me.is_active and me.step == state.SECOND_MAIN:
        return table.duel or me.book.minds_combat or not me.thoughts.spent
    if not (table.duel and me.book.has_instants):
        return False
    if me.is_active:
        return me.step == state.BLOCK
    return state.COMBAT <= me.step <= state.BLOCK or me.step == state.END


@kernel
def _may_play_land(table: Table, me: Seat) -> bool:
    if table.waiting or me.is_horde or me.step == state.BLOCK:
        return False
    return me.is_active and me.lands_played < me.land_plays and lands_in_hand(me) > 0


@kernel
def _play_land(table: Table, me: Seat) -> bool:
    place, face, tapped = land_to_play(table, me)
    if place < 0:
        return False
    me.lands_played += 1
    enter(table, me, zones.take(me.hand, place), face, tapped, 0)
    note(table.log, state.PLAYS_LAND, face, 0, me.number)
    if table.has_statics or table.duel or me.book.faces[face].is_legendary:
        refresh(table)
    return True


@kernel
def clean_up(table: Table) -> None:
    table.fog = False
    for seat in range(table.players):
        me = table.seats[seat]
        while me.is_active and not me.is_horde and me.hand.count > me.hand_limit:
            discard(table, me, card_to_discard(me, ANY_CARD))
        me.spells_cast, me.life_taken, me.attacked = 0, 0, False
        for slot in range(me.slots):
            it = me.board[slot]
            if it.face == NO_CARD:
                continue
            it.face = me.book.faces[it.face].rests_as
            it.damage = it.damage if table.damage_stays else 0
            wear_off(it)
            if it.host != NOWHERE and not _stays_creature(table.seats[it.host_seat], it.host):
                it.host = NOWHERE
    note(table.log, state.ENDS_TURN, NO_CARD, 0, table.active)


@kernel
def _stays_creature(me: Seat, slot: int) -> bool:
    return me.book.faces[me.book.faces[me.board[slot].face].rests_as].is_creature
