"""Checks and pays costs: mana, tapping, life, counters, discards and sacrifices."""

from simulator.engine import zones
from simulator.engine.kernels import kernel
from simulator.engine.recording import note
from simulator.games.old_mtg.policy import choices
from simulator.games.old_mtg.rulebook import ANY_CARD, AbilityRow, CostRow
from simulator.games.old_mtg.rules.amounts import (
    amount_of,
    can_tap,
    count_in,
    count_on_board,
    is_a,
    is_creature,
)
from simulator.games.old_mtg.rules.board import leave, put_away
from simulator.games.old_mtg.rules.purse import NO_SLOT, affords, count_mana, covers
from simulator.games.old_mtg.state import (
    DISCARDS,
    FROM_ASIDE,
    FROM_HAND,
    NOWHERE,
    Play,
    Purse,
    Seat,
    Table,
)
from simulator.games.old_mtg.vocabulary import UNFILTERED, Place, When

COMMANDER_TAX = 2


@kernel
def generic_cost(me: Seat, play: Play) -> int:
    """The generic mana to pay, after X, the commander tax and discounts."""
    ability = me.book.abilities[play.ability]
    generic = ability.cost.generic + ability.cost.xs * play.x
    if ability.when == When.CAST or ability.when == When.FLASHBACK:
        if play.zone == FROM_ASIDE and me.book.faces[play.card].commander:
            generic += COMMANDER_TAX * me.commander_casts[me.book.faces[play.card].commander]
        generic -= amount_of(me, ability.discount, NOWHERE, 0)
        for index in range(me.discounts):
            if is_a(me.book, ability.face, me.discount_kinds[index]):
                generic -= me.discount_mana[index]
    return max(generic, 0)


@kernel
def can_pay(me: Seat, play: Play) -> bool:
    """By the purse as it was last counted."""
    ability = me.book.abilities[play.ability]
    cost, generic = ability.cost, generic_cost(me, play)
    if not affords(me.purse, cost, generic, _barred(ability, play)):
        return False
    taps_mana = generic + cost.pips > 0
    if cost.life and me.life <= cost.life + taps_mana * me.purse.life_at_stake:
        return False
    if cost.energy and me.energy < cost.energy + taps_mana * me.purse.energy_at_stake:
        return False
    if cost.discards > me.hand.count - (play.zone == FROM_HAND):
        return False
    if cost.sacrifices and count_on_board(me, cost.fodder, play.slot) < cost.sacrifices:
        return False
    if cost.pitches and not _can_pitch(me, play, cost.fodder):
        return False
    if cost.crew and _crew_power(me, play.slot) < cost.crew:
        return False
    return _source_can_pay(me, cost, play.slot)


@kernel
def _can_pitch(me: Seat, play: Play, kind: int) -> bool:
    itself = play.zone == FROM_HAND and is_a(me.book, play.card, kind)
    return count_in(me, me.hand, kind) > itself


@kernel
def _barred(ability: AbilityRow, play: Play) -> int:
    return play.slot if ability.keeps_source and play.slot != NOWHERE else NO_SLOT


@kernel
def _source_can_pay(me: Seat, cost: CostRow, slot: int) -> bool:
    if slot == NOWHERE:
        return not (cost.tap or cost.sacrifice_self or cost.counters or cost.charges)
    it = me.board[slot]
    if cost.tap and not can_tap(me, it):
        return False
    return max(it.counters, 0) >= cost.counters and it.charges >= cost.charges


@kernel
def _crew_power(me: Seat, vehicle: int) -> int:
    power = 0
    for slot in range(me.slots):
        it = me.board[slot]
        if slot != vehicle and is_creature(me, it) and not it.tapped:
            power += max(it.power, 0)
    return power


@kernel
def pay(table: Table, me: Seat, play: Play) -> None:
    """Pay what `can_pay` allowed. The card that is played has already left its zone."""
    ability = me.book.abilities[play.ability]
    cost, generic = ability.cost, generic_cost(me, play)
    if generic + cost.pips > 0:
        _pay_mana(table, me, cost, generic, _barred(ability, play))
    me.life -= cost.life
    me.energy -= cost.energy
    for _ in range(cost.discards):
        discard(table, me, choices.card_to_discard(me, ANY_CARD))
    pitched = choices.card_to_discard(me, cost.fodder) if cost.pitches else -1
    if pitched >= 0:
        zones.add(me.exile, zones.take(me.hand, pitched))
    if cost.crew:
        choices.crew(me, play.slot, cost.crew, True)
    if play.slot != NOWHERE:
        it = me.board[play.slot]
        it.tapped = it.tapped or cost.tap
        it.counters -= cost.counters
        it.charges -= cost.charges
    for _ in range(cost.sacrifices):
        victim = choices.least_missed(me, cost.fodder, play.slot)
        if victim != NOWHERE:
            leave(table, me, victim, Place.GRAVEYARD.value)
    if cost.sacrifice_self and play.slot != NOWHERE:
        leave(table, me, play.slot, Place.GRAVEYARD.value)


@kernel
def pay_tax(table: Table, me: Seat, mana: int) -> bool:
    """Pay so much generic mana if it is there."""
    count_mana(me)
    if not affords(me.purse, table.no_cost, mana, NO_SLOT):
        return False
    _pay_mana(table, me, table.no_cost, mana, NO_SLOT)
    return True


@kernel
def discard(table: Table, me: Seat, place: int) -> None:
    """Of -1, the place that is chosen in an empty hand, nothing."""
    if place >= 0:
        card = zones.take(me.hand, place)
        put_away(me, card, Place.GRAVEYARD.value)
        note(table.log, DISCARDS, card, 0, me.number)


@kernel
def _pay_mana(table: Table, me: Seat, cost: CostRow, generic: int, barred: int) -> None:
    purse = me.purse
    # A signet left for later may find no mana to start it, so they all go in together.
    signets = purse.signets if covers(purse, cost, generic, purse.signets, barred) else 0
    _choose_mana(me, cost, generic, signets, barred)
    for index in range(purse.count):
        mana = purse.mana[index]
        is_signet = mana.cheap_kinds != 0 and mana.cheap_kinds & UNFILTERED == 0
        if mana.made or not (mana.spent or (signets and is_signet and mana.slot != barred)):
            continue
        # A pain land hurts only if the cost cannot be met with its painless mana.
        kinds, second = mana.kinds, 0
        if mana.spent and kinds != mana.cheap_kinds:
            mana.kinds = mana.cheap_kinds
            if not covers(purse, cost, generic, signets, barred):
                mana.kinds, second = kinds, 1
        _tap_for_mana(table, me, mana.slot, second)
    _float_the_rest(me, purse)


@kernel
def _choose_mana(me: Seat, cost: CostRow, generic: int, signets: int, barred: int) -> None:
    """Hold back the most precious mana that the cost can do without, then the next, and so on."""
    purse = me.purse
    for index in range(purse.count):
        mana = purse.mana[index]
        mana.weighed, mana.spent, mana.made = False, True, mana.slot == NOWHERE
    spare = purse.count - generic - cost.pips - signets
    if spare <= 0:
        return
    choices.survey(me)
    wanted = me.thoughts.colors_wanted
    for index in range(purse.count):
        purse.mana[index].worth = choices.mana_worth_keeping(me, purse.mana[index])
    while spare > 0:
        index = choices.mana_to_hold_back(me, wanted)
        if index < 0:
            return
        mana = purse.mana[index]
        kinds, mana.kinds, mana.weighed = mana.kinds, 0, True
        if covers(purse, cost, generic, signets, barred):
            mana.spent = False
            spare -= 1
            wanted = wanted & ~kinds if wanted & ~kinds else me.thoughts.colors_wanted
        else:
            mana.kinds = kinds


@kernel
def _tap_for_mana(table: Table, me: Seat, slot: int, which: int) -> None:
    it = me.board[slot]
    source = me.book.faces[it.face].source[which]
    for index in range(me.purse.count):
        if me.purse.mana[index].slot == slot:
            me.purse.mana[index].made = True
    it.tapped = True
    it.charges -= source.charges
    me.life -= source.life
    me.energy -= source.energy
    if source.sacrifice or (source.depletes and it.charges == 0):
        leave(table, me, slot, Place.GRAVEYARD.value)


@kernel
def _float_the_rest(me: Seat, purse: Purse) -> None:
    me.pool.count = 0
    for index in range(purse.count):
        mana = purse.mana[index]
        if mana.made and not mana.spent:
            zones.add(me.pool, mana.cheap_kinds | UNFILTERED)
