"""What happens by itself after every action: static abilities, and state-based actions."""

from simulator.engine.kernels import kernel
from simulator.engine.state import MOST_CARDS, NO_CARD
from simulator.games.mtg.combat.keywords import HASTE, INDESTRUCTIBLE, MUST_ATTACK
from simulator.games.old_mtg.rulebook import EffectRow
from simulator.games.old_mtg.rules.amounts import amount_of, look_across, reaches, takes_in
from simulator.games.old_mtg.rules.board import destroy, has_namesake, leave
from simulator.games.old_mtg.rules.horde import settle_life
from simulator.games.old_mtg.state import HAND_SIZE, MOST_DISCOUNTS, NOWHERE, Permanent, Seat, Table
from simulator.games.old_mtg.vocabulary import Op, Place, When, Who


@kernel
def refresh(table: Table) -> None:
    """Apply static abilities, and bury what the rules do not let stay."""
    if table.horde.on:
        settle_life(table)
    unsettled = True
    while unsettled:
        for seat in range(table.players):
            _start_from_print(table.seats[seat])
        for seat in range(table.players):
            if table.duel:
                look_across(table, table.seats[seat])
            _apply_statics(table, table.seats[seat])
        unsettled = False
        for seat in range(table.players):
            unsettled |= _bury(table, table.seats[seat])


@kernel
def _start_from_print(me: Seat) -> None:
    me.land_plays, me.hand_limit, me.more_counters, me.discounts = 1, HAND_SIZE, 0, 0
    granted = HASTE | MUST_ATTACK if me.is_horde else 0
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face != NO_CARD:
            face = me.book.faces[it.face]
            it.power = face.power + it.counters + it.extra_power + it.ground_power
            it.toughness = face.toughness + it.counters + it.extra_toughness
            it.keywords = face.keywords | it.extra_keywords | granted


@kernel
def _bury(table: Table, me: Seat) -> bool:
    """Whether anything changed."""
    changed = False
    for slot in range(me.slots):
        it = me.board[slot]
        if it.face == NO_CARD:
            continue
        face = me.book.faces[it.face]
        touched, it.deathtouched = it.deathtouched, False
        if (
            (face.is_creature and it.toughness <= (it.damage if _wounds_kill(me, it) else 0))
            or (face.is_planeswalker and it.charges <= 0)
            # An Aura attaches by a trigger, which may still be waiting.
            or (face.needs_host and it.host == NOWHERE and table.waiting == 0)
            or (face.is_legendary and it.sick and has_namesake(me, it.face, slot))
        ):
            leave(table, me, slot, Place.GRAVEYARD.value)
            changed = True
        elif face.is_creature and (touched or it.damage >= it.toughness):
            changed |= it.keywords & INDESTRUCTIBLE == 0
            destroy(table, me, slot)
    return changed


@kernel
def _wounds_kill(me: Seat, it: Permanent) -> bool:
    return me.wounds_kill and it.keywords & INDESTRUCTIBLE != 0


@kernel
def _apply_statics(table: Table, me: Seat) -> None:
    if me.book.whens >> When.STATIC.value & 1 == 0:
        return
    for slot in range(me.slots):
        row = me.board[slot].face
        if row == NO_CARD or me.book.faces[row].whens >> When.STATIC.value & 1 == 0:
            continue
        for index in range(me.book.faces[row].first_ability, me.book.faces[row].end_ability):
            ability = me.book.abilities[index]
            if ability.when == When.STATIC:
                for effect in range(ability.first_effect, ability.end_effect):
                    _apply_static(table, me, me.book.effects[effect], slot)


@kernel
def _apply_static(table: Table, me: Seat, effect: EffectRow, source: int) -> None:
    if amount_of(me, effect.condition, source, 0) == 0:
        return
    amount = amount_of(me, effect.amount, source, 0)
    if effect.op == Op.PUMP:
        _pump(table, me, effect, amount, source)
    elif effect.op == Op.EXTRA_LAND:
        me.land_plays += amount
    elif effect.op == Op.NO_HAND_LIMIT:
        me.hand_limit = MOST_CARDS
    elif effect.op == Op.MORE_COUNTERS:
        me.more_counters += amount
    else:
        for seat in range(table.players):
            them = table.seats[seat]
            if takes_in(effect.side, me, them) and them.discounts < MOST_DISCOUNTS:
                them.discount_kinds[them.discounts] = effect.kind
                them.discount_mana[them.discounts] = amount
                them.discounts += 1


@kernel
def _pump(table: Table, me: Seat, effect: EffectRow, power: int, source: int) -> None:
    toughness = amount_of(me, effect.second, source, 0)
    alone = effect.who == Who.SELF
    for seat in range(table.players):
        them = table.seats[seat]
        if not takes_in(effect.side, me, them):
            continue
        for slot in range(source if alone else 0, source + 1 if alone else them.slots):
            if reaches(me, source, effect.who, effect.kind, them, slot):
                it = them.board[slot]
                it.power += power
                it.toughness += toughness
                it.keywords |= effect.bits
