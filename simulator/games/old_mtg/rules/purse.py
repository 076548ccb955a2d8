"""Counts the mana within reach, and decides exactly whether it covers a cost.

By Hall's theorem, mana can be matched to a cost's symbols exactly when every set of the symbols
has as much mana that suits one of them. A cost has few kinds of symbol, so there are few sets.
"""

from simulator.engine.kernels import kernel
from simulator.engine.state import NO_CARD
from simulator.games.old_mtg.policy.choices import color_to_make
from simulator.games.old_mtg.rulebook import CostRow, SourceRow
from simulator.games.old_mtg.rules.amounts import amount_of, can_tap
from simulator.games.old_mtg.state import MOST_MANA, NOWHERE, Purse, Seat
from simulator.games.old_mtg.vocabulary import ANY_COLOR, GENERIC, UNFILTERED

NO_SLOT = -2  # bars no source: not even the pool, whose mana comes from NOWHERE


@kernel
def count_mana(me: Seat) -> None:
    purse = me.purse
    purse.count = purse.signets = purse.life_at_stake = purse.energy_at_stake = 0
    for place in range(me.pool.count):
        add_mana(purse, me.pool.cards[place], me.pool.cards[place], NOWHERE)
    for slot in range(me.slots):
        face = me.board[slot].face
        if face == NO_CARD or me.book.faces[face].sources == 0:
            continue
        plain = me.book.faces[face].plain_mana
        if plain == 0:
            _count_source(me, slot)
        elif can_tap(me, me.board[slot]):
            add_mana(purse, plain, plain, slot)


@kernel
def add_mana(purse: Purse, kinds: int, cheap_kinds: int, slot: int) -> None:
    if purse.count < MOST_MANA:
        mana = purse.mana[purse.count]
        mana.kinds, mana.cheap_kinds, mana.slot = kinds, cheap_kinds, slot
        purse.count += 1


@kernel
def _count_source(me: Seat, slot: int) -> None:
    face = me.book.faces[me.board[slot].face]
    first = face.source[0]
    works = _reserve(me, first, slot)
    if face.sources == 2:
        cheap = first.kinds[0] | UNFILTERED if works else 0
        dear = face.source[1].kinds[0] | UNFILTERED if _reserve(me, face.source[1], slot) else 0
        if cheap | dear:
            add_mana(me.purse, cheap | dear, cheap, slot)
    elif works:
        me.purse.signets += first.signet
        for _ in range(min(amount_of(me, first.times, slot, 0), MOST_MANA)):
            for index in range(first.made):
                kinds = first.kinds[index] | (0 if first.signet else UNFILTERED)
                if first.one_color:
                    kinds = kinds & ~ANY_COLOR | color_to_make(me)
                add_mana(me.purse, kinds, kinds, slot)


@kernel
def _reserve(me: Seat, source: SourceRow, slot: int) -> bool:
    """Whether the source works now. Its life and energy are set aside, so no other counts them."""
    it, purse = me.board[slot], me.purse
    if (source.tap and not can_tap(me, it)) or it.charges < source.charges:
        return False
    if source.life and me.life <= purse.life_at_stake + source.life:
        return False
    if me.energy < purse.energy_at_stake + source.energy:
        return False
    if amount_of(me, source.condition, slot, 0) == 0:
        return False
    purse.life_at_stake += source.life
    purse.energy_at_stake += source.energy
    return True


@kernel
def _supply(purse: Purse, kinds: int, among: int, barred: int) -> int:
    found = 0
    for index in range(purse.count):
        mana = purse.mana[index]
        found += (mana.kinds & kinds != 0) & (mana.kinds & among != 0) & (mana.slot != barred)
    return found


@kernel
def symbols_in(cost: CostRow, chosen: int) -> tuple[int, int]:
    """For some of a cost's kinds of symbol, as bits: the mana that suits them, and how many."""
    kinds = count = 0
    for group in range(cost.pip_groups):
        if chosen >> group & 1:
            kinds |= cost.pip_kinds[group]
            count += cost.pip_counts[group]
    return kinds, count


@kernel
def covers(purse: Purse, cost: CostRow, generic: int, signets: int, barred: int) -> bool:
    """Whether the purse pays the cost, using all its signets or none.

    Each signet adds one generic mana to the bill, and the first cannot be paid by a signet.
    """
    among = GENERIC if signets else UNFILTERED
    if _supply(purse, GENERIC, among, barred) < generic + cost.pips + signets:
        return False
    for chosen in range(0 if signets else 1, 1 << cost.pip_groups):
        kinds, needed = symbols_in(cost, chosen)
        if _supply(purse, kinds, among, barred) < needed:
            return False
        if signets and _supply(purse, kinds | UNFILTERED, among, barred) <= needed:
            return False
    return True


@kernel
def affords(purse: Purse, cost: CostRow, generic: int, barred: int) -> bool:
    if generic + cost.pips > purse.count:
        return False
    if covers(purse, cost, generic, 0, barred):
        return True
    return purse.signets > 0 and covers(purse, cost, generic, purse.signets, barred)
